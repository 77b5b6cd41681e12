import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import {
  MAX_SPELL_LEVEL,
  SCHOOLS,
  spellOf,
  type SpellInfo,
} from '../../../shared/assets/spells.ts';
import { levelFilter, passesFilters, SCHOOL_FILTER } from '../../../shared/spellbook.ts';
import { usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { useDraggable } from '../kit/drag.ts';
import { TogglePanel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';
import { LongList } from './long-list.tsx';
import { useShownBar } from './spell-bar.tsx';
import { NUMERALS, rankOf, SCHOOL_NAMES, SpellFacts } from './spell-facts.tsx';
import { SpellIcon } from './spell-icon.tsx';
import { useSpellcraft } from './spellcraft.ts';

type Filter = readonly [name: string, bit: number];

const SCHOOL_FILTERS = SCHOOLS.map((school): Filter => [
  SCHOOL_NAMES[school],
  SCHOOL_FILTER[school],
]);
const LEVEL_FILTERS = Array.from({ length: MAX_SPELL_LEVEL }, (_, below): Filter => [
  NUMERALS[below + 1] ?? '',
  levelFilter(below + 1),
]);

function Filters({ label, choices }: { label: string; choices: readonly Filter[] }) {
  const { link } = usePage();
  const filters = link.views.spellFilters.value;
  return (
    <div class="filters" role="group" aria-label={label} onKeyDown={rove}>
      {choices.map(([name, bit]) => (
        <button
          key={name}
          aria-pressed={(filters & bit) !== 0}
          onClick={() => link.send({ name: 'filter-spells', filters: (filters ^ bit) >>> 0 })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

interface RowProps {
  spell: SpellInfo;
  chosen: boolean;
  onChoose: () => void;
  onBar: () => void;
}

function SpellRow({ spell, chosen, onChoose, onBar }: RowProps) {
  const icon = <SpellIcon spell={spell} />;
  const onPointerDown = useDraggable({ kind: 'spell', spell: spell.id }, icon);
  return (
    <button
      class="entry"
      aria-pressed={chosen}
      onClick={onChoose}
      onDblClick={onBar}
      onPointerDown={onPointerDown}
    >
      {icon}
      <span class="grow">{spell.name}</span>
      <span class="dim">{rankOf(spell)}</span>
    </button>
  );
}

function Forgetting({ spell, onClose }: { spell: SpellInfo; onClose: () => void }) {
  const { link } = usePage();
  const forget = () => {
    link.send({ name: 'forget-spell', spell: spell.id });
    onClose();
  };
  return (
    <Dialog title={`Forget ${spell.name}?`} onClose={onClose}>
      <p>To cast it again, you would have to learn it afresh.</p>
      <div class="actions">
        <button onClick={onClose}>Keep it</button>
        <button class="primary" onClick={forget}>
          Forget it
        </button>
      </div>
    </Dialog>
  );
}

function Spellbook() {
  const { link } = usePage();
  const craft = useSpellcraft();
  const [known, filters] = [link.views.knownSpells.value, link.views.spellFilters.value];
  const { bar, tabs } = useShownBar();
  const onBar = link.views.spellBars.value[bar] ?? [];
  const search = useSignal('');
  const chosenId = useSignal<number | undefined>(undefined);
  const forgetting = useSignal<SpellInfo | undefined>(undefined);

  const sorted = useMemo(
    () => known.map((id) => spellOf(craft, id)).sort((a, b) => a.order - b.order || a.id - b.id),
    [known, craft],
  );
  const words = search.value.toLowerCase().split(/\s+/);
  const shown = sorted.filter(
    (spell) =>
      passesFilters(spell, filters) &&
      words.every((word) => spell.name.toLowerCase().includes(word)),
  );
  const chosen = shown.find(({ id }) => id === chosenId.value) ?? shown[0];
  const addToBar = ({ id: spell }: SpellInfo) => {
    if (!onBar.includes(spell)) link.send({ name: 'bar-spell', spell, bar, slot: onBar.length });
  };

  return (
    <>
      <input
        type="search"
        aria-label="Search the spellbook"
        placeholder={`Search ${known.length} ${known.length === 1 ? 'spell' : 'spells'}`}
        value={search.value}
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
      />
      <Filters label="Schools" choices={SCHOOL_FILTERS} />
      <Filters label="Levels" choices={LEVEL_FILTERS} />
      {chosen ? (
        <>
          <LongList
            label="Spells"
            rows={shown}
            show={(spell) => (
              <SpellRow
                key={spell.id}
                spell={spell}
                chosen={spell === chosen}
                onChoose={() => (chosenId.value = spell.id)}
                onBar={() => addToBar(spell)}
              />
            )}
          />
          <SpellFacts spell={chosen} />
          <div class="actions" onKeyDown={rove}>
            <button onClick={() => (forgetting.value = chosen)}>Forget</button>
            <button disabled={onBar.includes(chosen.id)} onClick={() => addToBar(chosen)}>
              {onBar.includes(chosen.id) ? 'On' : 'Add to'} bar {tabs.tab}
            </button>
            <button class="primary" onClick={() => link.send({ name: 'cast', spell: chosen.id })}>
              Cast
            </button>
          </div>
        </>
      ) : (
        <p class="vacant">
          {known.length > 0
            ? 'No spell of yours matches.'
            : 'You know no spells. Scrolls teach them.'}
        </p>
      )}
      {forgetting.value && (
        <Forgetting spell={forgetting.value} onClose={() => (forgetting.value = undefined)} />
      )}
    </>
  );
}

export function SpellbookPanel() {
  return (
    <TogglePanel
      id="spells"
      title="Spellbook"
      home={{ x: 0.31, y: 0.22, width: 21, height: 29 }}
      least={{ width: 18, height: 22 }}
    >
      <Spellbook />
    </TogglePanel>
  );
}
