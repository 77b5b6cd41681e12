// The records that are there to use every feature of the format, read back from the DAT files.

import { beforeAll, describe, expect, test } from 'vitest';
import { openRequiredDat } from '../../../../dat-cache/container/dat-folder.ts';
import {
  GEAR,
  GHOST,
  LIFESTONE,
  MOTION_S,
  PERSON,
  PLACEMENT,
  PORTALS,
  roomSight,
  TARGET,
} from '../../../../main/practice/world/content.ts';
import { decode, type Codec } from '../../../../shared/codec/index.ts';
import { hex } from '../../../../shared/hex.ts';
import { MOTION, STANCE } from '../../../../shared/motion-commands.ts';
import * as records from '../../../../shared/records/index.ts';
import {
  add,
  composeFrames,
  dot,
  rotate,
  type Frame,
  type Vec3,
} from '../../../../shared/space/frame.ts';
import { usePractice } from '../../../support/practice.ts';

const { HOOK, SURFACE_FLAG, unpackFrames } = records;
const [AIM_LEVEL, RELOAD] = [0x4000001e, 0x40000016];

const practice = usePractice();
const byCodec = new Map<Codec<unknown>, Map<number, unknown>>();

beforeAll(() => {
  for (const kind of ['portal', 'cell'] as const) {
    const file = openRequiredDat(practice.datDir, kind);
    for (const entry of file.entries()) {
      const { codec } = records.recordKind(kind, entry.id);
      if (!byCodec.has(codec)) byCodec.set(codec, new Map());
      byCodec.get(codec).set(entry.id, decode(codec, file.readEntry(entry)));
    }
    file.close();
  }
});

const all = <T>(codec: Codec<T>) => [...byCodec.get(codec).values()] as T[];

function need<T>(codec: Codec<T>, id: number) {
  if (!byCodec.get(codec).has(id)) throw new Error(`${hex(id)} is missing`);
  return byCodec.get(codec).get(id) as T;
}

const hooksOf = (script: number) =>
  need(records.physicsScript, script).steps.map(({ hook }) => hook);
const surfacesOf = (mesh: number) =>
  need(records.gfxObj, mesh).surfaces.map((id) => need(records.surface, id));
const imageOf = ({ texture }: records.Surface) =>
  texture && need(records.renderSurface, need(records.surfaceTexture, texture).images[0]);

function link(stance: number, from: number, to: number) {
  const { links } = need(records.motionTable, PERSON.motionTable);
  return need(
    records.animation,
    links.get(records.motionKey(stance, from)).get(to).clips[0].animation,
  );
}

function pointsOf(model: number, placement: number, at?: Frame): Vec3[] {
  const { parts, placements } = need(records.setup, model);
  const [own] = unpackFrames(placements.get(placement).partFrames);
  const { origin, rotation } = at ? composeFrames(at, own) : own;
  const { positions } = need(records.gfxObj, parts[0]).vertices;
  return Array.from({ length: positions.length / 3 }, (_, n) =>
    add(origin, rotate([positions[n * 3], positions[n * 3 + 1], positions[n * 3 + 2]], rotation)),
  );
}

/** In the bearer's space, at the end of a motion. */
function held({ setup, location, placement }, motion): Vec3[] {
  const { part, frame } = need(records.setup, PERSON.setup).holdingLocations.get(location);
  const pose = unpackFrames(motion.keyframes.at(-1).partFrames);
  return pointsOf(setup, placement, composeFrames(pose[part], frame));
}

function span(points: Vec3[], way: Vec3) {
  const along = points.map((point) => dot(point, way));
  return {
    low: Math.min(...along),
    high: Math.max(...along),
    size: Math.max(...along) - Math.min(...along),
  };
}

describe('gear', () => {
  test('on guard, the sword is up on the right and the shield faces ahead on the left', () => {
    const guard = link(STANCE.nonCombat, MOTION.ready, STANCE.swordAndShield);
    const [sword, shield] = [held(GEAR.sword, guard), held(GEAR.shield, guard)];
    expect(span(sword, [1, 0, 0]).low).toBeGreaterThan(0.1);
    expect(span(sword, [0, 0, 1]).high).toBeGreaterThan(1.6);
    expect(span(shield, [1, 0, 0]).low).toBeLessThan(-0.35);
    expect(span(shield, [0, 0, 1]).size).toBeGreaterThan(0.6);
    expect(span(shield, [0, 1, 0]).low).toBeGreaterThan(0);
  });

  test.each([
    [0, AIM_LEVEL],
    [45, AIM_LEVEL + 3],
    [-30, AIM_LEVEL + 8],
  ])('aimed at %i°, the arrow lies along that line and across the bow', (pitchDeg, command) => {
    const aim = link(STANCE.bow, MOTION.ready, command);
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((pitchDeg * Math.PI) / 180));
    const [ahead, across]: Vec3[] = [
      [0, cos, sin],
      [0, -sin, cos],
    ];
    const [arrow, bow] = [held(GEAR.arrow, aim), held(GEAR.bow, aim)];
    expect(span(arrow, across).size).toBeLessThan(0.12);
    expect(span(arrow, ahead).high).toBeGreaterThan(span(bow, ahead).high);
    expect(span(bow, across).size).toBeGreaterThan(1.35);
  });

  test.each([
    ['an arrow', GEAR.arrow, PLACEMENT.missileFlight],
    ['a bolt', GEAR.bolt, PLACEMENT.default],
  ])('%s flies head first, with a sphere at its head', (_, { setup, radiusM }, placement) => {
    const { low, high } = span(pointsOf(setup, placement), [0, 1, 0]);
    expect(low).toBeLessThan(-0.5);
    expect(high).toBeLessThan(0.2);
    expect(need(records.setup, setup).spheres).toEqual([
      { center: [0, 0, 0], radius: expect.closeTo(radiusM) },
    ]);
  });
});

test.each([
  [MOTION_S.logOut, STANCE.nonCombat, MOTION.ready, MOTION.logOut],
  [MOTION_S.lifestoneRecall, STANCE.sword, MOTION.ready, MOTION.lifestoneRecall],
  [MOTION_S.dead, STANCE.bow, MOTION.ready, MOTION.dead],
  [MOTION_S.stanceChange, STANCE.nonCombat, MOTION.ready, STANCE.bow],
  [MOTION_S.aim, STANCE.bow, MOTION.ready, AIM_LEVEL],
  [MOTION_S.reload, STANCE.bow, AIM_LEVEL, RELOAD],
  [MOTION_S.reloadToReady, STANCE.bow, RELOAD, MOTION.ready],
])('a motion that servers time at %f s lasts that long', (seconds, stance, from, to) => {
  expect(link(stance, from, to).frameCount / 30).toBeCloseTo(seconds);
});

test('everything that a server places has a shape to collide with', () => {
  for (const { setup } of [...PORTALS, LIFESTONE, TARGET, GHOST]) {
    const { spheres, cylinders } = need(records.setup, setup);
    expect([...spheres, ...cylinders], hex(setup)).not.toEqual([]);
  }
});

test('servers are told the same sight lines as the cell records hold', () => {
  for (const { id, flags, visibleCells } of all(records.envCell)) {
    const { seenOutside, visibleCells: told } = roomSight(id);
    expect([seenOutside, told.join()]).toEqual([
      !!(flags & records.ENV_CELL_FLAG.seenOutside),
      visibleCells.map((low) => id - (id & 0xffff) + low).join(),
    ]);
  }
  expect(roomSight(0x00070400)).toBeUndefined();
});

describe('surfaces', () => {
  const has = (flag: number) => (surface) => (surface.flags & flag) === flag;
  test.each([
    ['solid', (surface) => surface.flags === SURFACE_FLAG.solid],
    ['paletted', (surface) => imageOf(surface)?.palette === PERSON.basePalette],
    [
      'a clip map by alpha',
      (surface) => has(SURFACE_FLAG.clipMap)(surface) && !imageOf(surface).palette,
    ],
    [
      'a clip map by palette',
      (surface) => has(SURFACE_FLAG.clipMap)(surface) && imageOf(surface).palette,
    ],
    [
      'translucent',
      (surface) => has(SURFACE_FLAG.translucent)(surface) && surface.translucency < 1,
    ],
    ['additive', has(SURFACE_FLAG.additive)],
    ['luminous', (surface) => surface.luminosity === 1],
  ])('some mesh has one that is %s', (_, isOfKind) => {
    expect(
      all(records.gfxObj)
        .flatMap(({ id }) => surfacesOf(id))
        .some(isOfKind),
    ).toBe(true);
  });

  test('polygons have one side, two alike and two that differ', () => {
    const sides = all(records.gfxObj).flatMap(({ polygons }) =>
      [...polygons.values()].map(({ sides }) => sides),
    );
    expect(new Set(sides)).toEqual(new Set(Object.values(records.SIDES)));
  });

  test('whatever scrolls has pictures that repeat', () => {
    const scrolled = all(records.setup).flatMap(({ parts, defaultScript }) =>
      (defaultScript ? hooksOf(defaultScript) : []).flatMap((hook) =>
        'uSpeed' in hook ? { type: hook.type, mesh: parts['part' in hook ? hook.part : 0] } : [],
      ),
    );
    expect(new Set(scrolled.map(({ type }) => type))).toEqual(
      new Set([HOOK.textureVelocity, HOOK.textureVelocityPart]),
    );
    for (const { mesh } of scrolled) {
      expect(
        [...need(records.gfxObj, mesh).polygons.values()].every(({ stippling }) => stippling & 1),
      ).toBe(true);
      expect(surfacesOf(mesh).every(imageOf)).toBe(true);
    }
  });

  test("the ghost's robe is luminous and blended, and never touches the floor", () => {
    expect(surfacesOf(need(records.setup, GHOST.setup).parts[0])).toMatchObject([
      { flags: SURFACE_FLAG.image | SURFACE_FLAG.alpha, luminosity: 1 },
    ]);
    expect(span(pointsOf(GHOST.setup, PLACEMENT.default), [0, 0, 1]).low).toBeGreaterThan(0.1);
  });
});

test('distant levels start with the mesh itself, get simpler and further, and end in nothing', () => {
  const modes = new Set<number>();
  for (const mesh of all(records.gfxObj).filter(({ degradeInfo }) => degradeInfo)) {
    const { levels } = need(records.degradeInfo, mesh.degradeInfo);
    expect([levels[0].gfxObj, levels.at(-1).gfxObj]).toEqual([mesh.id, 0]);
    const sizes = levels.map(({ gfxObj }) => gfxObj && need(records.gfxObj, gfxObj).polygons.size);
    for (const [n, level] of levels.slice(1).entries()) {
      expect(level.idealDistanceM).toBeGreaterThan(levels[n].idealDistanceM);
      expect(sizes[n + 1]).toBeLessThan(sizes[n]);
    }
    for (const { mode } of levels) modes.add(mode);
  }
  expect(modes).toEqual(new Set([1, 2, 4, 5]));
});

describe('effects', () => {
  const played = (model: number, effect: number, intensity = 1) => {
    const { effects } = need(
      records.physicsScriptTable,
      need(records.setup, model).defaultScriptTable,
    );
    return hooksOf(effects.get(effect).find((entry) => intensity <= entry.intensity).script);
  };
  const emittersOf = (hooks) =>
    hooks.flatMap((hook) =>
      hook.type === HOOK.createParticle ? need(records.particleEmitter, hook.emitter) : [],
    );
  const isEndless = ({ totalParticles, durationS }) => totalParticles === 0 && durationS === 0;

  test('every hook names a record that exists, and every particle faces the viewer', () => {
    const hooks = [
      ...all(records.physicsScript).flatMap(({ id }) => hooksOf(id)),
      ...all(records.animation).flatMap(({ keyframes }) => keyframes.flatMap(({ hooks }) => hooks)),
    ];
    for (const hook of hooks) if ('script' in hook) need(records.physicsScript, hook.script);
    expect(new Set(emittersOf(hooks)).size).toBe(all(records.particleEmitter).length);
    for (const { hardwareGfxObj } of emittersOf(hooks)) {
      const { degradeInfo } = need(records.gfxObj, hardwareGfxObj);
      expect(need(records.degradeInfo, degradeInfo).levels[0].mode).toBe(2);
    }
  });

  test("every sound in the person's motions is in the person's sound table", () => {
    const { cycles, links } = need(records.motionTable, PERSON.motionTable);
    const sounds = [cycles, ...links.values()]
      .flatMap((motions) => [...motions.values()].flatMap(({ clips }) => clips))
      .flatMap(({ animation }) => need(records.animation, animation).keyframes)
      .flatMap(({ hooks }) => hooks.flatMap((hook) => ('sound' in hook ? hook.sound : [])));
    const table = need(records.soundTable, need(records.setup, PERSON.setup).defaultSoundTable);
    expect(new Set(sounds).size).toBeGreaterThan(8);
    expect([...new Set(sounds)].filter((sound) => !table.sounds.entries.has(sound))).toEqual([]);
  });

  test('portals, lifestones and bolts sparkle for as long as they exist', () => {
    for (const { setup } of [...PORTALS, LIFESTONE, GEAR.bolt]) {
      const emitters = emittersOf(hooksOf(need(records.setup, setup).defaultScript));
      expect(new Set(emitters.map(isEndless))).toEqual(new Set([true]));
    }
  });

  test.each([PERSON, GHOST])(
    'un-hiding stops what being hidden started, and undoes the fade',
    ({ setup }) => {
      const [started] = played(setup, 0x76);
      expect(started.emitterSlot).toBeGreaterThan(0);
      expect(played(setup, 0x75)).toEqual(
        expect.arrayContaining([
          expect.objectContaining({ type: HOOK.stopParticle, emitterSlot: started.emitterSlot }),
          expect.objectContaining({ type: HOOK.transparent, end: 0 }),
        ]),
      );
    },
  );

  test('all other effects end by themselves', () => {
    const once = all(records.physicsScriptTable)
      .flatMap(({ effects }) =>
        [...effects].flatMap(([effect, entries]) => (effect === 0x76 ? [] : entries)),
      )
      .flatMap(({ script }) => emittersOf(hooksOf(script)));
    expect(once.length).toBeGreaterThan(10);
    expect(once.filter(isEndless)).toEqual([]);
  });

  test('a stronger bolt makes a bigger explosion', () => {
    const size = (intensity: number) => emittersOf(played(GEAR.bolt.setup, 0x05, intensity)).length;
    expect(size(0)).toBeGreaterThan(0);
    expect(size(1)).toBeGreaterThan(size(0));
  });
});
