import { beforeAll, describe, expect, test } from 'vitest';
import { populate, ROLES } from '../../../../main/practice/server/life/cast.ts';
import {
  GEAR,
  GHOST,
  PERSON,
  PLACES,
  RANGE,
  SPAWN,
  TARGET,
} from '../../../../main/practice/world/content.ts';
import { placeBody, Space } from '../../../../main/physics/collision/index.ts';
import { DESCRIPTION_FLAG, EFFECT, PHYSICS_STATE } from '../../../../main/protocol/index.ts';
import { add, length, scale } from '../../../../shared/space/frame.ts';
import { displacement, landblockOf, outdoorPosition } from '../../../../shared/space/position.ts';
import { colliderOf } from '../../../support/collision.ts';
import { metresBetween } from '../../../support/distance.ts';
import { usePractice } from '../../../support/practice.ts';
import { about, created, createdNames, namesOf, Stage } from './stage.ts';

const { alignPath, gravity, hidden, missile, noDraw } = PHYSICS_STATE;
const practice = usePractice();

function watch(seconds: number, position = SPAWN) {
  const stage = new Stage();
  populate(stage.zone);
  const ann = stage.join('Ann', position);
  stage.wait(seconds);
  return ann.take();
}

let seen;
beforeAll(() => void (seen = watch(600)));
const first = (name: string, test = () => true) =>
  created(seen).find((fields) => fields.weenie.name === name && test(fields));

test('the same things happen every time', () => {
  expect(watch(90)).toEqual(seen.filter(({ atS }) => atS <= 90));
});

test('the others are players on the radar, no two alike, and one is a killer', () => {
  const others = ROLES.map(({ name }) => first(name));
  const flagged = (flag: number) => others.filter(({ weenie }) => weenie.descriptionFlags & flag);
  expect([
    flagged(DESCRIPTION_FLAG.player).length,
    flagged(DESCRIPTION_FLAG.playerKiller).length,
  ]).toEqual([ROLES.length, 1]);
  expect(others.every(({ weenie }) => weenie.radarBehavior === 4)).toBe(true);
  expect(new Set(others.map(({ dressing }) => JSON.stringify(dressing))).size).toBe(ROLES.length);
});

test('one who recalls in is created hidden, with weapons after, and shown later', () => {
  const { guid, physics } = first('Corvin the Red', ({ physics }) => physics.state & hidden);
  const at = seen.findIndex(({ fields }) => fields.physics === physics);
  expect(created(seen.slice(at + 1, at + 3))).toMatchObject(
    [GEAR.sword, GEAR.shield].map(({ name, location, placement }, n) => ({
      guid: physics.children[n].guid,
      weenie: { name, wielder: guid },
      physics: { parent: { guid, location }, placement },
    })),
  );
  const [next] = about(guid, seen.slice(at + 1));
  expect([next.name, next.fields.state & hidden]).toEqual(['SetState', 0]);
});

test('one who recalls out fades for 2 s, is never deleted, and is sometimes back unforgotten', () => {
  const own = about(first('Corvin the Red').guid, seen);
  const fade = own.findIndex(({ fields }) => fields.effect === EFFECT.hide);
  expect(own[fade + 1].atS - own[fade].atS).toBeCloseTo(2);
  expect(namesOf(own.slice(fade + 1, fade + 4))).toEqual([
    'UpdatePosition',
    'SetState',
    'UpdatePosition',
  ]);
  expect(namesOf(own)).toContain('VectorUpdate');
  expect(namesOf(own)).not.toContain('DeleteObject');
  const heardArriving = own.filter(
    ({ fields }, n) =>
      fields.state & hidden && own[n - 1].fields.position.cell >>> 16 === landblockOf(SPAWN.cell),
  );
  expect(heardArriving.length).toBeGreaterThan(0);
});

describe.each([
  ['an arrow', GEAR.arrow, missile | gravity | alignPath, RANGE.archer, ['DeleteObject']],
  [
    'a bolt',
    GEAR.bolt,
    missile | alignPath,
    RANGE.caster,
    ['SetState', 'PlayEffect', 'VectorUpdate', 'DeleteObject'],
  ],
  [
    'an arc',
    GEAR.bolt,
    missile | gravity,
    RANGE.caster,
    ['SetState', 'PlayEffect', 'VectorUpdate', 'DeleteObject'],
  ],
])('%s', (_, gear, bits, lane, ending) => {
  const flight = () => {
    const { guid } = first(
      gear.name,
      ({ physics }) => (physics.state & (missile | gravity | alignPath)) === bits,
    );
    return about(guid, seen).filter(({ name }) => name !== 'PublicUpdatePropertyInt');
  };

  test("is told in ACE's order, with no positions", () => {
    const [create, launch, ...end] = flight();
    expect([launch.fields.effect, launch.atS]).toEqual([EFFECT.launch, create.atS]);
    expect(namesOf(end)).toEqual(ending);
    expect(create.fields.physics.omega !== undefined).toBe(!(bits & alignPath));
    if (gear === GEAR.arrow) return;
    expect([end[0].fields.state & noDraw, end[1].fields.effect]).toEqual([noDraw, EFFECT.explode]);
    expect(end[3].atS - end[0].atS).toBeCloseTo(5);
  });

  test('flown from its create, is at the target when it ends', () => {
    const [create, , end] = flight();
    const { position, velocity } = create.fields.physics;
    const seconds = end.atS - create.atS;
    const fallM = bits & gravity ? 4.9 * seconds ** 2 : 0;
    const [east, north, up] = add(displacement(lane.target, position), scale(velocity, seconds));
    expect(Math.hypot(east, north)).toBeLessThan(TARGET.radiusM + gear.radiusM);
    expect(up - fallM).toBeGreaterThan(0.5);
    expect(up - fallM).toBeLessThan(TARGET.heightM);
  });
});

test("the archer's arrow comes to hand at each reload, and leaves it at each shot", () => {
  const { guid, physics } = first(GEAR.arrow.name, ({ weenie }) => weenie.wielder);
  expect([physics.parent, physics.position]).toEqual([undefined, undefined]);
  expect(namesOf(about(guid, seen)).slice(0, 5)).toEqual([
    'CreateObject',
    'ParentEvent',
    'PickupEvent',
    'ParentEvent',
    'PickupEvent',
  ]);
});

test('a sword is picked up, wielded and dropped, under ever newer stamps', () => {
  const { guid } = first(GEAR.sword.name, ({ physics }) => !physics.parent);
  const told = about(guid, seen).slice(0, 8);
  expect(namesOf(told)).toEqual([
    ...['CreateObject', 'PickupEvent', 'ParentEvent', 'CreateObject'],
    ...['CreateObject', 'UpdatePosition', 'SetState', 'PickupEvent'],
  ]);
  const [, pickup, parent, held, dropped, rest] = told.map(({ fields }) => fields);
  expect([held.physics.parent.guid, dropped.physics.parent]).toEqual([parent.parent, undefined]);
  expect([pickup.sequences.position, parent.sequences.childPosition, rest.sequences]).toMatchObject(
    [1, 2, { position: 3, teleport: 1 }],
  );
  expect(metresBetween(dropped.physics.position, rest.position)).toBeCloseTo(1.1);
});

test('the ghost shows from the hub, and not from the town', () => {
  expect(createdNames(watch(1, PLACES.hub))).toContain(GHOST.name);
  expect(createdNames(seen)).not.toContain(GHOST.name);
});

test.each(ROLES)("$name keeps to clear ground, off the spawn's running line", ({ name }) => {
  const space = new Space();
  const stops = about(first(name).guid, seen).flatMap(({ name, fields }) =>
    name === 'UpdatePosition' ? fields : name === 'CreateObject' ? fields.physics : [],
  );
  const spots = new Map();
  stops.forEach(({ position, sequences }, n) => {
    const next = stops[n + 1];
    const way =
      next?.sequences.teleport === sequences.teleport
        ? displacement(position, next.position)
        : [0, 0, 0];
    for (let goneM = 0; goneM <= length(way); goneM += 0.4) {
      const origin = add(position.origin, scale(way, goneM / (length(way) || 1)));
      spots.set(String(origin.map((at) => Math.round(at * 3))), { ...position, origin });
    }
  });
  const landblocks = new Set(stops.map(({ position }) => landblockOf(position.cell)));
  landblocks.add(landblockOf(SPAWN.cell) - 1);
  for (const landblock of landblocks)
    space.addLandblock(practice.load({ kind: 'collision', landblock }).asset);
  const troubles = [...spots.values()].filter((spot) => {
    const [east, north] = displacement(SPAWN, spot);
    if (Math.abs(east) < 2.4 + 2 * PERSON.radiusM && north > -5 && north < 50) return true;
    const position =
      (spot.cell & 0xffff) < 0x100 ? outdoorPosition(landblockOf(spot.cell), spot) : spot;
    const placed = placeBody(space, colliderOf(), position, 'search');
    return placed.kind !== 'placed' || metresBetween(placed.body.position, position) > 0.05;
  });
  expect(troubles.map(({ origin }) => origin.map((at) => at.toFixed(1)).join(' '))).toEqual([]);
});
