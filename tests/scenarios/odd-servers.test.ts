import { expect, test, vi } from 'vitest';
import { PLACES } from '../../main/practice/world/content.ts';
import { PHYSICS_STATE } from '../../main/protocol/index.ts';
import { Footing } from '../support/footing.ts';
import { usePractice } from '../support/practice.ts';
import { ALIVE, FLYING, Prop } from '../support/prop.ts';
import { PRESENT, Stage } from './stage.ts';

const practice = usePractice();
const land = new Footing(practice);
const [ANN, THING] = [0x50000002, 0x80000002];

test.each([
  ['a creature that floats', 'monster', ALIVE & ~PHYSICS_STATE.gravity],
  ['a thing that hangs', 'arrow', PHYSICS_STATE.gravity],
  ['a missile that is static', 'bolt', FLYING | PHYSICS_STATE.static],
] as const)('%s follows positions in mid-air, having no fall of its own', (_, kind, state) => {
  const stage = new Stage(practice).arrive();
  const prop = new Prop(kind, THING, land.ground(96, 24, 0, 3));
  stage.say(prop.create({ state }));
  stage.say(prop.moveTo(land.ground(96, 30, 0, 4), { grounded: false }));
  stage.expectAt(prop, prop.position);
});

test.each([NaN, Infinity, 3e38])('a body stays sound when its physics is all %f', (odd) => {
  const stage = new Stage(practice).arrive();
  const vector = [odd, odd, odd] as const;
  const physics = { friction: odd, elasticity: odd, scale: odd, velocity: vector, omega: vector };
  const props = (['monster', 'arrow'] as const).map(
    (kind, n) => new Prop(kind, THING + n, land.ground(96, 24 + 4 * n, 0, 1)),
  );
  for (const prop of props) {
    stage.say(prop.create(physics));
    stage.say(prop.launch(vector, vector));
    stage.say(prop.teleportTo(prop.position, { velocity: vector }));
  }
  stage.rig.run(1);
  for (const prop of props) {
    const { position, velocity } = stage.entity(prop).placed.body;
    expect([...position.origin, ...position.rotation, ...velocity].every(Number.isFinite)).toBe(
      true,
    );
  }
});

test.each(['after ACE has forgotten her', 'as a new instance'])(
  'a player who is created again %s is where she now is, and holds only what she now does',
  (how) => {
    const stage = new Stage(practice, PLACES.hub).arrive();
    const { from, to } = land.corridorOf(PLACES.hub.cell);
    const ann = new Prop('player', ANN, from);
    const [old, early, late] = [0, 1, 2].map((n) => new Prop('sword', THING + n));
    stage.say(ann.create(), old.create(), old.attachTo(ann));
    if (how === 'as a new instance') ann.stamps.instance++;
    else stage.say(stage.me.forceTo(land.beyondSightOf(from.cell)));
    stage.rig.run(33);
    stage.tell(stage.me.forceTo(PLACES.hub));
    ann.position = to;
    for (const sword of [early, late]) sword.attachTo(ann);
    stage.tell(early.create(), ann.create(), late.create());
    expect([old, early, late].map(({ guid }) => stage.seat.shown.has(guid))).toEqual([
      false,
      true,
      true,
    ]);
    stage.expectAt(ann, to);
  },
);

test('one that the server still speaks of is not forgotten, however long it seems out of sight', () => {
  const stage = new Stage(practice, PLACES.hub).arrive();
  const ann = new Prop('player', ANN, land.beyondSightOf(PLACES.hub.cell));
  stage.say(ann.create());
  for (let beat = 0; beat < 9; beat++) {
    stage.rig.run(5);
    stage.tell(ann.moveTo());
  }
  stage.say(ann.teleportTo(PLACES.hub));
  expect(stage.showing(ann)).toEqual(PRESENT);
});

test('a view of the first destination does not count for a second that comes unannounced', () => {
  const stage = new Stage(practice).arrive();
  const { seat, me } = stage;
  seat.command({ name: 'watch', showing: true });
  stage.say(...me.portalTo(land.clear(96, 40)));
  const { trip, awaiting } = seat.views.passage;
  expect(awaiting).toBe('view');
  stage.say(me.teleportTo(PLACES.hub));
  seat.command({ name: 'view-ready', trip });
  stage.rig.run(1);
  expect(seat.views.passage).toMatchObject({ awaiting: 'view', trip: trip + 1 });
});

test('a flood of creates stops at the limit, and a chain of holders that long goes at once', () => {
  const { world, me } = new Stage(practice).arrive();
  const template = new Prop('sword', THING).create();
  for (let guid = THING; guid < THING + 20_100; guid++) {
    const physics = { ...template.fields.physics, parent: { guid: guid - 1, location: 1 } };
    world.receive({ ...template, fields: { ...template.fields, guid, physics } });
  }
  expect(world.entities.size).toBe(20_000);
  world.receive(new Prop('sword', THING).remove());
  expect([...world.entities.all()].map(({ guid }) => guid)).toEqual([me.guid]);
});

test('a teleport, a shot or a delete makes no search of the crowd', () => {
  const stage = new Stage(practice).arrive();
  const ann = new Prop('player', ANN, land.clear(96, 24));
  const arrow = new Prop('arrow', THING, land.ground(96, 30, 0, 5));
  stage.say(ann.create());
  const all = vi.spyOn(stage.world.entities, 'all');
  const searchesFor = (...messages) => {
    all.mockClear();
    stage.tell(...messages);
    return all.mock.calls.length;
  };
  const idle = searchesFor();
  expect([
    searchesFor(ann.teleportTo(land.clear(96, 28))),
    searchesFor(arrow.create({ velocity: [0, 9, 0] })),
    searchesFor(ann.remove()),
  ]).toEqual([idle, idle, idle]);
});

test('a repeated PlayerCreate changes nothing, and one for another character ends the session', () => {
  const stage = new Stage(practice).arrive();
  const { world } = stage;
  stage.say({ name: 'PlayerCreate', fields: { guid: stage.me.guid } });
  expect(stage.world).toBe(world);
  stage.say({ name: 'PlayerCreate', fields: { guid: stage.me.guid + 1 } });
  expect([stage.seat.shown.size, stage.seat.problem]).toEqual([
    0,
    expect.stringMatching(/second character/),
  ]);
});

test.each(['near', 'far', 'by a teleport', 'before its land has loaded'])(
  'a run that arrives all at once ends where the server says, %s',
  (how) => {
    const stage = new Stage(practice).arrive();
    const northM = how === 'far' ? 150 : 24;
    const ann = new Prop('player', ANN, land.ground(96, northM));
    stage.say(ann.create());
    if (how === 'before its land has loaded') {
      stage.holds = ({ kind }) => kind === 'collision';
      stage.say(...stage.me.portalTo(PLACES.hub));
      stage.tell(...stage.me.portalTo(land.ground(96, 20)));
    }
    const end = land.ground(96, northM + 4);
    stage.tell(ann.run(2));
    stage.rig.run(0.3);
    stage.tell(ann.run(0), how === 'by a teleport' ? ann.teleportTo(end) : ann.moveTo(end));
    stage.release();
    stage.rig.run(2);
    stage.expectAt(ann, end);
  },
);
