import type { ComponentChildren } from 'preact';

interface Props {
  label: string;
  value: number;
  most: number;
  /** A colour of base.css. */
  tone?: 'health' | 'stamina' | 'mana' | 'gold';
  /** Written across it. */
  children?: ComponentChildren;
}

export function Meter({ label, value, most, tone = 'gold', children }: Props) {
  const share = most > 0 ? Math.max(0, Math.min(1, value / most)) : 0;
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuenow={value} aria-valuemax={most}>
      <div style={{ width: `${share * 100}%`, backgroundColor: `var(--${tone})` }} />
      {children && <span>{children}</span>}
    </div>
  );
}
