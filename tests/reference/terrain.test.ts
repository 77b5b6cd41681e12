import { expect, test } from 'vitest';
import { isWalkable } from '../../main/physics/collision/index.ts';
import { UNROTATED } from '../../shared/space/frame.ts';
import { outdoorPosition } from '../../shared/space/position.ts';
import { sampleGround, splitsSouthWestToNorthEast } from '../../shared/terrain/surface.ts';
import { describeReference, referenceJson } from '../support/reference.ts';

describeReference("terrain against ACE's", 'physics/terrain.json', () => {
  const { heightTable, landblocks, splitsOnly } = referenceJson('physics/terrain.json');

  test('cells split along the same diagonals', () => {
    for (const { landblock, splitSWtoNE } of [...landblocks, ...splitsOnly]) {
      const ours = Array.from({ length: 64 }, (_, index) =>
        Number(splitsSouthWestToNorthEast(Number(landblock), index >> 3, index & 7)),
      );
      expect(ours.join(''), landblock).toBe(splitSWtoNE);
    }
  });

  test('points have the same cell, height, normal and footing', () => {
    for (const block of landblocks) {
      const landblock = Number(block.landblock);
      const ground = { landblock, heights: block.heights.map((index) => heightTable[index]) };
      for (const { x, y, z, cell, normal, walkable } of block.samples) {
        const sample = sampleGround(ground, x, y);
        const position = outdoorPosition(landblock, { origin: [x, y, z], rotation: UNROTATED });
        expect(position.cell & 0xffff).toBe(cell);
        expect(Math.abs(sample.heightM - z)).toBeLessThan(0.002);
        if (walkable !== null) expect(isWalkable(sample.normal)).toBe(walkable);
        normal?.forEach((part, axis) => {
          expect(Math.abs(sample.normal[axis] - part)).toBeLessThan(1e-5);
        });
      }
    }
  });
});
