import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { PLACEHOLDER_FINISH, placementPose } from '../../../shared/assets/index.ts';
import { gfxObjOf, ID, polygonOf, surfaceOf, textureOf } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

const meshOf = (polygons, ...more) =>
  tinyWorld({ portal: [gfxObjOf(ID.flag, polygons), ...more] }).bake({ kind: 'mesh', id: ID.flag });

/** For each triangle, the way that it faces by its winding, and by its first normal. */
function facings({ positions, normals, indices }) {
  const at = (floats, corner) => floats.slice(indices[corner] * 3, indices[corner] * 3 + 3);
  return Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const [a, b, c] = [0, 1, 2].map((corner) => at(positions, triangle * 3 + corner));
    const wound = vec3.cross([0, 0, 0], vec3.sub(b, b, a), vec3.sub(c, c, a));
    return [Math.sign(wound[1]), at(normals, triangle * 3)[1]];
  });
}

describe('meshes', () => {
  test('a polygon faces the side from which its corners run anticlockwise', () => {
    const [section] = meshOf([polygonOf()]).sections;
    expect(facings(section)).toEqual([
      [-1, -1],
      [-1, -1],
    ]);
  });

  test('texture coordinates are not flipped, and each corner picks its own pair', () => {
    const [{ uvs }] = meshOf([polygonOf({ frontUvIndices: [0, 1, 0, 0] })]).sections;
    expect([...uvs]).toEqual([0, 1, 3, 0.5, 1, 0, 0, 0]);
  });

  test('a two-sided polygon gets a back in the same surface', () => {
    const { sections } = meshOf([polygonOf({ sides: 1 })]);
    expect(sections.map(facings)).toEqual([
      [
        [-1, -1],
        [-1, -1],
        [1, 1],
        [1, 1],
      ],
    ]);
  });

  test('a distinct back has its own surface and coordinates', () => {
    const back = { sides: 2, backSurface: 1, backUvIndices: [1, 1, 1, 1] };
    const [, section] = meshOf([polygonOf(back)]).sections;
    expect(section.finish.paint).toEqual({ kind: 'colour', colour: [1, 0.2, 0] });
    expect(facings(section)[0]).toEqual([1, 1]);
    expect([...section.uvs]).toEqual([0, 0.5, 3, 0.5, 3, 0, 0, 0]);
  });

  test('a model keeps its polygons that have no texture coordinates', () => {
    const plain = polygonOf({ stippling: 0x4, frontUvIndices: undefined, frontSurface: 1 });
    expect(meshOf([plain]).sections[0].indices).toHaveLength(6);
  });

  test.each([
    [{}, false],
    [{ stippling: 0x1 }, true],
    [{ frontUvIndices: [1, 1, 1, 1] }, true],
  ])('with %o, repeating is %s', (changes, repeats) => {
    expect(meshOf([polygonOf(changes)]).sections[0].finish.paint).toMatchObject({ repeats });
  });

  test.each([
    [{ flags: 0x2 }, { blend: 'opaque', opacity: 1, paint: { clipMap: false } }],
    [{ flags: 0x104 }, { blend: 'opaque', paint: { clipMap: true } }],
    [{ flags: 0x102 }, { blend: 'alpha', opacity: 1 }],
    [
      { flags: 0x2, translucency: 0.25 },
      { blend: 'alpha', opacity: 0.75 },
    ],
    [
      { flags: 0x10102, luminosity: 0.5 },
      { blend: 'additive', luminosity: 0.5 },
    ],
  ])('surface %o', (changes, finish) => {
    const surface = {
      id: ID.clothSurface,
      ...surfaceOf({ texture: ID.cloth, palette: 0, ...changes }),
    };
    expect(meshOf([polygonOf()], surface).sections[0].finish).toMatchObject(finish);
  });

  test('a wholly see-through surface is left out', () => {
    const clear = { id: ID.clothSurface, ...surfaceOf({ flags: 0x11, color: 0, translucency: 1 }) };
    expect(meshOf([polygonOf()], clear)).toEqual({ sections: [], centre: [0, 0, 0], radiusM: 0 });
  });

  test('the nearest level of detail is drawn, and a marker with none is not', () => {
    const withLevels = (...levels) =>
      tinyWorld({
        portal: [
          gfxObjOf(ID.flag, undefined, { flags: 0xa, degradeInfo: 0x11000001 }),
          {
            id: 0x11000001,
            levels: levels.map(([gfxObj, idealDistanceM]) => ({
              gfxObj,
              mode: 1,
              minDistanceM: 0,
              idealDistanceM,
              maxDistanceM: 0,
            })),
          },
        ],
      }).bake({ kind: 'mesh', id: ID.flag }).sections;
    expect(withLevels([ID.wall, 5], [ID.flag, 20])[0].finish.paint.kind).toBe('colour');
    expect(withLevels([ID.flag, 0], [0, 1e38])).toEqual([]);
  });

  test('a damaged surface costs one placeholder and one fault', () => {
    const world = tinyWorld({
      portal: [
        gfxObjOf(ID.flag, [polygonOf(), polygonOf({ frontSurface: 1 }), polygonOf()]),
        { id: ID.clothSurface, bytes: Uint8Array.of(2, 0) },
      ],
    });
    const { sections } = world.bake({ kind: 'mesh', id: ID.flag });
    expect(sections.map(({ finish }) => finish === PLACEHOLDER_FINISH)).toEqual([true, false]);
    expect(world.faults()).toEqual([expect.stringMatching(/^Surface 0x08000001 is damaged/)]);
  });

  test('a missing vertex, a missing record and a record of another kind are each named', () => {
    expect(() => meshOf([polygonOf({ vertexIds: [0, 1, 2, 9] })])).toThrow(
      'GfxObj 0x01000001 is damaged (it has no usable vertex 9)',
    );
    const { bake } = tinyWorld();
    expect(() => bake({ kind: 'model', id: 0x02000999 })).toThrow('Setup 0x02000999 is missing');
    expect(() => bake({ kind: 'mesh', id: ID.puppet })).toThrow('0x02000001 is the wrong kind');
  });
});

describe('models and motion', () => {
  test("a part's frame is not measured from its parent, and an unknown placement is the default", () => {
    const model = tinyWorld().bake({ kind: 'model', id: ID.puppet });
    expect(model.parts[1]).toEqual({ gfxObj: ID.flag, scale: [2, 3, 4] });
    expect(placementPose(model, 101)[1].origin).toEqual([1, 0, 1]);
    expect(placementPose(model, 52)[1].origin).toEqual([0, 0, 9]);
  });

  test('a motion table has its clips cut to their animations, and its spins turned clockwise', () => {
    const set = tinyWorld().bake({ kind: 'motion', table: ID.motions });
    expect(set.cycles.get(0x003d0007)).toMatchObject({
      clips: [{ animation: ID.stride, lowFrame: 0, highFrame: 2 }],
      velocity: [0, 4, 0],
      turnDegPerS: 0,
    });
    expect(set.modifiers.get(0x0d).turnDegPerS).toBeCloseTo(85.94);
  });
});

describe('textures', () => {
  const request = {
    kind: 'texture',
    id: ID.cloth,
    clipMap: false,
    palette: 0,
    subPalettes: [],
  } as const;
  const channel = ({ rgba }, offset) => [...rgba].filter((_, at) => at % 4 === offset);

  test('a missing sharpest image gives way to the next, with its rows in order', () => {
    const texture = tinyWorld().bake(request);
    expect(texture).toMatchObject({ width: 3, height: 2, palette: ID.palette });
    expect(channel(texture, 2)).toEqual([7, 8, 15, 16, 23, 24]);
  });

  test('a sub-palette replaces its own range, from the same positions', () => {
    const subPalettes = [{ palette: ID.dye, offset: 16, count: 8 }];
    const texture = tinyWorld().bake({ ...request, palette: ID.palette, subPalettes });
    expect(channel(texture, 0)).toEqual([10, 10, 10, 200, 200, 10]);
    expect(channel(texture, 2)).toEqual([7, 8, 15, 16, 23, 24]);
  });

  test('a missing dye leaves its range as it was', () => {
    const world = tinyWorld();
    const subPalettes = [{ palette: 0x04000099, offset: 0, count: 2048 }];
    expect(world.bake({ ...request, subPalettes })).toEqual(world.bake(request));
    expect(world.faults()).toEqual(['Palette 0x04000099 is missing']);
  });

  test('a clip map cuts out the first eight colours, and leaves no black behind', () => {
    const texture = tinyWorld().bake({ ...request, clipMap: true });
    expect(channel(texture, 3)).toEqual([0, 255, 255, 255, 255, 255]);
    expect(channel(texture, 0)[0]).toBe(10);
  });

  test('a texture with no image at all fails by name', () => {
    const world = tinyWorld({ portal: [textureOf(ID.cloth, 0x0600ffff)] });
    expect(() => world.bake(request)).toThrow('SurfaceTexture 0x05000001 is missing');
  });
});
