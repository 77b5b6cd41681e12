export type SocialViews = object;

export const NO_SOCIAL_VIEWS: SocialViews = {};
