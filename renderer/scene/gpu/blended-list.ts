// The sections of a frame that are blended, which must be drawn from the farthest to the nearest.

import { TRAIT, type Section } from './drawable.ts';
import { WORDS_PER_ENTRY, writeEntries, type Run } from './entries.ts';
import type { Page } from './sheet-store.ts';
import type { Table } from './table.ts';

/** How many pages one draw of blended things can paint from. */
export const PAGES_PER_BLEND = 6;
/** More blended sections than this in one frame are left out. */
const MAX_BLENDED = 2 ** 18;
const SORT_STEPS_PER_M = 256;

export interface BlendedRun extends Run {
  /** Whether it shows only through the exits. */
  readonly isBeyondExits: boolean;
}

export class BlendedList {
  readonly #entries: Table<Uint32Array>;
  readonly #sections: Section[] = [];
  readonly #parts: number[] = [];
  readonly #indoors: boolean[] = [];
  /** Each is a distance and then an index of `#sections`, in one number that sorts quickly. */
  readonly #order = new Float64Array(MAX_BLENDED);

  constructor(entries: Table<Uint32Array>) {
    this.#entries = entries;
  }

  clear(): void {
    this.#sections.length = this.#parts.length = this.#indoors.length = 0;
  }

  add(section: Section, part: number, distanceM: number, indoors: boolean): void {
    const index = this.#sections.length;
    if (index === MAX_BLENDED) return;
    const steps = Math.min(2 ** 30, Math.round(distanceM * SORT_STEPS_PER_M)) || 0;
    this.#order[index] = (2 ** 30 - steps) * MAX_BLENDED + index;
    this.#sections.push(section);
    this.#parts.push(part);
    this.#indoors.push(indoors);
  }

  /** Writes its entries from `first` on. All that is beyond an exit is behind all that is indoors. */
  finish(first: number, hasExits: boolean): BlendedRun[] {
    const order = this.#order.subarray(0, this.#sections.length).sort();
    if (!hasExits) return this.#lay(first, order, false);
    const those = (indoors: boolean) =>
      order.filter((key) => this.#indoors[key % MAX_BLENDED] === indoors);
    const beyond = this.#lay(first, those(false), true);
    const next = beyond.reduce((end, { count }) => end + count, first);
    return [...beyond, ...this.#lay(next, those(true), false)];
  }

  #lay(first: number, order: Float64Array, isBeyondExits: boolean): BlendedRun[] {
    const runs: BlendedRun[] = [];
    let run = { first, count: 0, pages: [] as Page[], cuts: true, isBeyondExits };
    for (const key of order) {
      const index = key % MAX_BLENDED;
      const section = this.#sections[index];
      if (!section) continue;
      if (!run.pages.includes(section.page)) {
        if (run.pages.length === PAGES_PER_BLEND) {
          runs.push(run);
          run = { ...run, first: run.first + run.count, count: 0, pages: [] };
        }
        run.pages.push(section.page);
      }
      const end = run.first + run.count;
      const traits = section.traits | (run.pages.indexOf(section.page) << TRAIT.slot);
      this.#entries.reserve(end + section.clusters.length);
      writeEntries(
        this.#entries.data,
        end * WORDS_PER_ENTRY,
        section,
        this.#parts[index] ?? 0,
        traits,
      );
      run.count += section.clusters.length;
    }
    return run.count > 0 ? [...runs, run] : runs;
  }
}
