// What hooks have done to an object's looks. It is laid over whichever figure the object has.

import { HOOK, type Hook } from '../../../shared/records/hook.ts';
import type { Figure, FigurePart } from '../entities/figure.ts';

const WHOLE = -1;
const SIZES = { least: 0.01, most: 100 };

type Trait =
  'translucency' | 'luminosity' | 'diffuse' | 'scroll' | 'mesh' | 'size' | 'shown' | 'lit';

interface Change {
  readonly trait: Trait;
  readonly part: number;
  readonly startS: number;
  readonly durationS: number;
  /** `share` is how far along it is, from 0 to 1. */
  apply(figure: Figure, share: number): void;
}

const RAMPS = {
  [HOOK.transparent]: 'translucency',
  [HOOK.transparentPart]: 'translucency',
  [HOOK.luminous]: 'luminosity',
  [HOOK.luminousPart]: 'luminosity',
  [HOOK.diffuse]: 'diffuse',
  [HOOK.diffusePart]: 'diffuse',
} as const;

function eachPart({ parts }: Figure, index: number, change: (part: FigurePart) => void): void {
  const part = parts[index];
  if (index === WHOLE) parts.forEach(change);
  else if (part) change(part);
}

export class Guise {
  /** Oldest first, with one at most for each trait of a part. */
  #changes: Change[] = [];
  #figure: Figure | undefined;
  /** Whether `#figure` shows the end of every change. */
  #settled = true;

  /** Ignores a hook that is not about looks. */
  take(hook: Hook, startS: number): void {
    const part = 'part' in hook ? hook.part : WHOLE;
    const durationS = 'durationS' in hook ? hook.durationS : 0;
    const change = (trait: Trait, apply: Change['apply'], on = part) => {
      const replaced = (old: Change) => old.trait === trait && (on === WHOLE || old.part === on);
      this.#changes = this.#changes.filter((old) => !replaced(old));
      this.#changes.push({ trait, part: on, startS, durationS, apply });
      this.#settled = false;
    };
    if ('start' in hook) {
      const trait = RAMPS[hook.type];
      change(trait, (figure, share) => {
        const value = Math.max(0, Math.min(1, hook.start + (hook.end - hook.start) * share)) || 0;
        if (trait !== 'translucency') eachPart(figure, part, (each) => (each[trait] = value));
        else if (part === WHOLE) figure.fade(value);
        else eachPart(figure, part, (each) => (each.opacity = 1 - value));
      });
    } else if ('uSpeed' in hook) {
      const speeds = { scrollUPerS: hook.uSpeed, scrollVPerS: hook.vSpeed };
      change('scroll', (figure) => eachPart(figure, part, (each) => Object.assign(each, speeds)));
    } else if (hook.type === HOOK.scale) {
      const end = Math.max(SIZES.least, Math.min(SIZES.most, hook.end));
      let start: number | undefined;
      change('size', (figure, share) => {
        start ??= figure.size;
        figure.size = start + (end - start) * share;
      });
    } else if (hook.type === HOOK.replacePart) {
      const { part: replaced, gfxObj } = hook.replacement;
      change('mesh', (figure) => figure.replacePart(replaced, gfxObj), replaced);
    } else if (hook.type === HOOK.noDraw) {
      change('shown', (figure) => (figure.shown = !hook.noDraw));
    } else if (hook.type === HOOK.setLight) {
      change('lit', (figure) => (figure.lit = hook.lit));
    }
  }

  dress(figure: Figure, nowS: number): void {
    if (this.#settled && figure === this.#figure) return;
    this.#figure = figure;
    this.#settled = true;
    for (const change of this.#changes) {
      const { startS, durationS } = change;
      const share = durationS > 0 ? Math.max(0, Math.min(1, (nowS - startS) / durationS)) : 1;
      change.apply(figure, share);
      this.#settled &&= share === 1;
    }
  }
}
