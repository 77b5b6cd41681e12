import { expect, test } from 'vitest';
import { FairQueue } from '../../dat-cache/fair-queue.ts';

test('urgent work goes first, in order, without starving the rest', () => {
  const queue = new FairQueue<string>();
  for (const item of 'abcABCDEFGHI') queue.add(item, item < 'a');
  expect(Array.from({ length: queue.size }, () => queue.take()).join('')).toBe('ABCDaEFGHbIc');
  expect(queue.take()).toBeUndefined();
});
