import type { ComponentChildren } from 'preact';
import { rove } from '../kit/rove.ts';

export interface Pick {
  readonly value: number;
  readonly name: string;
  /** Shown in place of the name. */
  readonly face?: ComponentChildren;
  readonly colour?: string | undefined;
}

interface Props {
  label: string;
  /** `cards` have a picture and words, `tiles` a picture, `swatches` a colour, `chips` words. */
  look: 'cards' | 'tiles' | 'swatches' | 'chips';
  picks: readonly Pick[];
  chosen: number;
  onChoose: (value: number) => void;
}

/** One choice of several. Tab stops at it once, and the arrows move within it. */
export function Picks({ label, look, picks, chosen, onChoose }: Props) {
  const stop = picks.find(({ value }) => value === chosen) ?? picks[0];
  return (
    <div class={`picks as-${look}`} role="radiogroup" aria-label={label} onKeyDown={rove}>
      {picks.map((pick) => (
        <button
          key={pick.value}
          type="button"
          role="radio"
          aria-label={pick.name}
          aria-checked={pick.value === chosen}
          tabIndex={pick === stop ? 0 : -1}
          style={pick.colour && { background: pick.colour }}
          onClick={() => onChoose(pick.value)}
        >
          {pick.face ?? (look !== 'swatches' && pick.name)}
        </button>
      ))}
    </div>
  );
}
