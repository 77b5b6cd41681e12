// The fold of all receipts: who is shown, as what, and where.

import type {
  PlaceReceipt,
  Playback,
  Receipt,
  ReceiptBatch,
  Site,
} from '../../../shared/ipc/receipts.ts';
import { Track } from './track.ts';

const MAX_PLAYBACKS = 8;

export interface Shown {
  readonly placed: PlaceReceipt;
  /** The number of the last receipt folded in. */
  readonly number: number;
  /** The last few, oldest first: the picture runs behind the simulation, and fades between them. */
  readonly playbacks: readonly Playback[];
  /** The other cells that it reaches into. */
  readonly overlaps: readonly number[];
  /** A new track means that the entity was put somewhere, and did not travel there. */
  readonly site: Track | Extract<Site, { kind: 'held' }>;
}

export class Roster {
  readonly #shown = new Map<number, Shown>();

  get shown(): ReadonlyMap<number, Shown> {
    return this.#shown;
  }

  apply({ timeMs, receipts }: ReceiptBatch): void {
    for (const receipt of receipts) {
      const after = fold(this.#shown.get(receipt.guid), receipt, timeMs);
      if (after) this.#shown.set(receipt.guid, after);
      else this.#shown.delete(receipt.guid);
    }
  }

  clear(): void {
    this.#shown.clear();
  }
}

function withPlayback(earlier: readonly Playback[], playback: Playback | undefined) {
  if (!playback) return earlier;
  const before = earlier.filter(({ sinceMs }) => sinceMs < playback.sinceMs);
  return [...before, playback].slice(-MAX_PLAYBACKS);
}

function fold(before: Shown | undefined, receipt: Receipt, timeMs: number): Shown | undefined {
  const { number } = receipt;
  if (before && number < before.number) return before;
  const same = before?.placed.incarnation === receipt.incarnation ? before : undefined;
  switch (receipt.kind) {
    case 'place': {
      const { site } = receipt;
      const playbacks = withPlayback(same?.playbacks ?? [], receipt.playback);
      const track = site.kind === 'held' ? site : new Track(timeMs, site.position);
      const overlaps = site.kind === 'held' ? [] : site.overlaps;
      return { placed: receipt, number, playbacks, overlaps, site: track };
    }
    case 'move': {
      if (!same) return before;
      const { position, snap, overlaps = same.overlaps } = receipt;
      const playbacks = withPlayback(same.playbacks, receipt.playback);
      if (snap || !(same.site instanceof Track)) {
        return { ...same, number, playbacks, overlaps, site: new Track(timeMs, position) };
      }
      same.site.add(timeMs, position);
      return { ...same, number, playbacks, overlaps };
    }
    case 'withdraw':
      return same ? undefined : before;
  }
}
