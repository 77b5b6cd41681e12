export type CharacterViews = object;

export const NO_CHARACTER_VIEWS: CharacterViews = {};
