export const FIGHTING_COMMANDS = [] as const;
