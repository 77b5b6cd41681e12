export type MarketViews = object;

export const NO_MARKET_VIEWS: MarketViews = {};
