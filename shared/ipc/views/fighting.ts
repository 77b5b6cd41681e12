export type FightingViews = object;

export const NO_FIGHTING_VIEWS: FightingViews = {};
