// Whom a player will not hear.

import {
  CHAT_TYPE,
  isSquelched,
  SQUELCH_ALL,
  SQUELCH_KINDS,
  squelchMask,
} from '../../../protocol/index.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';
import { clipped, companyOf, everyone, named, type Someone } from './folk.ts';
import { MAX_LISTED } from './saved.ts';

const KINDS = new Map<number, string>([
  [CHAT_TYPE.allChannels, 'everything'],
  ...Object.entries(SQUELCH_KINDS).map(([kind, chatType]) => [chatType, kind] as const),
]);
const EACH_KIND = Object.values(SQUELCH_KINDS).reduce<number>(
  (mask, chatType) => mask | squelchMask(chatType),
  0,
);

function changed(mask: number, chatType: number, squelched: boolean): number {
  const kinds =
    (squelched ? mask | squelchMask(chatType) : mask & ~squelchMask(chatType)) & EACH_KIND;
  return kinds === EACH_KIND ? SQUELCH_ALL : kinds;
}

function shareAccount({ roster }: Player, one: number, other: number): boolean {
  const account = roster.accountOf(one);
  return one === other || (account !== undefined && account === roster.accountOf(other));
}

export function hears(hearer: Player, speaker: Someone, chatType: number): boolean {
  const { squelches, filters } = companyOf(hearer.character);
  if (hearer.guid === speaker.guid) return true;
  return (
    !isSquelched(filters, chatType) &&
    !squelches.some(({ guid, mask, wholeAccount }) =>
      wholeAccount
        ? shareAccount(hearer, guid, speaker.guid)
        : guid === speaker.guid && isSquelched(mask, chatType),
    )
  );
}

export function squelching(player: Player): Service {
  const company = companyOf(player.character);
  const sendList = () => {
    const folk = everyone(player);
    const characters = company.squelches
      .toSorted((a, b) => Number(a.wholeAccount) - Number(b.wholeAccount))
      .flatMap(({ guid, mask, wholeAccount }) => {
        const name = folk.find((one) => one.guid === guid)?.name;
        return name
          ? [[guid, { name, wholeAccount, filters: [mask, mask, mask, mask] }] as const]
          : [];
      });
    const filters = company.filters ? [company.filters] : [];
    player.reply({
      name: 'SetSquelchDB',
      fields: {
        accounts: [],
        characters: Object.fromEntries(characters),
        everyone: { filters, name: '', wholeAccount: false },
      },
    });
  };
  const change = (
    { guid = 0, playerName, squelched }: { guid?: number; playerName: string; squelched: boolean },
    chatType: number,
    wholeAccount: boolean,
  ): void => {
    const [folk, kind] = [everyone(player), KINDS.get(chatType)];
    const other = guid ? folk.find((one) => one.guid === guid) : named(folk, playerName);
    if (!kind) return player.inform('That kind of line cannot be squelched.');
    if (!other) return player.inform(`No character is called ${clipped(playerName)}.`);
    const isSame = (one: number) =>
      wholeAccount ? shareAccount(player, one, other.guid) : one === other.guid;
    if (isSame(player.guid)) return player.inform('You will always hear yourself.');
    const old = company.squelches.find(
      (each) => each.wholeAccount === wholeAccount && isSame(each.guid),
    );
    const rest = company.squelches.filter((each) => each !== old);
    if (rest.length >= MAX_LISTED) return player.inform('Your list of squelches is full.');
    const mask = changed(old?.mask ?? 0, chatType, squelched);
    company.squelches = mask ? [...rest, { guid: other.guid, mask, wholeAccount }] : rest;
    const whom = wholeAccount ? `the account of ${other.name}` : other.name;
    player.inform(`${squelched ? 'Squelched' : 'No longer squelched'}: ${kind} from ${whom}.`);
    sendList();
  };
  return {
    enter() {
      if (company.squelches.length > 0 || company.filters !== 0) sendList();
    },
    handlers: {
      ModifyCharacterSquelch: (fields) => change(fields, fields.chatType, false),
      ModifyAccountSquelch: (fields) => change(fields, CHAT_TYPE.allChannels, true),
      ModifyGlobalSquelch({ squelched, chatType }): void {
        const kind = KINDS.get(chatType);
        if (!kind) return player.inform('That kind of line cannot be squelched.');
        company.filters = changed(company.filters, chatType, squelched);
        player.inform(`${squelched ? 'Squelched' : 'No longer squelched'}: ${kind} from anyone.`);
        sendList();
      },
    },
  };
}
