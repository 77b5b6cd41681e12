import { UNROTATED } from '../../../shared/space/frame.ts';
import {
  isCellId,
  isIndoors,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../shared/space/position.ts';

/** Reads `CELL X Y Z`, and perhaps `W X Y Z`, as `/loc` prints them. As on ACE, a room need not exist. */
export function parseDestination(text: string): Position | undefined {
  const [id = '', ...words] = text.replace(/[[\]]/g, ' ').trim().split(/\s+/);
  const numbers = words.map(Number);
  if (!/^(0x)?[0-9a-f]{1,8}$/i.test(id) || !numbers.map(Math.fround).every(Number.isFinite))
    return undefined;
  const cell = parseInt(id, 16);
  const [x, y, z, w, i = 0, j = 0, k] = numbers;
  if (x === undefined || y === undefined || z === undefined) return undefined;
  const size = Math.hypot(w ?? 0, i, j, k ?? 0);
  const rotation =
    w !== undefined && k !== undefined && size > 0
      ? ([i / size, j / size, k / size, w / size] as const)
      : UNROTATED;
  if (isIndoors(cell)) return isCellId(cell) ? { cell, origin: [x, y, z], rotation } : undefined;
  return outdoorPosition(landblockOf(cell), { origin: [x, y, z], rotation });
}
