// The fold of all receipts: who is shown, as what, and where.

import type {
  Gait,
  PlaceReceipt,
  Receipt,
  ReceiptBatch,
  Site,
} from '../../../shared/ipc/receipts.ts';
import { Track } from './track.ts';

export interface Shown {
  readonly placed: PlaceReceipt;
  /** The number of the last receipt folded in. */
  readonly number: number;
  readonly gait: Gait;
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

function fold(before: Shown | undefined, receipt: Receipt, timeMs: number): Shown | undefined {
  const { number } = receipt;
  if (before && number < before.number) return before;
  const same = before?.placed.incarnation === receipt.incarnation ? before : undefined;
  switch (receipt.kind) {
    case 'place': {
      const { site, gait } = receipt;
      const track = site.kind === 'held' ? site : new Track(timeMs, site.position);
      return { placed: receipt, number, gait, site: track };
    }
    case 'move': {
      if (!same) return before;
      const { position, gait, snap } = receipt;
      if (snap || !(same.site instanceof Track)) {
        return { ...same, number, gait, site: new Track(timeMs, position) };
      }
      same.site.add(timeMs, position);
      return { ...same, number, gait };
    }
    case 'withdraw':
      return same ? undefined : before;
  }
}
