// Who lives in the practice world besides the townsfolk, and how each spends the day.

import type { Position } from '../../../../shared/space/position.ts';
import { DESCRIPTION_FLAG, ITEM_TYPE, MOTION, PHYSICS_STATE } from '../../../protocol/index.ts';
import { GEAR, GHOST, LIFESTONES, PORTALS, RANGE, TARGET } from '../../world/content.ts';
import { between, itemAt, randomFrom, type Random } from '../../world/random.ts';
import { inTown } from '../../world/site.ts';
import { WORLD_SEED } from '../../world/version.ts';
import type { Identity } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { Quarry } from '../combat/quarry.ts';
import { ahead } from '../offsets.ts';
import { makeItem } from '../possessions/item.ts';
import { posture, SHOWN_ON_RADAR, type Description } from '../thing.ts';
import type { Zone } from '../zone.ts';
import { Extra, RUN, WALK, type Gear } from './extra.ts';
import { LOOKS } from './looks.ts';
import { archery, spellcraft } from './range.ts';

const FIRST_EXTRA_GUID = 0x50100001;
const CREATURE_GUIDS = { archer: 0x7a9b4201, caster: 0x7a9b4202, ghost: 0x7a9b4203 };
const TRIPS_PER_VISIT = 2;
const ARMS_REACH_M = 0.7;

interface Role extends Omit<Identity, 'guid'> {
  readonly home: Position;
  readonly gear: readonly Gear[];
  readonly day: (extra: Extra, random: Random) => Script;
}

const recallSpot = (index: number) => itemAt(RANGE.recallSpots, index);
const besideStone = (index: number) => ahead(itemAt(LIFESTONES, index).beside, [2, -1, 0]);

/** Some absences are short enough for onlookers to be remembered, and some are not. */
function* away(random: Random): Script {
  yield random() < 0.5 ? between(random, 3, 10) : between(random, 28, 33);
}

/** Recalls home, goes somewhere and back a few times, and recalls away again. */
function commute(home: Position, errand: Position, elsewhere: Position): Role['day'] {
  return function* (extra, random) {
    for (;;) {
      for (let trips = 0; trips < TRIPS_PER_VISIT; trips++) {
        yield between(random, 2, 5);
        yield* random() < 0.5 ? extra.boundTo(errand) : extra.goTo(errand, WALK);
        yield between(random, 2, 5);
        if (random() < 0.5) yield* extra.jump();
        yield* extra.goTo(home, RUN);
      }
      yield between(random, 2, 5);
      yield* extra.recallTo(elsewhere);
      yield* away(random);
      yield* extra.recallTo(home);
    }
  };
}

/** Runs into the town's portal, and recalls back from the hub. */
function* wayfaring(extra: Extra, random: Random): Script {
  const [home, portal] = [extra.actor.position, itemAt(PORTALS, 0)];
  const { origin } = portal.destination;
  for (;;) {
    yield between(random, 12, 24);
    yield* extra.boundTo(portal.position);
    yield* extra.teleportTo({
      ...portal.destination,
      origin: [origin[0] - 3, origin[1] + 2, origin[2]],
    });
    yield* away(random);
    yield* extra.recallTo(home);
  }
}

/** Carries a sword from one place to another, and thinks better of it. */
function tidying(places: readonly Position[]): Role['day'] {
  return function* (extra, random) {
    const { actor, zone } = extra;
    // It is stuck so that no player can walk off with it.
    const [home, sword] = [actor.position, makeItem(zone, GEAR.sword.weenie, 1, { stuck: true })];
    sword.position = itemAt(places, -1);
    zone.add(sword);
    for (let turn = 0; ; turn++) {
      yield between(random, 4, 8);
      yield* extra.goTo(sword.position, WALK, ARMS_REACH_M);
      yield* extra.pickUp(sword);
      yield 1;
      extra.wield(sword);
      yield between(random, 2, 4);
      yield* extra.goTo(itemAt(places, turn), WALK);
      yield 1;
      yield* extra.drop(sword);
      yield* extra.goTo(home, WALK);
    }
  };
}

const STREET_CORNER = inTown([100.8, 40], 0);

export const ROLES: readonly Role[] = [
  {
    name: 'Rowan Fletch',
    dressing: LOOKS.archer,
    home: RANGE.archer.position,
    gear: [GEAR.bow, GEAR.arrow],
    day: (extra) => archery(extra, setUpTarget(extra, 'archer')),
  },
  {
    name: 'Sable Quill',
    dressing: LOOKS.caster,
    home: RANGE.caster.position,
    gear: [GEAR.wand],
    day: (extra) => spellcraft(extra, setUpTarget(extra, 'caster')),
  },
  {
    name: 'Corvin the Red',
    dressing: LOOKS.killer,
    home: STREET_CORNER,
    gear: [GEAR.sword, GEAR.shield],
    descriptionFlags: DESCRIPTION_FLAG.playerKiller,
    day: commute(STREET_CORNER, ahead(STREET_CORNER, [0, 6, 0]), besideStone(1)),
  },
  {
    name: 'Tamsin Vale',
    dressing: LOOKS.runner,
    home: recallSpot(0),
    gear: [GEAR.wand],
    day: commute(recallSpot(0), ahead(recallSpot(0), [0, 10, 0]), besideStone(2)),
  },
  {
    name: 'Hob Farthing',
    dressing: LOOKS.wayfarer,
    home: recallSpot(1),
    gear: [GEAR.bow],
    day: wayfaring,
  },
  {
    name: 'Nell Dapple',
    dressing: LOOKS.tidier,
    home: recallSpot(2),
    gear: [],
    day: tidying([ahead(recallSpot(3), [0, -2, 0]), ahead(recallSpot(2), [0, -3, 0])]),
  },
];

function creature(kind: typeof TARGET | typeof GHOST): Description {
  const { name, weenie: wcid, setup, motionTable } = kind;
  const { edgeSlide, gravity, reportCollisions } = PHYSICS_STATE;
  return {
    physics: {
      ...{ setup, motionTable, movement: posture(MOTION.ready) },
      state: reportCollisions | gravity | edgeSlide,
      ...('translucency' in kind && {
        translucency: kind.translucency,
        effectTable: kind.effectTable,
      }),
    },
    weenie: {
      ...{ name, wcid, itemType: ITEM_TYPE.creature, radarBehavior: SHOWN_ON_RADAR },
      descriptionFlags: DESCRIPTION_FLAG.stuck | DESCRIPTION_FLAG.attackable,
    },
  };
}

function setUpTarget({ zone }: Extra, lane: 'archer' | 'caster'): Quarry {
  const target = new Quarry(CREATURE_GUIDS[lane], RANGE[lane].target, creature(TARGET), TARGET);
  zone.add(target);
  return target;
}

export function populate(zone: Zone): void {
  zone.add(new Quarry(CREATURE_GUIDS.ghost, GHOST.position, creature(GHOST), GHOST));
  ROLES.forEach(({ home, gear, day, ...person }, index) => {
    const identity = { ...person, guid: FIRST_EXTRA_GUID + index };
    zone.agenda.run(day(new Extra(identity, home, gear, zone), randomFrom(WORLD_SEED + index)));
  });
}
