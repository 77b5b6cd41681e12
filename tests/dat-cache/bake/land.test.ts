import { describe, expect, test } from 'vitest';
import { paintCell } from '../../../dat-cache/bake/cell-paint.ts';
import { paintBoxOf } from '../../../dat-cache/bake/paint-box.ts';
import { rotationOf } from '../../../dat-cache/bake/scenery.ts';
import { NODE, solidMesh, solidNode } from '../../../shared/assets/solid-mesh.ts';
import { decode } from '../../../shared/codec/index.ts';
import { rotate } from '../../../shared/space/frame.ts';
import { cellId } from '../../../shared/space/position.ts';
import { packTerrain, vertexIndex } from '../../../shared/terrain/surface.ts';
import { CELL_CORNERS, maskUv } from '../../../shared/terrain/texturing.ts';
import { EAST, HOME, ID, landBlockOf, REGION } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';

describe('cell paint', () => {
  const box = paintBoxOf(REGION.landSurface);
  const paint = (types, roads = [0, 0, 0, 0], using = box) =>
    paintCell(
      using,
      types.map((type, corner) => ({ type, road: roads[corner], sceneSlot: 0 })),
    );
  const stencils = [...box.corners, ...box.sides, ...box.roads];
  /** The corners of the cell that fall on a marked corner of the mask's picture. */
  const covered = ({ layer, turns }) =>
    ['SW', 'SE', 'NE', 'NW']
      .filter((_, corner) => {
        const [east, north] = CELL_CORNERS[corner];
        const bit = ['0,1', '1,1', '1,0', '0,0'].indexOf(maskUv(east, north, turns).join());
        return stencils[layer].code & (1 << bit);
      })
      .join(' ');

  test('a turn moves texture coordinates as it does in ACViewer and WorldBuilder', () => {
    expect([0, 1, 2, 3].map((turns) => maskUv(0.25, 0.125, turns))).toEqual([
      [0.25, 0.875],
      [0.125, 0.25],
      [0.75, 0.125],
      [0.875, 0.75],
    ]);
  });

  test.each([
    [[5, 5, 5, 5], 3, []],
    [[0, 5, 0, 0], 0, [[3, 'SE']]],
    [[7, 0, 0, 0], 0, [[4, 'SW']]],
    [[0, 5, 5, 0], 0, [[3, 'SE NE']]],
    [[5, 5, 0, 0], 3, [[0, 'NE NW']]],
    [
      [0, 5, 0, 5],
      0,
      [
        [3, 'SE'],
        [3, 'NW'],
      ],
    ],
    [
      [5, 0, 0, 7],
      0,
      [
        [3, 'SW'],
        [4, 'NW'],
      ],
    ],
    [
      [0, 5, 7, 18],
      0,
      [
        [3, 'SE'],
        [4, 'NE'],
        [2, 'NW'],
      ],
    ],
    [[30, 30, 30, 30], 0, []],
  ])('corners %j', (types, base, overlays) => {
    const cell = paint(types);
    expect(cell.base).toBe(base);
    expect(cell.overlays.map(({ texture, mask }) => [texture, covered(mask)])).toEqual(overlays);
  });

  test.each([
    [[0, 0, 2, 0], ['NE']],
    [[1, 1, 0, 0], ['SW SE']],
    [[1, 0, 1, 0], ['SW NE']],
    [
      [1, 1, 0, 1],
      ['SW NW', 'SW SE'],
    ],
  ])('roads %j', (roads, masks) => {
    const { road } = paint([0, 0, 0, 0], roads);
    expect([road.texture, road.masks.map(covered)]).toEqual([1, masks]);
  });

  test('a cell with road at every corner is all road', () => {
    expect(paint([0, 5, 7, 0], [1, 1, 1, 1])).toEqual({ base: 1, overlays: [], road: undefined });
  });

  test("masks are chosen by retail's hash of the corners", () => {
    const corners = [0, 1, 2, 3].map((layer) => ({ layer, code: 8, texture: 0 }));
    for (let type = 1; type < 32; type++) {
      const code = (1n << 28n) | (2n << 26n) | (BigInt(type) << 10n);
      const expected = Number(((code * 1379576222n - 1372186442n) % 2n ** 32n) >> 30n);
      const cell = paint([0, type, 0, 0], [2, 0, 0, 0], { ...box, corners });
      expect(cell.overlays[0].mask.layer).toBe(expected);
    }
  });
});

describe('landblocks', () => {
  test("a vertex's terrain reaches the four cells around it, and heights come from the table", () => {
    const word = (vertex) =>
      packTerrain({ type: vertex === vertexIndex(2, 5) ? 5 : 0, road: 0, sceneSlot: 0 });
    const view = tinyWorld({ cell: [landBlockOf(HOME, 0, word)] }).bake({
      kind: 'landblock',
      landblock: HOME,
    });
    expect(view.cells.flatMap(({ overlays }, cell) => (overlays.length ? cell : []))).toEqual([
      12, 13, 20, 21,
    ]);
    expect(view.heights[vertexIndex(6, 1)]).toBe(9);
  });

  test('both sides of a seam get the same normals, leaning downhill', () => {
    const { bake } = tinyWorld();
    const normal = (landblock, x) =>
      [...bake({ kind: 'landblock', landblock }).normals].slice(vertexIndex(x, 3) * 3).slice(0, 3);
    expect(normal(HOME, 8)).toEqual(normal(EAST, 0));
    expect(normal(HOME, 8)[0]).toBeCloseTo(-8 / Math.hypot(8, 48));
  });

  test('damaged contents leave the ground', () => {
    const world = tinyWorld({ cell: [{ id: cellId(HOME, 0xfffe), bytes: new Uint8Array(5) }] });
    expect(world.bake({ kind: 'landblock', landblock: HOME }).objects).toEqual([]);
    expect(world.faults()).toEqual([expect.stringMatching(/^LandBlockInfo 0x1020FFFE is damaged/)]);
  });

  test('collision holds what has a shape, with its polygons and tree', () => {
    const { solids, shapes } = tinyWorld().bake({ kind: 'collision', landblock: HOME });
    expect(solids.map(({ role, model }) => [role, model])).toEqual([
      ['building', ID.wall],
      ['static', ID.puppet],
      ['static', ID.post],
      ['static', ID.post],
    ]);
    expect(solids.map(({ room }) => room)).toEqual([undefined, undefined, 0x100, 0x101]);
    const [hull] = shapes.get(ID.puppet).hulls;
    expect(hull.frame.origin).toEqual([0, 0, 0.5]);
    const { polygons, tree } = decode(solidMesh, hull.mesh);
    expect(polygons.get(7)[2]).toEqual([2, 0, 1]);
    const root = decode(solidNode, tree);
    const [front, back] = root.kind === NODE.split ? [root.front, root.back] : [];
    expect([root, decode(solidNode, front), decode(solidNode, back)]).toMatchObject([
      { plane: { d: 0.5 } },
      { solid: false },
      { solid: true, polygonIds: [7] },
    ]);
  });

  test("scenery keeps its shape off the landblock's edges, and out of a building's cell", () => {
    const sown = tinyWorld({ cell: [landBlockOf(HOME, 0, () => 1 << 11)] });
    const { solids } = sown.bake({ kind: 'collision', landblock: HOME });
    const places = solids.filter(({ role }) => role === 'scenery').map(({ frame }) => frame.origin);
    // Each inner vertex sows one post, 3 m off along each axis. Those along the edges don't fit.
    const bare = tinyWorld({
      cell: [landBlockOf(HOME, 0, () => 1 << 11), { id: cellId(HOME, 0xfffe) }],
    });
    const all = bare
      .bake({ kind: 'collision', landblock: HOME })
      .solids.map(({ frame }) => frame.origin);
    const builtOn = ([x, y]: readonly number[]) => x > 48 && x < 72 && y > 48 && y < 72;
    expect(all).toHaveLength(49);
    expect(all.some(builtOn)).toBe(true);
    expect(places).toEqual(all.filter((place) => !builtOn(place)));
  });

  test('scenery that is pitched keeps its pitch when it is turned downhill', () => {
    const object = { align: 1, frame: { rotation: [Math.sin(0.01), 0, 0, Math.cos(0.01)] } };
    const rotation = rotationOf(object as never, { x: 0, y: 0, index: 0 }, [-0.6, 0, 0.8]);
    const [east, , up] = rotate([0, 1, 0], rotation);
    expect([east, up]).toEqual([expect.closeTo(1), expect.closeTo(0.02, 4)]);
  });
});

describe('the landscape', () => {
  test('stacks its pictures upright', () => {
    const { textures, masks, tiling, water } = tinyWorld().bake({ kind: 'landscape' });
    expect([textures.layers, masks.layers, masks.size]).toEqual([5, 5, 4]);
    expect([...textures.texels.slice(0, 4)]).toEqual([30, 120, 20, 255]);
    expect([0, 3, 12, 15].map((at) => masks.texels[at])).toEqual([0, 255, 255, 255]);
    expect([tiling, water.indexOf(true)]).toEqual([[2, 3, 4, 1, 1], 2]);
  });

  test("adds the first terrain's detail texture, made see-through", () => {
    const [first, ...others] = REGION.landSurface.textures;
    const textures = [{ ...first, detailTexture: ID.grass, detailTiling: 6 }, ...others];
    const region = { ...REGION, landSurface: { ...REGION.landSurface, textures } };
    const landscape = tinyWorld({ portal: [region] }).bake({ kind: 'landscape' });
    expect(landscape.detail).toEqual({ layer: 5, tiling: 6 });
    expect([...landscape.textures.texels.slice(-4)]).toEqual([30, 120, 20, 63]);
  });

  test('outlives a missing texture', () => {
    const world = tinyWorld({ portal: [{ id: ID.grass }] });
    expect(world.bake({ kind: 'landscape' }).textures.layers).toBe(5);
    expect(world.faults()).toEqual(['SurfaceTexture 0x05000002 is missing']);
  });
});
