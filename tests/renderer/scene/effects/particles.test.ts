import { expect, test } from 'vitest';
import { QUALITIES } from '../../../../renderer/scene/quality.ts';
import { cellId } from '../../../../shared/space/position.ts';
import { EAST, frameAt, HOME } from '../../../support/record-builders.ts';
import { at } from '../receipts.ts';
import {
  actorOf,
  EMITTER,
  emitterOf,
  ENDLESS,
  exactly,
  fired,
  GUID,
  HERE,
  hook,
  ramp,
  SCRIPT,
  scriptOf,
  spray,
  staticsOf,
  theatre,
} from './theatre.ts';

const fromHere = ({ origin }) =>
  origin.map((m, axis) => Math.round((m - HERE.origin[axis]) * 100) / 100 + 0);

async function emitting(changes, placing = {}) {
  const rig = await theatre([emitterOf(changes)]);
  await rig.enter();
  await rig.cue(fired(spray(placing)));
  return rig;
}

// The owner faces east, so its (x, y, z) is the world's (y, -x, z). Each is 2 s old.
const VECTORS = {
  a: exactly(0.5, 1, 1.5),
  b: exactly(0.1, 0.2, -0.4),
  c: exactly(0, 0, Math.PI / 4),
};
test.each([
  ['Unknown', 0, [0, 0, 0], 'east'],
  ['Still', 1, [0, 0, 0], 'east'],
  ['LocalVelocity', 2, [2, -1, 3], 'east'],
  ['ParabolicLVGA', 3, [2.2, -0.6, 2.2], 'east'],
  ['ParabolicLVGAGR', 4, [2.2, -0.6, 2.2], 'north'],
  ['ParabolicLVLA', 8, [2.4, -1.2, 2.2], 'east'],
  ['ParabolicLVLALR', 9, [2.4, -1.2, 2.2], 'north'],
  ['ParabolicGVGA', 10, [1.2, 2.4, 2.2], 'east'],
  ['ParabolicGVGAGR', 11, [1.2, 2.4, 2.2], 'north'],
  ['GlobalVelocity', 12, [1, 2, 3], 'east'],
])(
  'a particle of the type %s flies and turns in the right axes',
  async (_, particleType, place, facing) => {
    const { pass, motes } = await emitting({ particleType, ...VECTORS });
    await pass(2);
    expect(motes().map(fromHere)).toEqual([place]);
    const [{ rows }] = motes();
    expect([rows[1], rows[5]]).toEqual(facing === 'east' ? [1, 0] : [0, 1]);
  },
);

test('a swarm sways by cosine, sine and cosine, about a path in its owner’s axes', async () => {
  const b = exactly(Math.PI / 2, Math.PI / 4, Math.PI / 6);
  const { pass, motes } = await emitting({
    particleType: 5,
    a: exactly(0, 1, 0),
    b,
    c: exactly(0.5, 2, 3),
  });
  await pass(2);
  expect(motes().map(fromHere)).toEqual([[1.5, 2, 1.5]]);
});

test('an explosion has the speed of a’s x every way that c allows, and rises by a’s z', async () => {
  const burst = { maxParticles: 40, initialParticles: 40, totalParticles: 40 };
  const flight = { a: exactly(1.5, 77, 1), b: exactly(0, 0, -0.25), c: exactly(3, 3, 0) };
  const { pass, motes } = await emitting({ particleType: 6, ...burst, ...flight });
  await pass(2);
  const places = motes().map(fromHere);
  expect(places).toHaveLength(40);
  for (const [x, y, z] of places) expect([Math.hypot(x, y), z]).toEqual([expect.closeTo(3, 1), 1]);
  expect(Math.min(...places.map(([x]) => x)) * Math.max(...places.map(([x]) => x))).toBeLessThan(0);
});

test('an implosion falls in from twice its stretched offset, at the rate of a’s x', async () => {
  const flight = { particleType: 7, a: exactly(Math.PI / 2, 9, 9), c: exactly(2, 3, 1) };
  const { pass, motes } = await emitting(flight, { offset: frameAt(0.25, 1, 0.5) });
  expect(motes().map(fromHere)).toEqual([[4, -1.5, 1]]);
  await pass(2);
  expect(motes().map(fromHere)).toEqual([[0, 0, 0]]);
});

test('particles are born on a ring about the offset’s direction, round a point on a part', async () => {
  const burst = { maxParticles: 30, initialParticles: 30, totalParticles: 30 };
  const offset = { direction: [0, 1, 0], min: 1, max: 2 };
  const { motes } = await emitting({ ...burst, offset }, { part: 1, offset: frameAt(0, 3, 0) });
  expect(motes()).toHaveLength(30);
  for (const [x, y, z] of motes().map(fromHere)) {
    expect(y).toBe(-4);
    expect(Math.abs(Math.hypot(x, z - 2) - 1.5)).toBeLessThan(0.52);
  }
});

test('a particle grows and fades over its life, within retail’s limits, and then all is over', async () => {
  const { pass, motes, effects } = await emitting({
    lifespanS: 4,
    scale: ramp(2, 50),
    translucency: ramp(0.2, 1),
  });
  await pass(1);
  expect(motes().map(({ rows, opacity }) => [rows[10], opacity])).toEqual([[4, 0.6]]);
  await pass(3.1);
  expect([motes(), effects().emitters]).toEqual([[], 0]);
});

test.each([
  [true, [3, 0, 0]],
  [false, [0, 0, 0]],
])(
  'with followsParent %s, a particle is at %j when its owner has moved',
  async (followsParent, place) => {
    const { send, move, pass, motes } = await emitting({ followsParent });
    send(move(GUID, at(103, 110, 1), { snap: true }));
    await pass(1);
    expect(motes().map(fromHere)).toEqual([place]);
  },
);

test('a particle stays where it is in the world when the scene’s origin moves', async () => {
  const { send, move, cue, load, motes, stage } = await theatre([emitterOf()]);
  send(move(1, at(191, 100, 16), { snap: true }));
  await cue({ ...fired(spray()), position: at(190, 110, 17) });
  expect(motes()[0].origin).toEqual([190, 110, 17]);
  send(move(1, at(1, 100, 16, 0, EAST), { snap: true }));
  await load();
  expect(stage.stats().camera.origin).toBe(EAST);
  expect(motes()[0].origin).toEqual([-2, 110, 17]);
});

test.each([
  ['one every 0.1 s', {}, 10],
  ['one a tick at most', { birthRate: 0 }, 30],
  ['no more alive than its most', { maxParticles: 4 }, 4],
  ['no more than its total', { totalParticles: 14 }, 4],
  ['none after its duration', { durationS: 1.65 }, 6],
])('an emitter bears %s, at any frame rate', async (_, changes, alive) => {
  for (const stepS of [0.01, 2.01]) {
    const { pass, motes } = await emitting({ ...ENDLESS, ...changes });
    await pass(2.01, stepS);
    expect(motes()).toHaveLength(alive);
  }
});

test('an emitter by the metre bears along its owner’s path, and not while it stands', async () => {
  const { send, move, pass, motes } = await emitting({
    ...ENDLESS,
    emitterType: 2,
    birthRate: 0.95,
    lifespanS: 9,
  });
  await pass(1);
  expect(motes()).toEqual([]);
  send(move(GUID, at(103, 110, 1), { snap: true }));
  await pass(1);
  expect(motes().map((mote) => fromHere(mote)[0])).toEqual([1, 2, 3]);
});

test('a slot is replaced, blocks, stops or is destroyed, and slot 0 is never any of those', async () => {
  const { cue, pass, motes, effects } = await emitting(ENDLESS, { emitterSlot: 7 });
  const above = { emitterSlot: 7, offset: frameAt(0, 0, 2) };
  const heights = () => [...new Set(motes().map((mote) => fromHere(mote)[2]))];
  await cue(fired(spray(above, 'createBlockingParticle')));
  await pass(0.5);
  expect(heights()).toEqual([0]);
  await cue(fired(spray(above)));
  await pass(0.55);
  expect(heights()).toEqual([2]);
  await cue(fired(hook('stopParticle', { emitterSlot: 7 })));
  await pass(0.3);
  expect(motes()).toHaveLength(5);
  await cue(fired(hook('destroyParticle', { emitterSlot: 7 })));
  expect(motes()).toEqual([]);
  await cue(
    [spray(), spray({}, 'createBlockingParticle'), hook('destroyParticle', { emitterSlot: 0 })].map(
      fired,
    ),
  );
  expect(effects().emitters).toBe(2);
});

const SMOKING = [actorOf({ defaultScript: SCRIPT }), scriptOf(SCRIPT, [0, spray()])];

test('a static’s emitter is full from the first, and is drawn only if it is near and in view', async () => {
  const statics = staticsOf(frameAt(100, 110, 1), frameAt(100, 70, 1), frameAt(100, 185, 1));
  const { effects, motes } = await theatre([...SMOKING, emitterOf(ENDLESS)], [statics]);
  expect(effects()).toMatchObject({ emitters: 3, emittersDrawn: 1 });
  expect(motes().length).toBeGreaterThan(8);
});

test('an emitter in a cell that is out of sight is not drawn, and is up to date when it is', async () => {
  const { cue, pass, motes } = await theatre([emitterOf(ENDLESS)]);
  const buried = { position: { ...HERE, cell: cellId(HOME, 0x101) } };
  await cue([
    { kind: 'unseen', ...buried },
    { ...fired(spray()), ...buried },
  ]);
  await pass(100.01);
  expect(motes()).toEqual([]);
  await cue({ kind: 'unseen' });
  expect(motes()).toHaveLength(10);
});

test('a particle that lives for an hour is there when its emitter is first seen, a minute on', async () => {
  const { cue, pass, motes } = await theatre([emitterOf({ initialParticles: 0, lifespanS: 3600 })]);
  const behind = { position: at(100, 50, 1) };
  await cue([
    { kind: 'unseen', ...behind },
    { ...fired(spray()), ...behind },
  ]);
  await pass(60, 10);
  await cue({ kind: 'unseen' });
  expect(motes()).toHaveLength(1);
});

test('past the preset’s limit, the nearest emitters keep their particles', async () => {
  const crowd = emitterOf({
    maxParticles: 2 ** 30,
    initialParticles: 2 ** 30,
    totalParticles: 512,
  });
  const statics = staticsOf(...[110, 130, 120].map((y) => frameAt(100, y, 1)));
  const { cue, motes } = await theatre([...SMOKING, crowd], [statics]);
  await cue({ kind: 'unseen', position: at(100, 140, 1) });
  const counts = [110, 120, 130, 140].map(
    (y) => motes().filter(({ origin }) => origin[1] === y).length,
  );
  expect(counts).toEqual([512, 512, QUALITIES.low.maxParticles - 1024, 0]);
});

test('a damaged emitter is asked for once, names itself, and stops nothing else', async () => {
  const [broken, meshless] = [EMITTER + 1, EMITTER + 2];
  const { enter, cue, motes, failures, effects } = await theatre([
    emitterOf(),
    emitterOf({ id: broken, lifespanS: NaN }),
    emitterOf({ id: meshless, hardwareGfxObj: 0x01000999 }),
  ]);
  await enter();
  await cue([broken, broken, meshless, EMITTER].map((emitter) => fired(spray({ emitter }))));
  await cue(fired(spray({ emitter: broken })));
  expect([motes().length, effects().emitters]).toEqual([1, 1]);
  expect(failures).toEqual([
    'ParticleEmitter 0x32000002 is damaged (a number is not finite)',
    'GfxObj 0x01000999 is missing',
  ]);
});
