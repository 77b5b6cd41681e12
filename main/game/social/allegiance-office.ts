// The forms of /allegiance for its monarch and officers. The server answers each in words.

import type { ClientMessage } from '../../protocol/index.ts';
import type { Context } from '../faculty.ts';
import { bare, naming, type Form } from '../verb-forms.ts';

const LOCK_ACTIONS = [
  ['lock', 4, 'Says whether it is locked to newcomers.'],
  ['lock on', 2, 'Locks it.'],
  ['lock off', 1, 'Unlocks it.'],
  ['lock toggle', 3, 'Locks or unlocks it.'],
  ['lock approved', 5, 'Lists who may join despite the lock.'],
  ['lock bypass clear', 6, 'Lets nobody join despite the lock.'],
] as const;

const HOUSE_ACTIONS = [
  ['house', 1, "Says what members may do at the monarch's house."],
  ['house guest open', 2, 'Lets members into the house.'],
  ['house guest close', 3, 'Keeps members out of the house.'],
  ['house storage open', 4, 'Lets members use its storage.'],
  ['house storage close', 5, 'Keeps members from its storage.'],
] as const;

export function officeForms(context: Context): Form[] {
  const taking = (words: string, takes: string, does: string, act: Form['act']): Form => ({
    words,
    takes,
    does,
    act,
  });
  const byLevel = (make: (level: number, rest: string) => ClientMessage) => (typed: string) => {
    const [, level, rest] = /^([123])\s+(.+)$/s.exec(typed) ?? [];
    if (level && rest) return make(Number(level), rest);
    context.complain("An officer's level comes first: 1, 2 or 3.");
    return undefined;
  };
  const boot = (wholeAccount: boolean) => (playerName: string) =>
    ({ name: 'BreakAllegianceBoot', fields: { playerName, wholeAccount } }) as const;
  const gag = (gagged: boolean) => (playerName: string) =>
    ({ name: 'AllegianceChatGag', fields: { playerName, gagged } }) as const;
  return [
    naming('info', "Lists a member's patron and vassals.", 'AllegianceInfoRequest'),
    bare('motd', 'Shows its message of the day.', 'QueryMotd'),
    taking('motd set', 'TEXT', 'Sets its message of the day.', (text) => ({
      name: 'SetMotd',
      fields: { text },
    })),
    bare('motd clear', 'Clears its message of the day.', 'ClearMotd'),
    bare('name', 'Shows its name.', 'QueryAllegianceName'),
    taking('name set', 'TEXT', 'Names the allegiance.', (name) => ({
      name: 'SetAllegianceName',
      fields: { name },
    })),
    bare('name clear', 'Clears its name.', 'ClearAllegianceName'),
    taking('boot', 'NAME', 'Puts a member out.', boot(false)),
    taking('boot -account', 'NAME', 'Puts out every character of their account.', boot(true)),
    bare('ban list', 'Lists who is banned.', 'ListAllegianceBans'),
    naming('ban add', 'Bans a player.', 'AddAllegianceBan'),
    naming('ban remove', 'Lifts a ban.', 'RemoveAllegianceBan'),
    taking('chat kick', 'NAME[, TEXT]', 'Puts a member out of its chat room.', (typed) => {
      const [, playerName = '', reason = ''] = /^([^,]*),?\s*(.*)$/s.exec(typed) ?? [];
      return { name: 'AllegianceChatBoot', fields: { playerName: playerName.trim(), reason } };
    }),
    taking('chat gag', 'NAME', 'Silences a member there for five minutes.', gag(true)),
    taking('chat ungag', 'NAME', 'Lets a member speak there again.', gag(false)),
    bare('officer list', 'Lists the officers.', 'ListAllegianceOfficers'),
    taking(
      'officer set',
      'LEVEL NAME',
      'Makes a member an officer of level 1, 2 or 3.',
      byLevel((level, playerName) => ({
        name: 'SetAllegianceOfficer',
        fields: { level, playerName },
      })),
    ),
    naming('officer remove', 'Takes a member out of office.', 'RemoveAllegianceOfficer'),
    bare('officer clear', 'Takes everyone out of office.', 'ClearAllegianceOfficers'),
    bare('title list', "Lists the officers' titles.", 'ListAllegianceOfficerTitles'),
    taking(
      'title set',
      'LEVEL TEXT',
      'Sets the title of a level.',
      byLevel((level, title) => ({ name: 'SetAllegianceOfficerTitle', fields: { level, title } })),
    ),
    bare('title clear', 'Restores the plain titles.', 'ClearAllegianceOfficerTitles'),
    ...LOCK_ACTIONS.map(([words, action, does]): Form => ({
      words,
      does,
      act: () => ({ name: 'DoAllegianceLockAction', fields: { action } }),
    })),
    naming('lock bypass', 'Lets a player join despite the lock.', 'SetAllegianceApprovedVassal'),
    ...HOUSE_ACTIONS.map(([words, action, does]): Form => ({
      words,
      does,
      act: () => ({ name: 'DoAllegianceHouseAction', fields: { action } }),
    })),
  ];
}
