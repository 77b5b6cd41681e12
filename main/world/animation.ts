// Plays an entity's motion table for one tick, and acts on the hooks that change what it is.

import type { RequestOf } from '../../shared/assets/assets.ts';
import { HOOK, type Hook } from '../../shared/records/hook.ts';
import { ZERO } from '../../shared/space/frame.ts';
import type { Exertion, Presence, Setting } from '../physics/motion/index.ts';
import { PHYSICS_STATE } from '../protocol/index.ts';
import type { Entities } from './entities.ts';
import type { Entity } from './entity.ts';
import { Holdings, type AssetOutlets } from './holdings.ts';

export type AnimationRequest = RequestOf<'model' | 'motion'>;

/** A hook that fired in an entity's animation. */
export interface Cue {
  readonly guid: number;
  readonly hook: Hook;
}

/** Far beyond any creature. A damaged scale must not throw a body across the map. */
const MAX_SCALE = 100;
const INERT: Exertion = { travel: ZERO, turnDeg: 0, hooks: [] };

function isPlausibleScale(scale: number): boolean {
  return scale > 0 && scale <= MAX_SCALE;
}

function scaleOf({ appearance: { scale } }: Entity): number {
  return isPlausibleScale(scale) ? scale : 1;
}

function footingOf({ role, state, launch, placed }: Entity): Setting['footing'] {
  if (role === 'object' || !(state & PHYSICS_STATE.gravity)) return 'floating';
  return launch || placed?.grounded === false ? 'falling' : 'standing';
}

/** A hook and a state message write the same word, so the later of them stands. */
function actOn(entity: Entity, hook: Hook): void {
  const setState = (bit: number, on: boolean) => {
    entity.state = (on ? entity.state | bit : entity.state & ~bit) >>> 0;
  };
  if (hook.type === HOOK.ethereal) setState(PHYSICS_STATE.ethereal, hook.ethereal);
  else if (hook.type === HOOK.noDraw) setState(PHYSICS_STATE.noDraw, hook.noDraw);
  else if (hook.type === HOOK.scale && isPlausibleScale(hook.end) && hook.end !== scaleOf(entity)) {
    entity.appearance = { ...entity.appearance, scale: hook.end };
  }
}

export class Animation {
  readonly models: Holdings<RequestOf<'model'>>;
  readonly tables: Holdings<RequestOf<'motion'>>;
  /** Those of the last tick, in the order that they fired. */
  cues: Cue[] = [];
  readonly #entities: Entities;
  #timeMs = 0;

  constructor(entities: Entities, outlets: AssetOutlets<AnimationRequest>) {
    this.#entities = entities;
    this.models = new Holdings<RequestOf<'model'>>((id) => ({ kind: 'model', id }), outlets);
    this.tables = new Holdings<RequestOf<'motion'>>(
      (table) => ({ kind: 'motion', table }),
      outlets,
    );
  }

  /** Gives each entity in the world its motion table. Call before a tick's movement. */
  beginTick(timeMs: number): void {
    this.#timeMs = timeMs;
    this.cues = [];
    const [setups, tables] = [new Set<number>(), new Set<number>()];
    for (const { appearance, mover, placed, holder, order } of this.#entities.all()) {
      if (!placed && !holder && order?.kind !== 'put') continue;
      const { setup, motionTable } = appearance;
      const table = motionTable || (this.models.assetOf(setup)?.motionTable ?? 0);
      if (setup) setups.add(setup);
      if (table) tables.add(table);
      mover.useTable(this.tables.assetOf(table));
    }
    this.models.holdOnly(setups);
    this.tables.holdOnly(tables);
  }

  /** What the entity does of its own accord in this tick. */
  play(entity: Entity, elapsedS: number): Exertion {
    const { guid, mover } = entity;
    const self = this.#presenceOf(entity);
    if (!self || entity.state & PHYSICS_STATE.hidden) {
      mover.skipLinks();
      return INERT;
    }

    const setting = { self, find: this.#find, scale: scaleOf(entity), footing: footingOf(entity) };
    const exertion = mover.advance(setting, this.#timeMs, elapsedS);
    for (const hook of exertion.hooks) {
      actOn(entity, hook);
      this.cues.push({ guid, hook });
    }
    return exertion;
  }

  readonly #find = (guid: number): Presence | undefined => {
    const entity = this.#entities.get(guid);
    return entity && this.#presenceOf(entity);
  };

  /** What is held is where its holder is. */
  #presenceOf(entity: Entity): Presence | undefined {
    const bearer = entity.holder ? this.#entities.get(entity.holder.guid) : entity;
    const position = bearer?.placed?.body.position;
    if (!position) return undefined;
    const { radiusM = 0, heightM = 0 } = this.models.assetOf(entity.appearance.setup) ?? {};
    const scale = scaleOf(entity);
    return { position, radiusM: radiusM * scale, heightM: heightM * scale };
  }
}
