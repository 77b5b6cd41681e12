// The entries of a draw list. Each names one cluster of one part.

import type { Section } from './drawable.ts';
import type { Page } from './sheet-store.ts';

/** A cluster, its part's first texel, and its section's paint and traits. */
export const WORDS_PER_ENTRY = 4;

/** A stretch of the entries that is drawn at once. */
export interface Run {
  readonly first: number;
  readonly count: number;
  readonly pages: readonly Page[];
  /** Whether its shader must be able to leave pixels out, which slows all that it draws. */
  readonly cuts: boolean;
}

export class Bucket {
  words = new Uint32Array(1024);
  length = 0;
  page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  add(section: Section, part: number): void {
    const end = this.length + section.clusters.length * WORDS_PER_ENTRY;
    if (end > this.words.length) {
      const larger = new Uint32Array(end * 2);
      larger.set(this.words);
      this.words = larger;
    }
    writeEntries(this.words, this.length, section, part, section.traits);
    this.length = end;
  }
}

export function writeEntries(
  out: Uint32Array,
  start: number,
  section: Section,
  part: number,
  traits: number,
) {
  const { clusters, paint } = section;
  for (let index = 0, at = start; index < clusters.length; index++, at += WORDS_PER_ENTRY) {
    out[at] = clusters[index] ?? 0;
    out[at + 1] = part;
    out[at + 2] = paint;
    out[at + 3] = traits;
  }
}
