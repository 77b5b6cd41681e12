// Plays an entity's motion table for one tick, and acts on the hooks that change what it is.

import type { RequestOf } from '../../shared/assets/assets.ts';
import { TICK_S } from '../../shared/ipc/receipts.ts';
import { HOOK, type Hook } from '../../shared/records/hook.ts';
import { ZERO } from '../../shared/space/frame.ts';
import type { Position } from '../../shared/space/position.ts';
import type { Exertion, Presence, Setting } from '../physics/motion/index.ts';
import { PHYSICS_STATE } from '../protocol/index.ts';
import type { Chronicle } from './chronicle.ts';
import { isPlausibleScale } from './description.ts';
import type { Entities } from './entities.ts';
import { isBoundForCell, type Entity } from './entity.ts';
import { Holdings, type AssetOutlets } from './holdings.ts';
import { setState } from './physics-state.ts';

export type AnimationRequest = RequestOf<'model' | 'motion'>;

const INERT: Exertion = { travel: ZERO, turnDeg: 0, hooks: [] };

function footingOf({ role, state, launch, placed }: Entity): Setting['footing'] {
  if (role === 'object' || !(state & PHYSICS_STATE.gravity)) return 'floating';
  return launch || placed?.grounded === false ? 'falling' : 'standing';
}

export class Animation {
  readonly models: Holdings<RequestOf<'model'>>;
  readonly tables: Holdings<RequestOf<'motion'>>;
  readonly #entities: Entities;
  readonly #chronicle: Chronicle;

  constructor(entities: Entities, chronicle: Chronicle, outlets: AssetOutlets<AnimationRequest>) {
    this.#entities = entities;
    this.#chronicle = chronicle;
    this.models = new Holdings<RequestOf<'model'>>((id) => ({ kind: 'model', id }), outlets);
    this.tables = new Holdings<RequestOf<'motion'>>(
      (table) => ({ kind: 'motion', table }),
      outlets,
    );
  }

  get pending(): number {
    return this.models.pending + this.tables.pending;
  }

  awaits(entity: Entity): boolean {
    return (
      this.models.isLoading(entity.appearance.setup) || this.tables.isLoading(this.#tableOf(entity))
    );
  }

  /** Gives each entity in the world its motion table. Call before a tick's placements. */
  reconcile(): void {
    const [setups, tables] = [new Set<number>(), new Set<number>()];
    for (const entity of this.#entities.all()) {
      if (!entity.holder && !isBoundForCell(entity)) continue;
      const { setup } = entity.appearance;
      const table = this.#tableOf(entity);
      if (setup) setups.add(setup);
      if (table) tables.add(table);
      entity.mover.useTable(this.tables.assetOf(table));
    }
    this.models.holdOnly(setups);
    this.tables.holdOnly(tables);
  }

  /** What the entity does of its own accord in this tick. */
  play(entity: Entity): Exertion {
    const { mover, appearance } = entity;
    const self = this.presenceOf(entity);
    if (!self || entity.state & PHYSICS_STATE.hidden) {
      mover.skipLinks();
      return INERT;
    }

    const setting = { self, find: this.#find, scale: appearance.scale, footing: footingOf(entity) };
    const exertion = mover.advance(setting, this.#chronicle.nowMs, TICK_S);
    for (const hook of exertion.hooks) this.#actOn(entity, hook, self.position);
    return exertion;
  }

  #tableOf({ appearance: { setup, motionTable } }: Entity): number {
    return motionTable || (this.models.assetOf(setup)?.motionTable ?? 0);
  }

  /** A hook and a state message write the same word, so the later of them stands. */
  #actOn(entity: Entity, hook: Hook, position: Position): void {
    const setBit = (bit: number, on: boolean) => {
      const state = (on ? entity.state | bit : entity.state & ~bit) >>> 0;
      setState(entity, state, 'its animation', position, this.#chronicle);
    };
    const { appearance } = entity;
    if (hook.type === HOOK.ethereal) setBit(PHYSICS_STATE.ethereal, hook.ethereal);
    else if (hook.type === HOOK.noDraw) setBit(PHYSICS_STATE.noDraw, hook.noDraw);
    else if (hook.type === HOOK.setLight) setBit(PHYSICS_STATE.lightingOn, hook.lit);
    else if (hook.type !== HOOK.scale)
      this.#chronicle.cue(entity, position, { kind: 'hook', hook });
    else if (isPlausibleScale(hook.end) && hook.end !== appearance.scale) {
      entity.appearance = { ...appearance, scale: hook.end };
    }
  }

  readonly #find = (guid: number): Presence | undefined => {
    const entity = this.#entities.get(guid);
    return entity && this.presenceOf(entity);
  };

  /** What is held is where its holder is. */
  presenceOf(entity: Entity): Presence | undefined {
    const bearer = entity.holder ? this.#entities.get(entity.holder.guid) : entity;
    const position = bearer?.placed?.body.position;
    if (!position) return undefined;
    const { radiusM = 0, heightM = 0 } = this.models.assetOf(entity.appearance.setup) ?? {};
    const { scale } = entity.appearance;
    return { position, radiusM: radiusM * scale, heightM: heightM * scale };
  }
}
