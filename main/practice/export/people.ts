// The weenies of players, of their corpses and allegiances, of the townsfolk and of the ghost.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { add, length, scale, subtract } from '../../../shared/space/frame.ts';
import type { Position } from '../../../shared/space/position.ts';
import { CREATURE, FRIENDLY, HUMAN, ORDINARY_BODY } from '../catalogue/creature.ts';
import { ITEM_TYPE, LOOSE, USABLE, type Resident } from '../catalogue/index.ts';
import { TOKEN } from '../tables/items.ts';
import { GHOST, HOMEWARD, PERSON, TOWNSFOLK } from '../world/content.ts';
import type { Townsperson } from '../world/townsfolk.ts';
import type { Row } from './sql.ts';
import { positionColumns, type AceWeenie } from './weenie.ts';

const TOWNSFOLK_WEENIE_BASE = 900_000;
const PEACEFUL = 0x2;
const LINKED_LIFESTONE = 15;

function player(id: number, className: string, type: AceWeenie['type']): AceWeenie {
  const properties = { ...HUMAN, name: 'Islander', attackable: true, playerKillerStatus: PEACEFUL };
  // ACE's recall spell needs a link that only another spell makes, so everyone is born with one.
  const position = [{ position_Type: LINKED_LIFESTONE, ...positionColumns(HOMEWARD) }];
  return { id, className, type, properties, body: ORDINARY_BODY, details: { position } };
}

/** ACE finds these by their class names. */
export const PLAYER_WEENIES: readonly AceWeenie[] = [
  player(1, 'human', 'creature'),
  player(4, 'admin', 'admin'),
  {
    id: 1149,
    className: 'allegiance',
    type: 'allegiance',
    properties: { name: 'Allegiance', setup: TOKEN.setup },
  },
  {
    id: 21,
    className: 'corpse',
    type: 'corpse',
    properties: {
      ...LOOSE,
      setup: PERSON.setup,
      motionTable: PERSON.motionTable,
      effectTable: PERSON.effectTable,
      name: 'Corpse',
      itemType: ITEM_TYPE.container,
      itemSlots: 120,
      packSlots: 10,
      usable: USABLE.opened,
      useRadiusM: 2,
      stuck: true,
      heartbeatS: 5,
    },
  },
];

const ON_HEARTBEAT = 5;
const ACTION = { say: 8, moveToPosition: 87 } as const;

/** ACE neither waits for a walk to end nor says when it has, so each leg is given its time. */
const STROLL_M_PER_S = 2.5;
const PAUSE_S = 4;
/** ACE's creatures run to anything that is 15 m away or more. */
const LONGEST_LEG_M = 12;

/** Equal legs along one straight walk, which stays in its landblock. */
function legs(from: Position, to: Position): { end: Position; lengthM: number }[] {
  const way = subtract(to.origin, from.origin);
  const count = Math.ceil(length(way) / LONGEST_LEG_M);
  return Array.from({ length: count }, (_, leg) => {
    const origin = add(from.origin, scale(way, (leg + 1) / count));
    return { end: leg + 1 === count ? to : { ...from, origin }, lengthM: length(way) / count };
  });
}

/** ACE works out each end's cell from its coordinates. */
function stroll(route: readonly Position[]): Row[] {
  const round = route.flatMap((from, index) =>
    legs(from, route[(index + 1) % route.length] ?? from),
  );
  return round.map(({ end }, index) => ({
    type: ACTION.moveToPosition,
    delay: Math.ceil((round.at(index - 1)?.lengthM ?? 0) / STROLL_M_PER_S) + PAUSE_S,
    ...positionColumns(end),
  }));
}

function townsperson({ name, dressing, route, lines }: Townsperson, index: number): AceWeenie {
  // Each round opens with one of their lines. ACE would ignore a greeting during it.
  const emotes = lines.map((message, line) => ({
    category: ON_HEARTBEAT,
    threshold: (line + 1) / lines.length,
    actions: [{ type: ACTION.say, delay: PAUSE_S, extent: 0, message }, ...stroll(route)],
  }));
  return {
    id: TOWNSFOLK_WEENIE_BASE + index,
    className: `practicetownsperson${index}`,
    type: 'creature',
    properties: { ...HUMAN, ...FRIENDLY, name },
    body: ORDINARY_BODY,
    dressing,
    emotes,
  };
}

export function townsfolk(): Resident<AceWeenie>[] {
  return TOWNSFOLK.flatMap((person, index) =>
    person.route.slice(0, 1).map((home) => ({ weenie: townsperson(person, index), home })),
  );
}

/** It is the one who takes gifts, since ACE holds the townsfolk too busy while they walk. */
export function ghost(): Resident<AceWeenie> {
  const { name, weenie: id, setup, motionTable, effectTable, translucency, position } = GHOST;
  const look = { name, setup, motionTable, effectTable, translucency };
  const physicsState = FRIENDLY.physicsState | PHYSICS_STATE.lightingOn;
  return {
    weenie: {
      id,
      className: 'practiceghost',
      type: 'creature',
      properties: {
        ...CREATURE,
        ...FRIENDLY,
        ...look,
        physicsState,
        acceptsGifts: true,
        acceptsAnything: true,
      },
      body: ORDINARY_BODY,
    },
    home: position,
  };
}
