import type { LauncherRequest } from '../../../shared/ipc/commands/launcher.ts';
import { MAX_FIELD_LENGTH } from '../../../shared/ipc/limits.ts';
import { usePage } from '../kit/context.ts';

export const FIELD = { spellcheck: false, maxLength: MAX_FIELD_LENGTH };

export function useAsk(): (request: LauncherRequest) => void {
  const { link } = usePage();
  return (request) => link.send({ name: 'ask-launcher', request });
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
