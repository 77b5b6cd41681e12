// The messages with which a server ends a session, each as a sentence for the player.

import { CHARACTER_ERROR, describeCharacterError, type ServerMessage } from '../protocol/index.ts';
import type { Lobby } from './lobby/lobby.ts';

/** ACE's reasons finish a sentence, with or without its full stop. */
function sentence(start: string, reason = ''): string {
  return `${start} ${reason.trim()}`.trim().replace(/\.?$/, '.');
}

function describeError(error: number, admitted: boolean): string | undefined {
  if (error === CHARACTER_ERROR.accountInUse && admitted) {
    return 'This account has been logged in from somewhere else.';
  }
  const fatal = error === CHARACTER_ERROR.serverLost || error === CHARACTER_ERROR.serverCrashed;
  return fatal || !admitted ? describeCharacterError(error) : undefined;
}

export function endingIn({ name, fields }: ServerMessage, lobby: Lobby): string | undefined {
  const mismatch = lobby.datMismatch;
  switch (name) {
    case 'CharacterError':
      return describeError(fields.error, lobby.admitted);
    case 'AccountBoot':
      if (mismatch) return sentence(`${mismatch}, and it refused you`, fields.reason);
      return sentence(`The server ${lobby.admitted ? 'removed' : 'refused'} you`, fields.reason);
    case 'AccountBanned':
      return sentence(
        `This account is banned for ${Math.ceil(fields.remainingS / 3600)} more hours`,
        fields.reason,
      );
    case 'DDD_BeginDDD':
      return mismatch && `${mismatch}; it offers a patch, but acdream never writes to your DATs.`;
    default:
      return undefined;
  }
}
