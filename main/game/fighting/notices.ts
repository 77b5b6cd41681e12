// Blows given, taken and dodged, in words.

import type { ChatLine } from '../../../shared/ipc/chat.ts';
import { DAMAGE_TYPE } from '../../protocol/constants/combat.ts';
import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import type { Context, Faculty } from '../faculty.ts';

type Blow = ServerFields<'AttackerNotification'>;

/** What the damage is called, and then verbs for a light, a fair, a heavy and a ruinous blow. */
const MANNERS: Readonly<Record<keyof typeof DAMAGE_TYPE, string>> = {
  slash: 'slashing nick cut gash cleave',
  pierce: 'piercing prick stab skewer transfix',
  bludgeon: 'bludgeoning bruise thump batter flatten',
  cold: 'cold nip chill numb freeze',
  fire: 'fire singe scorch burn roast',
  acid: 'acid sting blister corrode melt',
  electric: 'lightning tingle jolt shock electrify',
  health: 'draining sap drain wither ravage',
  stamina: 'stamina tire weary sap exhaust',
  mana: 'mana dull sap drain empty',
  nether: 'nether taint blight wither unmake',
};
/** The shares of the victim's health at which each heavier verb starts. */
const HEAVINESS = [0.1, 0.25, 0.5];

/** By the server's number. Two numbers are unused. */
const BODY_PARTS = [
  ...['head', 'chest', 'belly', 'upper arm', 'forearm', 'hand', 'thigh', 'shin', 'foot', 'horn'],
  ...['foreleg', '', 'forefoot', 'hind leg', '', 'hind foot', 'torso', 'tail', 'arm', 'leg'],
  ...['claw', 'wings', 'breath', 'tentacle', 'upper tentacle', 'lower tentacle', 'cloak'],
];

const CONDITIONS = [
  [0x1, 'a critical hit was warded off'],
  [0x2, 'reckless'],
  [0x4, 'sneak attack'],
  [0x8, 'overpowering'],
] as const;

function mannerOf({ damageType, healthFraction }: Blow) {
  const types = Object.keys(MANNERS) as (keyof typeof MANNERS)[];
  const type = types.find((each) => damageType & DAMAGE_TYPE[each]);
  const [kind, ...verbs] = type ? MANNERS[type].split(' ') : [];
  const verb = verbs[HEAVINESS.filter((share) => healthFraction >= share).length] ?? 'hit';
  return { verb, kind };
}

function thirdPerson(verb: string): string {
  return verb.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(ch|sh|x)$/, '$1e') + 's';
}

function sentence(blow: Blow, deed: (verb: string) => string): string {
  const { verb, kind } = mannerOf(blow);
  const notes = CONDITIONS.filter(([bit]) => blow.conditions & bit).map(([, note]) => note);
  const harm = [blow.damage, kind, 'damage'].filter((word) => word !== undefined).join(' ');
  const aside = notes.length > 0 ? ` (${notes.join(', ')})` : '';
  return `${blow.critical ? 'Critical hit! ' : ''}${deed(verb)} for ${harm}${aside}.`;
}

function noticeOf({ name, fields }: ServerMessage): ChatLine | undefined {
  switch (name) {
    case 'AttackerNotification':
      return {
        channel: 'attack',
        text: sentence(fields, (verb) => `You ${verb} ${fields.opponentName}`),
      };
    case 'DefenderNotification': {
      const part = BODY_PARTS[fields.bodyPart];
      const deed = (verb: string) =>
        `${fields.opponentName} ${thirdPerson(verb)} ${part ? `your ${part}` : 'you'}`;
      return { channel: 'defence', text: sentence(fields, deed) };
    }
    case 'EvasionAttackerNotification':
      return { channel: 'attack', text: `${fields.opponentName} dodges your attack.` };
    case 'EvasionDefenderNotification':
      return { channel: 'defence', text: `You dodge an attack by ${fields.opponentName}.` };
    default:
      return undefined;
  }
}

export function notices({ say }: Context): Faculty {
  return {
    receive(message) {
      const line = noticeOf(message);
      if (line) say(line);
      return line !== undefined;
    },
  };
}
