// What attributes, vitals and skills share: a row in a list, and the buttons that raise them.

import type { ComponentChildren } from 'preact';
import { figure } from '../../../shared/figure.ts';
import type { Stat } from '../../../shared/ipc/commands/character.ts';
import type { StatView } from '../../../shared/ipc/views/character.ts';
import { usePage } from '../kit/context.ts';
import { rove } from '../kit/rove.ts';

interface RowProps {
  name: string;
  view: StatView;
  chosen: boolean;
  onChoose: () => void;
  icon?: ComponentChildren;
}

export function StatRow({ name, view, chosen, onChoose, icon }: RowProps) {
  const { current, change, raises } = view;
  const tone = change === 0 ? 'figure' : `figure ${change > 0 ? 'better' : 'worse'}`;
  return (
    <button
      class="entry stat"
      aria-pressed={chosen}
      tabIndex={chosen ? 0 : -1}
      onClick={onChoose}
      onFocus={onChoose}
    >
      {icon}
      <span class="grow">{name}</span>{' '}
      {change !== 0 && (
        <small class={tone}>{`(${change < 0 ? '−' : '+'}${Math.abs(change)})`}</small>
      )}{' '}
      <b class={tone}>{current}</b>
      <i class={raises.most ? 'affordable' : ''} />
    </button>
  );
}

interface FactsProps {
  name: string;
  view: StatView;
  about: string;
  children: ComponentChildren;
}

export function StatFacts({ name, view, about, children }: FactsProps) {
  const { base, current, formula } = view;
  return (
    <div class="stat-facts">
      <p class="row">
        <strong class="grow">{name}</strong>
        {current !== base && <span class="dim figure">Base {base}</span>}
      </p>
      <p class="about">
        {about} <span class="dim">{formula}</span>
      </p>
      {children}
    </div>
  );
}

interface PurchaseProps {
  label: string;
  price: string;
  affordable: boolean;
  onBuy: () => void;
  children: ComponentChildren;
}

/** It keeps the focus when it can no longer be paid for, and main then says why. */
export function Purchase({ label, price, affordable, onBuy, children }: PurchaseProps) {
  return (
    <button aria-label={label} aria-description={price} aria-disabled={!affordable} onClick={onBuy}>
      {children} <small class="figure">{price}</small>
    </button>
  );
}

export function Raises({ stat, name, view }: { stat: Stat; name: string; view: StatView }) {
  const { link } = usePage();
  const unspent = link.views.sheet.value?.unspentExperience ?? 0;
  const { one, ten, most } = view.raises;
  if (!one || !ten) return <p class="purchases dim">It can be raised no further.</p>;
  const offers = [
    [1, 'by 1', '+1', one],
    [10, 'by 10', `+${ten.ranks}`, ten],
    ['most', 'as far as can be paid for', most ? `Most: +${most.ranks}` : 'Most', most],
  ] as const;
  return (
    <div class="purchases" onKeyDown={rove}>
      {offers.map(([ranks, amount, face, raise]) => (
        <Purchase
          key={ranks}
          label={`Raise ${name} ${amount}`}
          price={raise ? figure(raise.cost) : '–'}
          affordable={raise !== null && raise.cost <= unspent}
          onBuy={() => link.send({ name: 'raise', stat, ranks })}
        >
          {face}
        </Purchase>
      ))}
    </div>
  );
}

/** Figures, each beside its name. */
export function Ledger({ rows }: { rows: Readonly<Record<string, string | undefined>> }) {
  return (
    <dl class="ledger">
      {Object.entries(rows).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt> <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
