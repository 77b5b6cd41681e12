import { expect, test } from 'vitest';
import { GEAR, PERSON, PLACES, SPAWN } from '../../main/practice/world/content.ts';
import { EFFECT, PHYSICS_STATE } from '../../main/protocol/index.ts';
import { displacement } from '../../shared/space/position.ts';
import { metresBetween } from '../support/distance.ts';
import { Footing } from '../support/footing.ts';
import { usePractice } from '../support/practice.ts';
import { ALIVE, HIDDEN, Prop, RIGHT_HAND } from '../support/prop.ts';
import { ABSENT, PRESENT, Stage } from './stage.ts';

const practice = usePractice();
const land = new Footing(practice);
const [ANN, SWORD] = [0x50000002, 0x80000002];

function permutations<T>(items: T[]): T[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

function armed(stage: Stage, position = land.clear(96, 24), kind: 'player' | 'monster' = 'player') {
  const [ann, sword] = [new Prop(kind, ANN, position), new Prop('sword', SWORD)];
  stage.say(ann.create(), sword.create(), sword.attachTo(ann));
  return { ann, sword };
}

const inHand = (parent: number) => ({ kind: 'held', parent, location: RIGHT_HAND });

// The two loads are the whole client's, so each pair of turns for them has a client of its own, in
// which 120 players take the five messages in their 120 orders: 5,040 orders in all.
const LOAD_TURNS = [0, 1, 2, 3, 4, 5, 6].flatMap((cell, _, all) =>
  all.filter((model) => model !== cell).map((model) => [cell, model]),
);

test.each(LOAD_TURNS)(
  'P1 a player who recalls is seen, in every order of the messages, with the cell as turn %i and the model as %i',
  (cellTurn, modelTurn) => {
    const stage = new Stage(practice);
    const held = new Set(['collision', 'shape', 'model', 'motion']);
    stage.holds = ({ kind }) => held.has(kind);
    const destination = land.clear(96, 24);
    const visitors = permutations([0, 1, 2, 3, 4]).map((order, index) => {
      const ann = new Prop('player', ANN + index, land.clear(96, 30));
      const sword = new Prop('sword', SWORD + index);
      const packed = sword.create();
      const attachment = sword.attachTo(ann);
      const events = [
        [ann.create({ state: HIDDEN })],
        // The first is ACE's own order.
        [
          [attachment, sword.create()],
          [attachment, packed],
          [packed, attachment],
        ][index % 3],
        [ann.setState(ALIVE)],
        [ann.launch([0, 0, 1])],
        [ann.teleportTo(destination)],
      ];
      return { ann, sword, script: order.map((event) => events[event]) };
    });

    for (let turn = 0; turn < 7; turn++) {
      if (turn === cellTurn) held.delete('collision');
      else if (turn === modelTurn)
        for (const kind of ['shape', 'model', 'motion']) held.delete(kind);
      else stage.server.say(...visitors.flatMap(({ script }) => script.shift()));
      stage.rig.tick();
    }
    stage.arrive();

    for (const { ann, sword } of visitors) {
      expect(stage.showing(ann)).toEqual(PRESENT);
      stage.expectAt(ann, destination);
      expect(stage.seat.shown.get(sword.guid)).toMatchObject({
        site: inHand(ann.guid),
        appearance: { placement: 1 },
      });
    }
    stage.expectNothingPending();
  },
);

test('P2 a parked remote who recalls next to the observer gets back all that was withdrawn', () => {
  const stage = new Stage(practice).arrive();
  stage.holds = ({ kind }) => kind === 'collision';
  stage.say(stage.me.forceTo(land.clear(96, -40)));
  const beside = land.clear(96, -45);
  const { ann, sword } = armed(stage, beside);
  const effects = { defaultEffect: EFFECT.launch, effectTable: 0x34000001 };
  stage.say(ann.create({ ...effects, state: ALIVE | PHYSICS_STATE.lightingOn }));
  const before = stage.seat.shown.get(ANN);
  expect(before).toMatchObject({ lit: true, appearance: effects });

  stage.say(ann.teleportTo(land.clear(96, -250)));
  expect(stage.lastPlacement(ann).outcome).toBe('parked');
  expect([stage.showing(ann), stage.seat.shown.has(SWORD)]).toEqual([ABSENT, false]);

  stage.tell(ann.teleportTo(beside));
  expect(stage.showing(ann)).toEqual(PRESENT);
  expect(stage.seat.shown.get(ANN)).toMatchObject({ lit: true, appearance: before.appearance });
  expect(stage.seat.shown.get(sword.guid)).toMatchObject({ site: inHand(ANN), lit: true });
  stage.release();
  stage.expectAt(ann, beside);
  stage.expectNothingPending();
});

/** The monster stands 3 m up the high street. */
function walksThrough(stage: Stage) {
  stage.say(stage.me.forceTo(SPAWN));
  stage.seat.type('/face 0', '/run 0.8');
  const [aside, ahead] = displacement(SPAWN, stage.at(stage.me));
  return ahead > 4 && Math.abs(aside) < 0.01;
}

test.each([
  ['Hidden', PHYSICS_STATE.hidden, ABSENT],
  ['NoDraw', PHYSICS_STATE.noDraw, { ...PRESENT, drawn: false }],
])('P3 %s is set and cleared, for what is held too', (_, bit, showing) => {
  const stage = new Stage(practice).arrive();
  const { ann } = armed(stage, land.clear(96, 21.5), 'monster');
  stage.tell(ann.setState(ALIVE | bit));
  expect([stage.showing(ann), stage.seat.shown.has(SWORD)]).toEqual([showing, false]);
  expect(walksThrough(stage)).toBe(!showing.solid);

  stage.tell(ann.setState(ALIVE));
  expect([stage.showing(ann), stage.seat.shown.get(SWORD).site]).toEqual([PRESENT, inHand(ANN)]);
  expect(walksThrough(stage)).toBe(false);
  expect(stage.entity(ann).state).toBe(ALIVE);
});

test('P3 Ethereal is walked through but still seen, and hiding and showing play their effects', () => {
  const stage = new Stage(practice).arrive();
  const { ann } = armed(stage, land.clear(96, 21.5), 'monster');
  stage.tell(ann.setState(ALIVE | PHYSICS_STATE.ethereal));
  expect([stage.seat.shown.has(ANN), walksThrough(stage)]).toEqual([true, true]);
  stage.tell(ann.setState(HIDDEN));
  stage.tell(ann.setState(HIDDEN & ~PHYSICS_STATE.hidden));
  expect(stage.entity(ann).state).toBe(ALIVE);
  expect(
    stage.seat.cues.filter(({ guid, kind }) => guid === ANN && kind === 'effect'),
  ).toMatchObject([{ effect: EFFECT.hidden, position: stage.at(ann) }, { effect: EFFECT.unhide }]);
});

test('P11 a parked placement and a load of an old incarnation never reach the new one', () => {
  const stage = new Stage(practice).arrive();
  stage.holds = ({ kind, id }) => kind === 'collision' || id === GEAR.bolt.setup;
  stage.say(stage.me.forceTo(land.clear(96, -40)));
  const old = new Prop('bolt', ANN, land.clear(96, -250));
  stage.say(old.create({ velocity: [20, 0, 0] }));
  expect(stage.world.census.parked).toBe(1);

  const fresh = new Prop('monster', ANN, land.clear(96, -45));
  stage.tell(old.teleportTo(land.clear(96, -260)), old.remove(), fresh.create());
  stage.release();
  expect(stage.showing(fresh)).toEqual(PRESENT);
  stage.expectAt(fresh, fresh.position);
  expect(stage.seat.shown.get(ANN).appearance.setup).toBe(PERSON.setup);
  expect(stage.seat.cancelled).toContainEqual(expect.stringMatching(/^shape/));
  stage.expectNothingPending();
});

test("P11 a newer instance replaces the old with no delete, and the old one's messages miss it", () => {
  const stage = new Stage(practice).arrive();
  const old = new Prop('player', ANN, land.clear(96, 24));
  stage.say(old.create(), old.run(1));
  const { incarnation } = stage.seat.shown.get(ANN);
  const fresh = new Prop('player', ANN, land.clear(96, 30));
  fresh.stamps.instance = 1;
  stage.say(
    fresh.create(),
    old.teleportTo(land.clear(96, 12)),
    old.setState(HIDDEN),
    old.create(),
    old.remove(),
  );
  stage.rig.run(1);
  expect(stage.showing(fresh)).toEqual(PRESENT);
  expect(stage.seat.shown.get(ANN).incarnation).toBeGreaterThan(incarnation);
  stage.expectAt(fresh, fresh.position);
});

test('P18 stamps that wrap are fresh, and stale or repeated packets are dropped with a reason', () => {
  const stage = new Stage(practice, SPAWN, 65535).arrive();
  const ann = new Prop('player', ANN, land.clear(96, 24), 65534);
  const sword = new Prop('sword', SWORD, undefined, 65534);
  ann.stamps.instance = 65535;
  const firstCreate = ann.create();
  stage.say(firstCreate, sword.create());
  const dress = (palette: number) => {
    const sequences = {
      instance: 65535,
      appearance: (ann.stamps.appearance = (ann.stamps.appearance + 1) & 0xffff),
    };
    const dressing = {
      palette,
      subPalettes: [{ palette, offset: 0, count: 8 }],
      textureSwaps: [],
      partSwaps: [],
    };
    return { name: 'ObjDescEvent', fields: { guid: ANN, dressing, sequences } } as const;
  };
  const stale = [
    ...[
      ann.teleportTo(land.clear(96, 12)),
      ann.setState(HIDDEN),
      ann.run(1),
      ann.launch([0, 0, 9]),
    ],
    ...[dress(0x04000001), sword.pickUp()],
  ];
  const fresh = [
    ...[ann.teleportTo(land.clear(96, 30)), ann.setState(ALIVE), ann.run(), ann.launch([0, 0, 1])],
    ...[dress(0x04000002), sword.attachTo(ann)],
  ];
  stage.say(...stale, ...fresh);
  expect(stage.entity(ann).stamps).toMatchObject({
    position: 0,
    teleport: 0,
    state: 0,
    movement: 0,
    vector: 0,
    appearance: 0,
  });
  stage.rig.run(1);

  stage.traced.length = 0;
  stage.say(...stale, ...fresh, firstCreate);
  stage.rig.run(1);
  expect(stage.showing(ann)).toEqual(PRESENT);
  stage.expectAt(ann, ann.position);
  expect(stage.seat.shown.get(ANN).appearance.dressing.palette).toBe(0x04000002);
  expect(stage.seat.shown.get(SWORD).site).toEqual(inHand(ANN));
  const reasons = stage.traced.flatMap(({ tag, reason, dropped }) =>
    tag === 'dropped' ? reason : (dropped ?? []),
  );
  expect(reasons).toHaveLength(12);
  expect(reasons).toContain('its state stamp was 65535, and ours 0');

  stage.say(stage.me.forceTo(land.clear(96, 14)));
  stage.expectAt(stage.me, stage.me.position);
  const again = new Prop('player', ANN, land.clear(96, 26));
  stage.say(again.create());
  stage.expectAt(again, again.position);
});

test.each([
  ['far across the land', () => SPAWN, () => land.clear(96, 24), () => land.clear(96, -420)],
  [
    'beyond the visible cells of a dungeon',
    () => PLACES.hub,
    () => PLACES.hub,
    () => land.beyondSightOf(PLACES.hub.cell),
  ],
])(
  'P22 one that is %s for 10 s is still there, and one that is for 30 s is no ghost',
  (_, home, near, away) => {
    const stage = new Stage(practice, home()).arrive();
    const [brief, long] = [new Prop('player', ANN, near()), new Prop('player', ANN + 1, near())];
    const sword = new Prop('sword', SWORD);
    stage.say(brief.create(), long.create(), sword.create(), sword.attachTo(long));
    const travel = (to, stayS: number) => {
      stage.say(...stage.me.portalTo(to));
      stage.arrive().rig.run(stayS - 1);
    };
    travel(away(), 10);
    travel(home(), 5);
    expect([stage.showing(brief), stage.showing(long)]).toEqual([PRESENT, PRESENT]);

    travel(away(), 30);
    travel(home(), 2);
    expect([stage.showing(long), stage.seat.shown.has(SWORD)]).toEqual([ABSENT, false]);
    stage.say(long.create(), sword.create());
    expect([stage.showing(long), stage.seat.shown.get(SWORD).site]).toEqual([
      PRESENT,
      inHand(long.guid),
    ]);
    stage.rig.run(10);
    expect(stage.entity(brief)).toBeUndefined();
    expect(stage.showing(long)).toEqual(PRESENT);
  },
);

test('P22 a player who comes back after 29 s with no create, as ACE may send them, is seen', () => {
  const stage = new Stage(practice).arrive();
  const { ann } = armed(stage);
  const home = ann.position;
  stage.say(ann.teleportTo(PLACES.hub), ann.setState(HIDDEN));
  stage.rig.run(29);
  stage.say(ann.teleportTo(home), ann.setState(ALIVE));
  expect([stage.showing(ann), stage.seat.shown.get(SWORD).site]).toEqual([PRESENT, inHand(ANN)]);
  stage.rig.run(45);
  expect(metresBetween(stage.at(ann), home)).toBeLessThan(0.06);
});

test('P22 what I carry is never forgotten, and what a stranger pocketed is', () => {
  const stage = new Stage(practice).arrive();
  const [mine, theirs] = [0, 1].map((n) => new Prop('sword', SWORD + n, land.clear(96, 22 + n)));
  const stowed = { guid: mine.guid, container: stage.me.guid, slot: 0, slotKind: 0 };
  stage.say(mine.create(), theirs.create());
  stage.say(mine.pickUp(), { name: 'InventoryPutObjInContainer', fields: stowed }, theirs.pickUp());
  stage.rig.run(41);
  expect([mine, theirs].map((item) => stage.entity(item) !== undefined)).toEqual([true, false]);
});
