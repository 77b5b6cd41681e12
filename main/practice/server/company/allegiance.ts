// Swearing and breaking. No experience is passed up, and there are no officers.

import { OWN_INT } from '../../../../shared/formulas/stats.ts';
import { TOPIC } from '../../../protocol/constants/commerce.ts';
import { MONARCH_PROPERTY, WEENIE_ERROR, type ServerMessage } from '../../../protocol/index.ts';
import { Players, type Player } from '../player.ts';
import type { Character } from '../roster.ts';
import type { Service } from '../service.ts';
import { joinAllegianceRoom } from './channels.ts';
import { companyOf, onlineAs } from './folk.ts';
import { Lineage } from './lineage.ts';

const MAX_VASSALS = 11;
const MEMBER_FLAG = { online: 0x1, hasAge: 0x4 } as const;
const NOWHERE = { cell: 0, origin: [0, 0, 0], rotation: [0, 0, 0, 1] } as const;
const NO_BROADCASTS = { lastUnixTimeS: 0, today: 0 };

function sendAllegiance(player: Player): void {
  const [lineage, { character, zone }] = [new Lineage(player.roster), player];
  const [monarch, patron] = [lineage.monarchOf(character), lineage.patronOf(character)];
  const memberOf = (one: Character) => ({
    ...{
      guid: one.guid,
      name: one.name,
      level: one.sheet.ints[OWN_INT.level] ?? 1,
      rank: lineage.rankOf(one),
    },
    ...{ pendingExperience: 0, passedUpExperience: 0, gender: 1, heritage: 1 },
    ...{ loyalty: 0, leadership: 0, onlineS: 0, swornS: 0 },
    flags: MEMBER_FLAG.hasAge | (onlineAs(zone, one) ? MEMBER_FLAG.online : 0),
  });
  const under = (above: Character, one: Character) => ({ ...memberOf(one), patron: above.guid });
  const members = [
    ...(monarch && patron && patron !== monarch ? [under(monarch, patron)] : []),
    ...(patron ? [under(patron, character)] : []),
    ...lineage.vassalsOf(character).map((vassal) => under(character, vassal)),
  ];
  const profile = {
    ...{ officers: {}, officerTitles: [], motd: '', motdAuthor: '', hometown: NOWHERE },
    ...{ monarchBroadcasts: NO_BROADCASTS, speakerBroadcasts: NO_BROADCASTS },
    ...{ namedUnixTimeS: 0, locked: false, approvedVassal: 0 },
    ...{ name: monarch?.name ?? '', chatRoom: monarch?.guid ?? 0, members },
    ...(monarch && { monarch: memberOf(monarch) }),
    totalMembers: monarch ? lineage.followersOf(monarch).length + 1 : 0,
    totalVassals: lineage.followersOf(character).length,
  };
  player.reply(
    {
      name: 'AllegianceUpdate',
      fields: { rank: monarch ? lineage.rankOf(character) : 0, profile },
    },
    { name: 'AllegianceAllegianceUpdateDone', fields: { error: 0 } },
  );
}

/** The next number for the news of each player's monarch. */
class Sequences {
  readonly next = new WeakMap<Player, number>();
}

/** As on ACE, only those left with no allegiance are sent the news unasked. */
function announceMonarchs({ roster, zone }: Player): void {
  const lineage = new Lineage(roster);
  for (const player of zone.one(Players).all) {
    const { actor, guid } = player;
    const monarch = lineage.monarchOf(player.character)?.guid;
    if (monarch === actor.monarch) continue;
    actor.monarch = monarch;
    const { next } = zone.one(Sequences);
    const sequence = next.get(player) ?? 0;
    next.set(player, (sequence + 1) & 0xff);
    const fields = { sequence, guid, property: MONARCH_PROPERTY, value: monarch ?? 0 };
    player.broadcast({ name: 'PublicUpdateInstanceId', fields });
    if (!monarch) sendAllegiance(player);
  }
}

/** Says why not, if not. */
function maySwear(player: Player, patron: Player): boolean {
  const lineage = new Lineage(player.roster);
  if (patron.sheet.hasOption('ignoreAllegiance')) {
    player.inform(`${patron.name} is taking no vassals.`);
    player.status(WEENIE_ERROR.oathIgnored);
  } else if (lineage.patronOf(player.character)) {
    player.inform('You have a patron already.');
    player.status(WEENIE_ERROR.alreadySworn);
  } else if (lineage.headOf(patron.character) === player.character) {
    player.inform('Your patron can be neither you nor one of your followers.');
  } else if (lineage.vassalsOf(patron.character).length >= MAX_VASSALS) {
    player.inform(`${patron.name} has as many vassals as anyone may.`);
  } else {
    return true;
  }
  return false;
}

function offer(player: Player, patron: Player): void {
  const asked = patron.questions.ask(TOPIC.allegiance, player.name, (answer) => {
    if (onlineAs(player.zone, player) !== player) return;
    if (answer !== 'yes') return player.inform(`${patron.name} did not take up your oath.`);
    if (!maySwear(player, patron)) return;
    companyOf(player.character).patron = patron.guid;
    announceMonarchs(player);
    patron.inform(`${player.name} is now your vassal.`);
    player.inform(`${patron.name} is now your patron.`);
    sendAllegiance(player);
    joinAllegianceRoom(player);
  });
  if (!asked) player.inform(`${patron.name} is hearing another oath.`);
}

function swear(player: Player, guid: number): void {
  const patron = onlineAs(player.zone, { guid });
  if (!patron) return player.status(WEENIE_ERROR.oathIgnored);
  if (player.errand.isBusy) return player.status(WEENIE_ERROR.tooBusy);
  if (!maySwear(player, patron)) return;
  player.errand.undertake({
    target: patron.actor,
    turns: true,
    deed() {
      offer(player, patron);
    },
  });
}

function breakWith(player: Player, guid: number): void {
  const [lineage, { character, zone }] = [new Lineage(player.roster), player];
  const patron = lineage.patronOf(character);
  const other = [patron, ...lineage.vassalsOf(character)].find((one) => one?.guid === guid);
  if (!other) return;
  companyOf(other === patron ? character : other).patron = undefined;
  onlineAs(zone, other)?.inform(`${player.name} has broken the tie of allegiance with you.`);
  player.inform(`You have broken the tie of allegiance with ${other.name}.`);
  announceMonarchs(player);
  sendAllegiance(player);
}

export function allegiance(player: Player): Service {
  const { actor, guid } = player;
  actor.monarch = new Lineage(player.roster).monarchOf(player.character)?.guid;
  const notify = (online: boolean) => {
    const news: ServerMessage = { name: 'AllegianceLoginNotification', fields: { guid, online } };
    for (const other of player.zone.one(Players).all) {
      const isAlly = other !== player && actor.monarch && other.actor.monarch === actor.monarch;
      if (isAlly && other.sheet.hasOption('allegianceLogons')) other.reply(news);
    }
  };
  return {
    enter: () => notify(true),
    leave: () => notify(false),
    handlers: {
      SwearAllegiance: (fields) => swear(player, fields.guid),
      BreakAllegiance: (fields) => breakWith(player, fields.guid),
      AllegianceUpdateRequest: () => sendAllegiance(player),
    },
  };
}
