// An object that plays scripts and hooks: an entity, drawn or not, or a static.

import { scriptFor, type Script } from '../../../shared/assets/effects.ts';
import { placementPose, RESTING_PLACEMENT, type Model } from '../../../shared/assets/model.ts';
import type { Cue } from '../../../shared/ipc/cues.ts';
import type { Appearance } from '../../../shared/ipc/receipts.ts';
import { HOOK, type Hook } from '../../../shared/records/hook.ts';
import {
  composeFrames,
  IDENTITY,
  subtract,
  ZERO,
  type Frame,
  type Vec3,
} from '../../../shared/space/frame.ts';
import { landblockOf, landblockOffset } from '../../../shared/space/position.ts';
import type { Figure } from '../entities/figure.ts';
import { Arrival } from '../resources/arrival.ts';
import type { Workshop } from '../resources/workshop.ts';
import { Guise } from './guise.ts';
import type { Random } from './particle.ts';
import { Repertoire } from './repertoire.ts';
import { MAX_LATE_S, ScriptQueue, type ScriptSource } from './script-queue.ts';
import { Sprays } from './sprays.ts';

/** A missile's table is no larger, and what it will play on impact is loaded in flight. */
const SMALL_TABLE_EFFECTS = 4;
const SOUND_HOOKS: readonly number[] = [HOOK.sound, HOOK.soundTable, HOOK.soundTweaked];

export const isSound = ({ type }: Hook) => SOUND_HOOKS.includes(type);

export type PlaySound = (hook: Hook, by: Pick<Cue, 'position' | 'setup' | 'soundTable'>) => void;

export type Identity = Pick<Appearance, 'setup' | 'soundTable' | 'effectTable'> &
  Partial<Pick<Appearance, 'defaultEffect' | 'defaultEffectIntensity'>>;

/** Where a performer is in this frame. */
export interface Station {
  readonly cell: number;
  readonly overlaps?: readonly number[];
  /** In the scene's own space. */
  readonly frame: Frame;
  readonly figure?: Figure | undefined;
}

export interface Backstage {
  readonly workshop: Workshop;
  readonly random: Random;
  readonly playSound: PlaySound;
}

/** The time of one frame, and the landblock at its scene's origin. */
export interface Moment {
  readonly nowS: number;
  /** On the clock that animations play by. */
  readonly pictureS: number;
  readonly origin: number;
}

export class Performer {
  identity: Identity;
  station: Station | undefined;
  /** In radians a tick, about the world's axes. Only a static turns by it. */
  omega: Vec3 = ZERO;
  /** Finds the performer that a part holds. */
  heldBy: (part: number) => Performer | undefined = () => undefined;
  readonly sprays: Sprays;
  readonly #backstage: Backstage;
  readonly #repertoire: Repertoire;
  readonly #model: Arrival<Model>;
  readonly #queue: ScriptQueue;
  readonly #guise = new Guise();
  #origin = 0;
  /** How far its Setup's own animation has fired its hooks. */
  #animatedToS: number | undefined;

  /** One that is `established` was there before we came, so its endless emitters start full. */
  constructor(backstage: Backstage, identity: Identity, nowS: number, established = false) {
    const { workshop, random } = backstage;
    const request = { kind: 'model', id: identity.setup } as const;
    this.identity = identity;
    this.#backstage = backstage;
    this.#repertoire = new Repertoire(workshop);
    this.#model = this.#repertoire.holder.own(
      () =>
        new Arrival(async (holder) => {
          const model = await workshop.loader.keep(holder, request);
          if (model?.script) await this.#repertoire.script(model.script).whenSettled;
          return model;
        }),
    );
    this.sprays = new Sprays(this.#repertoire, random, established);
    this.#queue = new ScriptQueue({
      sourceOf: (script) => () => this.#script(script),
      fire: (hook, timeS) => this.fire(hook, timeS),
      random,
    });
    const model = this.#model;
    this.#queue.add(() => (model.settled ? this.#script(model.value?.script) : undefined), nowS);
  }

  /** Whether its default script has loaded. */
  get settled(): boolean {
    return this.#model.settled;
  }

  playEffect(effect: number, intensity: number, timeS: number): void {
    const table = this.#repertoire.table(this.identity.effectTable || this.identity.setup);
    const source: ScriptSource = () => {
      if (!table.settled) return undefined;
      const effects = table.value;
      for (const other of effects && effects.size <= SMALL_TABLE_EFFECTS ? effects.keys() : []) {
        this.#script(scriptFor(effects, other, intensity));
      }
      return this.#script(scriptFor(effects, effect, intensity));
    };
    this.#queue.add(source, timeS);
  }

  playDefault(timeS: number): void {
    const { defaultEffect, defaultEffectIntensity = 0 } = this.identity;
    if (defaultEffect) this.playEffect(defaultEffect, defaultEffectIntensity, timeS);
  }

  fire(hook: Hook, timeS: number): void {
    switch (hook.type) {
      case HOOK.createParticle:
      case HOOK.createBlockingParticle:
        return this.sprays.create(hook, timeS);
      case HOOK.stopParticle:
        return this.sprays.stop(hook.emitterSlot, timeS);
      case HOOK.destroyParticle:
        return this.sprays.destroy(hook.emitterSlot);
      case HOOK.callScript:
        return this.#queue.call(hook, timeS);
      case HOOK.defaultScript:
        return this.playDefault(timeS);
      case HOOK.defaultScriptPart:
        return this.heldBy(hook.part)?.playDefault(timeS);
      case HOOK.setOmega:
        this.omega = hook.omega;
        return;
      default:
        return isSound(hook) ? this.#sound(hook) : this.#guise.take(hook, timeS);
    }
  }

  advance(moment: Moment): void {
    const figure = this.station?.figure;
    this.#origin = moment.origin;
    this.#queue.advance(moment.nowS);
    if (figure?.playsOwnAnimation) this.#animate(figure.model.animation, moment);
    else this.#animatedToS = undefined;
    this.sprays.advance(moment.nowS);
    if (figure) this.#guise.dress(figure, moment.nowS);
  }

  /** With no figure, its parts are where they rest. */
  partFrame({ frame, figure }: Station, part: number): Frame {
    if (part < 0) return frame;
    if (figure) return figure.partFrame(frame, part);
    const model = this.#model.value;
    const rest = model && placementPose(model, RESTING_PLACEMENT)[part];
    return composeFrames(frame, rest ?? IDENTITY);
  }

  dispose(): void {
    this.#repertoire.holder.dispose();
  }

  #script(id: number | undefined): Script | null | undefined {
    const arrival = id ? this.#repertoire.script(id) : undefined;
    return arrival?.settled === false ? undefined : (arrival?.value ?? null);
  }

  /** At first it goes back one whole pass, for what the hooks of that pass leave behind. */
  #animate(animation: number, { nowS, pictureS }: Moment): void {
    const loop = this.#script(animation);
    if (!loop?.steps.length) return;
    const { steps, lengthS } = loop;
    const fromS = Math.max(this.#animatedToS ?? -Infinity, pictureS - lengthS);
    this.#animatedToS = pictureS;
    for (let pass = Math.floor(fromS / lengthS); pass * lengthS < pictureS; pass++) {
      for (const { startS, hook } of steps) {
        const dueS = pass * lengthS + startS;
        if (dueS <= fromS || dueS > pictureS) continue;
        const lateS = pictureS - dueS;
        if (lateS < MAX_LATE_S || !isSound(hook)) this.fire(hook, nowS - lateS);
      }
    }
  }

  #sound(hook: Hook): void {
    if (!this.station) return;
    const { cell, frame } = this.station;
    const { setup, soundTable } = this.identity;
    const origin = subtract(frame.origin, landblockOffset(this.#origin, landblockOf(cell)));
    const position = { cell, origin, rotation: frame.rotation };
    this.#backstage.playSound(hook, { position, setup, soundTable });
  }
}
