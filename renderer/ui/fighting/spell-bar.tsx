// The bar for magic mode: eight tabs of spells, and the one built into the wand.

import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SpellInfo } from '../../../shared/assets/spells.ts';
import { SPELL_BAR_COUNT } from '../../../shared/spellbook.ts';
import { DIGITS } from '../../input/actions.ts';
import { useAction, usePage } from '../kit/context.ts';
import { useDraggable, useDropTarget } from '../kit/drag.ts';
import { KeyHint } from '../kit/key-hint.tsx';
import type { Cargo } from '../kit/popups.ts';
import { rove } from '../kit/rove.ts';
import { Tabs, useSavedTab } from '../kit/tabs.tsx';
import { useTooltip } from '../kit/tooltip.ts';
import { SpellFacts } from './spell-facts.tsx';
import { SpellIcon } from './spell-icon.tsx';
import { useSpells } from './spellcraft.ts';

const TABS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII'] as const;
const BUILT_IN = -1;

/** The bar that is showing, from 0, and the props for its tabs. */
export function useShownBar() {
  const tabs = useSavedTab('combat', TABS);
  return { tabs, bar: TABS.indexOf(tabs.tab) };
}

function useSpellDrop(bar: number, slot: (cargo: Extract<Cargo, { kind: 'spell' }>) => number) {
  const { link } = usePage();
  return useDropTarget({
    accepts: ({ kind }) => kind === 'spell',
    drop(cargo) {
      if (cargo.kind !== 'spell') return;
      link.send({ name: 'bar-spell', spell: cargo.spell, bar, slot: slot(cargo) });
    },
  });
}

interface SlotProps {
  spell: SpellInfo;
  chosen: boolean;
  onCast: () => void;
}

/** Keeps the chosen slot in sight as the keys move along a long bar. */
function Place({ chosen, children }: { chosen: boolean; children: ComponentChildren }) {
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (chosen) item.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen]);
  return <li ref={item}>{children}</li>;
}

function BarSlot({ spell, chosen, onCast, bar, slot }: SlotProps & { bar: number; slot: number }) {
  const { link, page } = usePage();
  const spells = link.views.spellBars.value[bar] ?? [];
  const icon = <SpellIcon spell={spell} />;
  const remove = () => link.send({ name: 'unbar-spell', spell: spell.id, bar });
  const moveTo = (before: number) => () =>
    link.send({ name: 'bar-spell', spell: spell.id, bar, slot: before });
  const onPointerDown = useDraggable({ kind: 'spell', spell: spell.id, bar }, icon, remove);
  // One that comes from the left takes this one's place, and not the place before it.
  const ref = useSpellDrop(
    bar,
    (cargo) => slot + Number(spells.slice(0, slot).includes(cargo.spell)),
  );
  const onContextMenu = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    event.preventDefault();
    const entries = [
      { label: 'Cast', act: onCast },
      ...(slot > 0 ? [{ label: 'Move left', act: moveTo(slot - 1) }] : []),
      ...(slot < spells.length - 1 ? [{ label: 'Move right', act: moveTo(slot + 2) }] : []),
      { label: 'Take off the bar', act: remove },
    ];
    page.popups.menu.value = { anchor: event.currentTarget, entries };
  };
  const digit = DIGITS[slot];
  return (
    <button
      class="slot"
      aria-label={spell.name}
      aria-pressed={chosen}
      onClick={onCast}
      {...{ ref, onPointerDown, onContextMenu }}
      {...useTooltip(<SpellFacts spell={spell} />)}
    >
      {icon}
      {digit && <KeyHint action={`spell-${digit}`} />}
    </button>
  );
}

function WandSlot({ spell, chosen, onCast, wand }: SlotProps & { wand: string }) {
  const tooltip = useTooltip(
    <>
      <SpellFacts spell={spell} />
      <p class="dim">It uses the mana of your {wand}, and no components.</p>
    </>,
  );
  return (
    <button
      class="slot built-in"
      aria-label={`${spell.name}, from ${wand}`}
      aria-pressed={chosen}
      onClick={onCast}
      {...tooltip}
    >
      <SpellIcon spell={spell} />
    </button>
  );
}

function DigitKey({ digit, press }: { digit: (typeof DIGITS)[number]; press: () => void }) {
  useAction(`spell-${digit}`, press);
  return null;
}

export function SpellBar() {
  const { link } = usePage();
  const spellOf = useSpells();
  const { tabs, bar } = useShownBar();
  const spells = link.views.spellBars.value[bar] ?? [];
  const { builtIn } = link.views.armament.value;
  const casting = link.views.casting.value;

  const cursors = useSignal<Readonly<Record<number, number>>>({});
  const first = builtIn ? BUILT_IN : 0;
  const count = spells.length - first;
  const cursor = Math.max(first, Math.min(cursors.value[bar] ?? 0, spells.length - 1));
  const spellAt = (slot: number) => (slot === BUILT_IN ? builtIn?.spell : spells[slot]);
  const choose = (slot: number) => (cursors.value = { ...cursors.value, [bar]: slot });
  const step = (by: number) => count > 0 && choose(((cursor - first + by + count) % count) + first);
  const turn = (by: number) => tabs.onChange(TABS.at((bar + by) % SPELL_BAR_COUNT) ?? tabs.tab);
  const cast = (slot: number) => {
    const spell = spellAt(slot);
    if (spell === undefined) return;
    choose(slot);
    link.send(slot === BUILT_IN ? { name: 'cast-built-in' } : { name: 'cast', spell });
  };
  useAction('spell-previous', () => step(-1));
  useAction('spell-next', () => step(1));
  useAction('spell-bar-previous', () => turn(-1));
  useAction('spell-bar-next', () => turn(1));
  useAction('cast', () => cast(cursor));

  const slotProps = (slot: number, id: number) => ({
    spell: spellOf(id),
    chosen: slot === cursor,
    onCast: () => cast(slot),
  });
  const ready = spellAt(cursor);
  return (
    <div class="spell-bar">
      <Tabs {...tabs} />
      <ul aria-label="Spell bar" ref={useSpellDrop(bar, () => spells.length)} onKeyDown={rove}>
        {builtIn && (
          <Place chosen={cursor === BUILT_IN}>
            <WandSlot {...slotProps(BUILT_IN, builtIn.spell)} wand={builtIn.name} />
          </Place>
        )}
        {spells.map((id, slot) => (
          <Place key={id} chosen={slot === cursor}>
            <BarSlot {...slotProps(slot, id)} bar={bar} slot={slot} />
          </Place>
        ))}
        {spells.length === 0 && (
          <li class="dim">
            Drag spells here from the spellbook <KeyHint action="spells" />
          </li>
        )}
      </ul>
      <p class="grow" role="status">
        {casting !== null ? (
          <span class="casting">Casting {spellOf(casting).name}…</span>
        ) : (
          ready !== undefined && (
            <>
              {spellOf(ready).name} <KeyHint action="cast" />
            </>
          )
        )}
      </p>
      {DIGITS.map((digit) => (
        <DigitKey key={digit} digit={digit} press={() => cast(digit - 1)} />
      ))}
    </div>
  );
}
