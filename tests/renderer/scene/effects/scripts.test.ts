import { expect, test, vi } from 'vitest';
import { Figure } from '../../../../renderer/scene/entities/figure.ts';
import { IDENTITY } from '../../../../shared/space/frame.ts';
import { cellId } from '../../../../shared/space/position.ts';
import { EAST, frameAt, HAND, HOME, pose } from '../../../support/record-builders.ts';
import { at, UNDRESSED } from '../receipts.ts';
import {
  ACTOR,
  actorOf,
  effect,
  emitterOf,
  ENDLESS,
  fired,
  GUID,
  hook,
  MOTE,
  SCRIPT,
  scriptOf,
  spray,
  staticsOf,
  TABLE,
  tableOf,
  theatre,
} from './theatre.ts';

const [HIDDEN, UNHIDE, EXPLODE] = [0x76, 0x75, 0x05];
const sound = (wave) => hook('sound', { wave });
const call = (script, pauseS = 0) => hook('callScript', { script, pauseS });
const waves = (sounds) => sounds.map(({ wave }) => wave);
/** Script n plays wave n. */
const JINGLES = [1, 2, 3].map((n) => scriptOf(SCRIPT + n, [0, sound(n)]));

test('an effect plays the first script that is strong enough, from its own or its Setup’s table', async () => {
  const tiers: [number, number][] = [
    [0, SCRIPT + 1],
    [0.5, SCRIPT + 2],
    [1, SCRIPT + 3],
  ];
  const { enter, cue, sounds } = await theatre([
    ...JINGLES,
    actorOf({ defaultScriptTable: TABLE }),
    tableOf({ 4: tiers }),
    tableOf({ 4: SCRIPT + 2 }, TABLE + 1),
  ]);
  await enter();
  await cue([...[0, 0.1, 0.5, 0.6, 1.5].map((intensity) => effect(4, intensity)), effect(9)]);
  expect(waves(sounds)).toEqual([1, 2, 2, 3]);
  await enter({ effectTable: TABLE + 1 });
  await cue(effect(4));
  expect(waves(sounds).slice(4)).toEqual([2]);
});

test('scripts play in order of time, and one after another', async () => {
  const slow = scriptOf(SCRIPT, [2, sound(8)], [1, sound(7)]);
  const { cue, pass, sounds } = await theatre([
    slow,
    ...JINGLES,
    tableOf({ 1: SCRIPT, 2: SCRIPT + 2 }),
  ]);
  await cue([effect(1), effect(2)]);
  await pass(1.5);
  expect(waves(sounds)).toEqual([7]);
  await pass(0.6);
  expect(waves(sounds)).toEqual([7, 8, 2]);
});

test('a static’s script that calls itself keeps time, out of view and from its own place', async () => {
  const loop = scriptOf(SCRIPT, [0, sound(1)], [0.5, call(SCRIPT)]);
  const { pass, sounds } = await theatre(
    [loop, actorOf({ defaultScript: SCRIPT })],
    [staticsOf(frameAt(90, 70, 1))],
  );
  await pass(4.2, 0.3);
  expect(sounds).toHaveLength(9);
  expect(sounds[0]).toMatchObject({
    setup: ACTOR,
    position: { cell: cellId(HOME, 1), origin: [90, 70, 1] },
  });
  await pass(1000);
  expect(sounds.length).toBeLessThan(9 + 5);
});

test('a call’s pause is the most that it waits', async () => {
  const { enter, cue, pass, sounds } = await theatre(JINGLES);
  await enter();
  await cue(Array(30).fill(fired(call(SCRIPT + 1, 4))));
  expect(sounds).toEqual([]);
  await pass(2, 0.5);
  expect(sounds.length).toBeGreaterThan(0);
  expect(sounds.length).toBeLessThan(30);
  await pass(2.5, 0.5);
  expect(sounds).toHaveLength(30);
});

test('a loop of calls that takes no time ends, however it branches', async () => {
  const knot = scriptOf(
    SCRIPT,
    [0, sound(1)],
    [0, spray()],
    [0, call(SCRIPT)],
    [0, call(SCRIPT)],
    [0, hook('defaultScript')],
  );
  const { enter, pass, sounds, effects } = await theatre([
    knot,
    emitterOf(),
    tableOf({ 1: SCRIPT }),
    actorOf({ defaultScript: SCRIPT }),
  ]);
  await enter({ effectTable: TABLE, defaultEffect: 1 });
  const played = sounds.length;
  await pass(1, 0.1);
  expect([sounds.length, effects().emitters]).toEqual([played, 64]);
});

test.each([
  [[[NaN, sound(1)]], 'a number is not finite'],
  [[[0, hook('scale', { end: Infinity, durationS: 0 })]], 'a number is not finite'],
  [Array(4097).fill([0, sound(1)]), 'it has more than 4096 hooks'],
])('a damaged script names itself once, and the next still plays', async (steps, fault) => {
  const { cue, sounds, failures } = await theatre([scriptOf(SCRIPT, ...steps), ...JINGLES]);
  await cue([SCRIPT, SCRIPT, SCRIPT + 2].map((script) => fired(call(script))));
  expect([waves(sounds), failures]).toEqual([
    [2],
    [`PhysicsScript 0x33000001 is damaged (${fault})`],
  ]);
});

test('the default effect waits for a hook, which may name the part that holds its owner', async () => {
  const { enter, cue, sounds } = await theatre([
    ...JINGLES,
    tableOf({ 1: SCRIPT + 1, 2: SCRIPT + 2 }),
  ]);
  await enter({ effectTable: TABLE, defaultEffect: 1 });
  await enter(
    { effectTable: TABLE, defaultEffect: 2 },
    { site: { kind: 'held', parent: GUID, location: HAND } },
    3,
  );
  await cue(fired(hook('defaultScriptPart', { part: 0 })));
  expect(sounds).toEqual([]);
  await cue(fired(hook('defaultScriptPart', { part: 1 })));
  await cue([hook('defaultScript'), sound(9)].map(fired));
  expect(waves(sounds)).toEqual([2, 1]);
});

test.each([
  ['transparent', 'opacity', [0.7, 0.7], [0.4, 0.4]],
  ['transparentPart', 'opacity', [1, 0.7], [1, 0.4]],
  ['luminous', 'luminosity', [0.3, 0.3], [0.6, 0.6]],
  ['luminousPart', 'luminosity', [0, 0.3], [0, 0.6]],
  ['diffuse', 'diffuse', [0.3, 0.3], [0.6, 0.6]],
  ['diffusePart', 'diffuse', [1, 0.3], [1, 0.6]],
])(
  'the %s hook ramps %s, and its end outlasts a change of clothes',
  async (name, trait, early, late) => {
    const { enter, cue, pass, limbs, stage } = await theatre([]);
    const { data } = stage.workshop.list.parts;
    const read = () =>
      limbs().map((limb) => limb[trait] ?? Math.round(data[limb.part * 4 + 18] * 100) / 100);
    await enter();
    await cue(
      fired(
        hook(name, {
          start: 0.2,
          end: 0.6,
          durationS: 4,
          ...(name.endsWith('Part') && { part: 1 }),
        }),
      ),
    );
    await pass(1);
    expect(read()).toEqual(early);
    await pass(9);
    await enter({ dressing: { ...UNDRESSED, palette: 1 } });
    expect(read()).toEqual(late);
  },
);

test('a fade takes what is held with it, and never makes a ghost solid', async () => {
  const { enter, cue, limbs } = await theatre([]);
  const fade = (end) => fired(hook('transparent', { start: 0, end, durationS: 0 }));
  await enter({ translucency: 0.5 });
  await enter({}, { site: { kind: 'held', parent: GUID, location: HAND } }, 3);
  await cue(fade(0.75));
  expect(limbs().map(({ opacity }) => opacity)).toEqual([0.25, 0.25, 0.25, 0.25]);
  await cue(fade(0));
  expect(limbs().map(({ opacity }) => opacity)).toEqual([0.5, 0.5, 1, 1]);
});

test('a script turns its owner’s light off and on, whatever its receipt says', async () => {
  const light = {
    frame: frameAt(0, 0, 1),
    color: 0xffff0000,
    intensity: 1,
    falloffM: 5,
    coneAngle: 0,
  };
  const { enter, cue, pass } = await theatre([actorOf({ lights: new Map([[0, light]]) })]);
  const shine = vi.spyOn(Figure.prototype, 'shine');
  const lamps = async () => {
    shine.mockClear();
    await pass(0.1);
    return Math.max(0, ...shine.mock.calls.map(([, lit]) => lit.size));
  };
  const switched = async (lit) => (await cue(fired(hook('setLight', { lit }))), lamps());
  await enter({}, { lit: true });
  expect([await lamps(), await switched(false)]).toEqual([1, 0]);
  await enter({}, { lit: false });
  expect(await switched(true)).toBe(1);
  shine.mockRestore();
});

test('a script scrolls, resizes, replaces a part, and hides and shows', async () => {
  const script = scriptOf(
    SCRIPT,
    [0, hook('textureVelocity', { uSpeed: 0.01, vSpeed: 0 })],
    [0, hook('textureVelocityPart', { part: 1, uSpeed: 0, vSpeed: -0.02 })],
    [0, hook('scale', { end: 4, durationS: 4 })],
    [2, hook('replacePart', { replacement: { part: 1, gfxObj: MOTE, wide: true } })],
    [5, hook('noDraw', { noDraw: true })],
    [6, hook('noDraw', { noDraw: false })],
  );
  const { enter, pass, load, limbs, motes } = await theatre([
    script,
    actorOf({ defaultScript: SCRIPT }),
  ]);
  await enter({ scale: 2 });
  const before = limbs();
  await pass(1);
  const crept = limbs().map(({ scrollU, scrollV }, n) => [
    scrollU - before[n].scrollU,
    scrollV - before[n].scrollV,
  ]);
  expect(crept).toEqual([
    [expect.closeTo(0.01), 0],
    [0, expect.closeTo(-0.02)],
  ]);
  expect(limbs()[0].rows[10]).toBe(2.5);
  await pass(3.5);
  await load();
  expect([limbs().length, motes()[0].origin]).toEqual([1, [100, 106, 9]]);
  await pass(1);
  expect([...limbs(), ...motes()]).toEqual([]);
  await pass(1);
  expect(limbs()).toHaveLength(1);
});

test('a static’s own animation fires its forward hooks once a pass, and an omega turns it each tick', async () => {
  const frames = [
    [hook('setOmega', { omega: [0, 0, Math.PI / 60] })],
    [sound(1)],
    [{ ...sound(2), direction: -1 }],
  ];
  const keyframes = Array.from({ length: 15 }, (_, n) => ({
    ...pose(IDENTITY, frameAt(3, 0, 0)),
    hooks: frames[n] ?? [],
  }));
  const animation = { id: 0x03000100, flags: 2, partCount: 2, frameCount: 15, keyframes };
  const { pass, sounds, limbs } = await theatre(
    [animation, actorOf({ defaultAnimation: animation.id })],
    [staticsOf(frameAt(100, 120, 1))],
  );
  sounds.length = 0;
  await pass(1, 0.1);
  expect(waves(sounds)).toEqual([1, 1]);
  expect(limbs()[1].origin).toEqual([100, 123, 1]);
});

const COMING_AND_GOING = [
  emitterOf({ ...ENDLESS, followsParent: true }),
  scriptOf(SCRIPT, [0, spray({ part: 1, emitterSlot: 1 })]),
  scriptOf(SCRIPT + 1, [0, hook('stopParticle', { emitterSlot: 1 })]),
  tableOf({ [HIDDEN]: SCRIPT, [UNHIDE]: SCRIPT + 1, [EXPLODE]: SCRIPT }),
];

test('the hidden effect shows on the limbs of someone who is not drawn, follows them, and ends', async () => {
  const { cue, enter, pass, motes, effects } = await theatre(COMING_AND_GOING);
  await cue([effect(HIDDEN), { kind: 'unseen' }]);
  await pass(60);
  expect(motes()[0].origin).toEqual([100, 109, 3]);
  await cue({ kind: 'unseen', position: at(102, 115, 0) });
  expect(motes()[0].origin).toEqual([103, 115, 2]);
  await enter({ effectTable: TABLE });
  await cue(effect(UNHIDE));
  expect(motes().length).toBeGreaterThan(5);
  await pass(1.1);
  expect(effects().emitters).toBe(0);
});

test.each([
  ['is gone', [{ kind: 'unseen' }], [{ kind: 'gone' }], 0.1],
  ['is never heard of again', [], [], 6],
])('nothing is left of an effect on an entity that %s', async (_, first, last, afterS) => {
  const { cue, pass, motes, effects, counts } = await theatre(COMING_AND_GOING);
  const before = counts();
  await cue([effect(HIDDEN), ...first]);
  await pass(1);
  expect(motes()).not.toEqual([]);
  await cue(last);
  await pass(afterS);
  expect([motes(), effects().performers, counts()]).toEqual([[], 0, before]);
});

test('a bolt’s explosion plays when it has been withdrawn', async () => {
  const { enter, cue, withdraw, pass, motes, limbs } = await theatre(COMING_AND_GOING);
  await enter({ effectTable: TABLE });
  await cue([effect(EXPLODE), { kind: 'unseen' }], withdraw(GUID));
  await pass(0.5);
  expect([limbs().length, motes().length]).toEqual([0, 5]);
});

test('a default script plays once for each stay, and goes with its entity or landblock', async () => {
  const { enter, send, withdraw, load, effects, counts, stage } = await theatre(
    [emitterOf(ENDLESS), scriptOf(SCRIPT, [0, spray()]), actorOf({ defaultScript: SCRIPT })],
    [{ ...staticsOf(frameAt(1, 100, 1)), id: cellId(EAST, 0xfffe) }],
  );
  const leave = async (receipt) => (send(receipt), load());
  expect(effects().emitters).toBe(1);
  stage.setLandblocks([HOME]);
  await load();
  const before = counts();
  expect(effects().performers).toBe(0);
  for (const incarnation of [1, 1, 2]) {
    await enter({}, { incarnation });
    await enter({}, { incarnation, name: 'Renamed' });
    expect(effects().emitters).toBe(1);
    await leave(withdraw(GUID, { incarnation }));
    expect([effects().performers, counts()]).toEqual([0, before]);
  }
});
