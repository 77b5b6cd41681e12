import { expect, test } from 'vitest';
import { PLACES, SPAWN } from '../../../main/practice/world/content.ts';
import { MAP_SPANS, MAP_TILE_PX } from '../../../shared/assets/maps.ts';
import { columnOf, landblockOf, LANDBLOCK_SIZE_M, rowOf } from '../../../shared/space/position.ts';
import { usePractice } from '../../support/practice.ts';

const practice = usePractice();

function colourAt({ cell, origin }, span) {
  const [east, north] = [columnOf, rowOf].map(
    (of, axis) => (of(landblockOf(cell)) + origin[axis] / LANDBLOCK_SIZE_M) / span,
  );
  const { asset } = practice.load({
    kind: 'map-tile',
    span,
    column: Math.floor(east),
    row: Math.floor(north),
  }) as never;
  const [x, y] = [east % 1, 1 - (north % 1)].map((share) => Math.floor(share * MAP_TILE_PX));
  const [red, green, blue, alpha] = asset.rgba.subarray((y * MAP_TILE_PX + x) * 4);
  return { red, green, blue, alpha };
}

test.each(MAP_SPANS)(
  'a tile of %i landblocks has each building where it stands, and no land beyond the DATs',
  (span) => {
    const { asset } = practice.load({ kind: 'rooms', landblock: landblockOf(SPAWN.cell) }) as never;
    const inn = asset.rooms.find(({ cell }) => cell === PLACES.innHall.cell);
    const roof = colourAt({ cell: inn.cell, origin: inn.frame.origin }, span);
    expect(roof.red).toBeGreaterThan(2 * roof.green);
    const meadow = colourAt({ cell: SPAWN.cell - 0x2000000, origin: [30, 100] }, span);
    expect(meadow.green).toBeGreaterThan(meadow.red);
    expect(colourAt({ cell: 0x20200001, origin: [9, 9] }, span).alpha).toBe(0);
  },
);

test("a floor plan has a floor under the hub's arrivals, on several levels, and no ceilings", () => {
  const { asset } = practice.load({
    kind: 'floor-plan',
    landblock: landblockOf(PLACES.hub.cell),
  }) as never;
  const [x, y, z] = PLACES.hub.origin;
  const spans = (outline, axis, at) => {
    const along = outline.filter((_, index) => index % 2 === axis);
    return Math.min(...along) <= at && at <= Math.max(...along);
  };
  const here = asset.floors.filter(({ outline }) => spans(outline, 0, x) && spans(outline, 1, y));
  expect(Math.max(...here.map(({ heightM }) => heightM))).toBeCloseTo(z, 1);
  expect(asset.floors.at(-1).heightM - asset.floors[0].heightM).toBeGreaterThan(3);
});
