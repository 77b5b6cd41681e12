import { command } from './command.ts';

export const ITEM_COMMANDS = [command('use', {})] as const;
