// Gives each entity in the roster a figure, and says where each one stands in a frame.

import type { Appearance, Playback } from '../../../shared/ipc/receipts.ts';
import { add, type Frame } from '../../../shared/space/frame.ts';
import { landblockOf, landblockOffset } from '../../../shared/space/position.ts';
import { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { Figure } from './figure.ts';
import type { Shown } from './roster.ts';
import { Track } from './track.ts';

/** Deeper than any chain of real equipment, and the end of a loop of parents. */
const MAX_HOLDING_DEPTH = 4;

interface Costume {
  readonly holder: Holder;
  readonly figure: Figure | undefined;
}

interface Actor {
  readonly incarnation: number;
  wanted: Appearance;
  /** Stays on show until the next one has loaded, so that a change of clothes never blinks. */
  worn: Costume | undefined;
  loading: Holder | undefined;
}

/** What kept an entity out of a frame, if anything did. */
export type Gate = 'drawn' | 'model' | 'cell' | 'camera' | 'distance' | 'frustum';

export interface Standing {
  readonly shown: Shown;
  readonly figure: Figure | undefined;
  /** False until its first figure has arrived, or has failed to. */
  readonly loaded: boolean;
  readonly cell: number;
  readonly overlaps: readonly number[];
  /** In the scene's own space. */
  readonly frame: Frame;
  /** The guid of whoever holds it in the end, or else its own. */
  readonly bearer: number;
  gate: Gate;
}

export class Cast {
  readonly #workshop: Workshop;
  readonly #actors = new Map<number, Actor>();

  #understudy: Actor | undefined;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  get unsettled(): number {
    return [...this.#actors.values(), this.#understudy].filter((actor) => actor?.loading).length;
  }

  /** Its figure is undefined if it failed to load. */
  get understudy(): Costume | undefined {
    return this.#understudy?.loading ? undefined : this.#understudy?.worn;
  }

  /** Keeps a figure loaded that is not shown yet, so that it can appear at once. */
  prepare(appearance: Appearance | undefined): void {
    if (appearance) this.#understudy = this.#dress(this.#understudy, 0, appearance, []);
    else {
      dismiss(this.#understudy);
      this.#understudy = undefined;
    }
  }

  /** Loads and frees figures to match what is shown for this guid now. */
  update(guid: number, shown: Shown | undefined): void {
    const known = this.#actors.get(guid);
    if (known && known.incarnation !== shown?.placed.incarnation) this.#remove(guid, known);
    if (!shown) return;
    const { appearance, incarnation } = shown.placed;
    const kept = this.#actors.get(guid);
    this.#actors.set(guid, this.#dress(kept, incarnation, appearance, shown.playbacks));
  }

  clear(): void {
    for (const [guid, actor] of this.#actors) this.#remove(guid, actor);
    this.prepare(undefined);
  }

  /** Animates everyone, and places them around `origin`. A child with no parent has no place. */
  pose(roster: ReadonlyMap<number, Shown>, origin: number, timeMs: number): Map<number, Standing> {
    for (const [guid, { playbacks }] of roster) {
      this.#actors.get(guid)?.worn?.figure?.play(playbacks, timeMs);
    }

    const stand = (guid: number, depth: number): Standing | undefined => {
      const shown = roster.get(guid);
      if (!shown || depth > MAX_HOLDING_DEPTH) return undefined;
      const { site } = shown;
      const worn = this.#actors.get(guid)?.worn;
      const body = {
        shown,
        figure: worn?.figure,
        loaded: worn !== undefined,
        gate: 'model' as const,
      };
      if (site instanceof Track) {
        const { cell, origin: local, rotation } = site.at(timeMs);
        const frame = { origin: add(local, landblockOffset(origin, landblockOf(cell))), rotation };
        return { ...body, cell, overlaps: shown.overlaps, frame, bearer: guid };
      }
      const parent = stand(site.parent, depth + 1);
      const frame = parent?.figure?.holdingFrame(parent.frame, site.location);
      return parent && frame && { ...parent, ...body, frame };
    };
    const standings = new Map<number, Standing>();
    for (const guid of roster.keys()) {
      const standing = stand(guid, 0);
      if (standing) standings.set(guid, standing);
    }
    return standings;
  }

  #dress(
    kept: Actor | undefined,
    incarnation: number,
    appearance: Appearance,
    playbacks: readonly Playback[],
  ): Actor {
    if (kept?.wanted === appearance) return kept;
    const actor = kept ?? { incarnation, wanted: appearance, worn: undefined, loading: undefined };
    const unchanged = kept && JSON.stringify(kept.wanted) === JSON.stringify(appearance);
    actor.wanted = appearance;
    if (unchanged) return actor;
    const holder = new Holder();
    const load = Figure.load(this.#workshop, holder, appearance, playbacks);
    actor.loading?.dispose();
    actor.loading = holder;
    holder.fill(load, (figure) => {
      actor.worn?.holder.dispose();
      actor.worn = { holder, figure };
      actor.loading = undefined;
    });
    return actor;
  }

  #remove(guid: number, actor: Actor): void {
    this.#actors.delete(guid);
    dismiss(actor);
  }
}

function dismiss(actor: Actor | undefined): void {
  actor?.worn?.holder.dispose();
  actor?.loading?.dispose();
}
