// The shaders have room for only a few lamps. This chooses them, and fades each in and out.

import type { Lamp } from '../../shared/assets/model.ts';
import { subtract, type Vec3 } from '../../shared/space/frame.ts';
import { FLOATS_PER_LAMP } from './shaders/indoor-light.ts';

const FADE_MS = 300;
/** A lit lamp keeps its place until another is this much nearer. */
const LOYALTY_M = 1.5;
/** A lamp on another storey matters less than one across the room. */
const HEIGHT_WEIGHT = 2;

export class Lamplighter {
  /** How far each lit lamp is turned up. */
  #levels = new Map<Lamp, number>();

  /** By slot. */
  get lit(): Lamp[] {
    return [...this.#levels.keys()];
  }

  /** Fills `out` with the lamps nearest to `focus`. Each is given with its place in the scene. */
  light(
    out: Float32Array,
    lamps: ReadonlyMap<Lamp, Vec3>,
    focus: Vec3,
    elapsedMs: number,
    strengthOf: (lamp: Lamp) => number = () => 1,
  ): void {
    const slots = out.length / FLOATS_PER_LAMP;
    const before = this.#levels;
    const step = elapsedMs / FADE_MS;
    const ranked = [...lamps]
      .map(([lamp, point]) => {
        const [x, y, z] = subtract(point, focus);
        const favourM = lamp.reachM / 2 + (before.has(lamp) ? LOYALTY_M : 0);
        return { lamp, point, awayM: Math.hypot(x, y, z * HEIGHT_WEIGHT) - favourM };
      })
      .sort((a, b) => a.awayM - b.awayM)
      .map(({ lamp, point }, rank) => {
        const level = Math.min(1, (before.get(lamp) ?? 0) + (rank < slots ? step : -step));
        return { lamp, point, level };
      });
    // One that is going out holds its slot until it has.
    const lit = ranked
      .filter(({ level }) => level > 0)
      .sort((a, b) => Number(before.has(b.lamp)) - Number(before.has(a.lamp)))
      .slice(0, slots);
    this.#levels = new Map(lit.map(({ lamp, level }) => [lamp, level]));
    out.fill(0);
    lit.forEach(({ lamp, point, level }, slot) => {
      out.set(
        [...point, 1 / lamp.reachM, ...lamp.colour, level * strengthOf(lamp)],
        slot * FLOATS_PER_LAMP,
      );
    });
  }
}
