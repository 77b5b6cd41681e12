import { expect, test } from 'vitest';
import { Space } from '../../main/physics/collision/index.ts';
import { hex } from '../../shared/hex.ts';
import { mapCoordinates } from '../../shared/space/coordinates.ts';
import { UNROTATED } from '../../shared/space/frame.ts';
import {
  columnOf,
  isCellId,
  landblockAt,
  landblockOf,
  outdoorPosition,
  rowOf,
} from '../../shared/space/position.ts';
import { ball, colliderOf, landOf } from '../support/collision.ts';
import { describeReference, referenceJson } from '../support/reference.ts';

const frameAt = (x: number, y: number) => ({ origin: [x, y, 0] as const, rotation: UNROTATED });

describeReference("cells against ACE's", 'physics/cells.json', () => {
  const { normalise, spheres, mapToCell } = referenceJson('physics/cells.json');

  test('coordinates decide the outdoor cell, or that there is none', () => {
    for (const entry of normalise) {
      const cell = Number(entry.cell);
      const frame = frameAt(entry.x, entry.y);
      const position = isCellId(cell) ? outdoorPosition(landblockOf(cell), frame) : undefined;
      expect(position !== undefined, JSON.stringify(entry)).toBe(entry.ok);
      if (!position) continue;
      expect(hex(position.cell), JSON.stringify(entry)).toBe(entry.outCell);
      expect(Math.abs(position.origin[0] - entry.outX)).toBeLessThan(1e-4);
      expect(Math.abs(position.origin[1] - entry.outY)).toBeLessThan(1e-4);
    }
  });

  test('a sphere is entered in the same cells', () => {
    for (const entry of spheres) {
      const cell = Number(entry.cell);
      const space = new Space();
      for (let east = -2; east <= 2; east++) {
        for (let north = -2; north <= 2; north++) {
          const home = landblockOf(cell);
          const landblock = landblockAt(columnOf(home) + east, rowOf(home) + north);
          if (landblock !== undefined) space.addLandblock(landOf(landblock));
        }
      }
      const collider = colliderOf({ shape: ball(entry.radius, 0) });
      space.enter(collider, { cell, ...frameAt(entry.x, entry.y) });
      const cells = space.entryOf(collider.id).cells.map((id) => hex(id));
      expect(cells.sort(), JSON.stringify(entry)).toEqual(entry.cells);
    }
  });

  test('a cell shows the map coordinates that lead to it', () => {
    for (const { cell, x, y, text } of mapToCell) {
      const position = outdoorPosition(landblockOf(Number(cell)), frameAt(x, y));
      expect(hex(position.cell)).toBe(cell);
      expect(mapCoordinates(position.cell)).toBe(text);
    }
  });
});
