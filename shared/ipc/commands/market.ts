export const MARKET_COMMANDS = [] as const;
