// The scripts and emitters that one object has played, kept for as long as it lasts.

import type { EffectTable, EmitterAsset, Script } from '../../../shared/assets/effects.ts';
import { length } from '../../../shared/space/frame.ts';
import type { Drawable } from '../gpu/drawable.ts';
import { Arrival } from '../resources/arrival.ts';
import { Holder } from '../resources/holder.ts';
import { PLACEHOLDER_MESH } from '../resources/placeholder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { largestScale } from './particle.ts';

export interface EmitterKind {
  readonly asset: EmitterAsset;
  readonly drawable: Drawable;
  /** Of the largest particle. */
  readonly radiusM: number;
}

export class Repertoire {
  readonly holder = new Holder();
  readonly #workshop: Pick<Workshop, 'loader' | 'library'>;
  readonly #tables = new Map<number, Arrival<EffectTable>>();
  readonly #scripts = new Map<number, Arrival<Script>>();
  readonly #emitters = new Map<number, Arrival<EmitterKind>>();

  constructor(workshop: Pick<Workshop, 'loader' | 'library'>) {
    this.#workshop = workshop;
  }

  /** `id` is a table, or a model for its own. */
  table(id: number): Arrival<EffectTable> {
    return this.#once(this.#tables, id, (holder) =>
      this.#workshop.loader.keep(holder, { kind: 'effects', id }),
    );
  }

  /** It comes with its emitters, so that they start together. What it calls is sent for too. */
  script(id: number): Arrival<Script> {
    return this.#once(this.#scripts, id, async (holder) => {
      const script = await this.#workshop.loader.keep(holder, { kind: 'script', id });
      const emitters = (script?.steps ?? []).flatMap(({ hook }) =>
        'emitter' in hook ? this.emitter(hook.emitter).whenSettled : [],
      );
      for (const { hook } of script?.steps ?? []) {
        if ('script' in hook && hook.script) this.script(hook.script);
      }
      await Promise.all(emitters);
      return script;
    });
  }

  emitter(id: number): Arrival<EmitterKind> {
    return this.#once(this.#emitters, id, (holder) => this.#loadEmitter(holder, id));
  }

  #once<Value>(
    known: Map<number, Arrival<Value>>,
    id: number,
    load: (holder: Holder) => Promise<Value | undefined>,
  ): Arrival<Value> {
    const arrival = known.get(id) ?? this.holder.own(() => new Arrival(load));
    known.set(id, arrival);
    return arrival;
  }

  async #loadEmitter(holder: Holder, id: number): Promise<EmitterKind | undefined> {
    const { loader, library } = this.#workshop;
    const asset = id ? await loader.keep(holder, { kind: 'emitter', id }) : undefined;
    if (!asset?.gfxObj) return undefined;
    const drawable = (await library.model(holder, asset.gfxObj)).parts[0]?.drawable;
    // A cloud of placeholders would hide what is behind it.
    if (!drawable || drawable.mesh === PLACEHOLDER_MESH) return undefined;
    const radiusM = (length(drawable.centre) + drawable.radiusM) * largestScale(asset);
    return { asset, drawable, radiusM };
  }
}
