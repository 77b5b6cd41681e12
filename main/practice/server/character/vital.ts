import { VITAL, type VitalName } from '../../../../shared/formulas/stats.ts';
import type { ServerMessage } from '../../../protocol/index.ts';

const PER_HEARTBEAT: Record<VitalName, number> = { health: 1, stamina: 3, mana: 2 };

/** Each method that changes the level returns the messages that tell its owner. */
export class Vital {
  readonly #name: VitalName;
  readonly #saved: { current: number };
  readonly #most: () => number;
  /** What has been recovered toward the next whole point. */
  #fraction = 0;
  #sequence = 0;

  constructor(name: VitalName, saved: { current: number }, most: () => number) {
    this.#name = name;
    this.#saved = saved;
    this.#most = most;
  }

  get current(): number {
    return this.#saved.current;
  }

  get most(): number {
    return this.#most();
  }

  get isSpent(): boolean {
    return this.current === 0;
  }

  spend(points: number): ServerMessage[] {
    return this.set(this.current - points);
  }

  restore(points: number): ServerMessage[] {
    return this.set(this.current + points);
  }

  halve(): ServerMessage[] {
    return this.spend(Math.floor(this.current / 2));
  }

  setShare(share: number): ServerMessage[] {
    return this.set(this.most * share);
  }

  /** One heartbeat's worth. `ease` multiplies it. It also takes away what is over the most. */
  recover(ease: number): ServerMessage[] {
    const gained = this.#fraction + PER_HEARTBEAT[this.#name] * ease;
    this.#fraction = gained % 1;
    return this.restore(Math.floor(gained));
  }

  set(level: number): ServerMessage[] {
    const value = Math.min(this.most, Math.max(0, Math.round(level)));
    if (value === this.current) return [];
    this.#saved.current = value;
    const fields = { sequence: this.#sequence++ & 0xff, property: VITAL[this.#name] + 1, value };
    return [{ name: 'PrivateUpdateAttribute2ndLevel', fields }];
  }
}
