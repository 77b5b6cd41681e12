import { useComputed, useSignal } from '@preact/signals';
import { figure } from '../../../shared/figure.ts';
import {
  ATTRIBUTE_NAMES,
  capitalised,
  VITAL_NAMES,
  type AttributeName,
  type VitalName,
} from '../../../shared/formulas/stats.ts';
import type { SheetView } from '../../../shared/ipc/views/character.ts';
import { usePage } from '../kit/context.ts';
import { Meter } from '../kit/meter.tsx';
import { TogglePanel } from '../kit/panel.tsx';
import { rove } from '../kit/rove.ts';
import { Tabs, useSavedTab } from '../kit/tabs.tsx';
import { OptionList } from './option-list.tsx';
import { Ledger, Raises, StatFacts, StatRow } from './stats.tsx';
import { burdenPercent, levelWords, PURPOSES } from './words.ts';

function Identity({ sheet }: { sheet: SheetView }) {
  const { whereabouts, titles } = usePage().link.views;
  const name = useComputed(() => whereabouts.value?.name).value;
  const title = titles.value.earned.find(({ id }) => id === titles.value.shown)?.name;
  return (
    <div class="identity">
      <div class="grow">
        <p class="name grow">{name}</p>
        <p class="dim grow">{[sheet.people, title].filter(Boolean).join(' · ')}</p>
      </div>
      <p class="rank">
        <small>Level</small> {sheet.level}
      </p>
    </div>
  );
}

function Attributes({ sheet }: { sheet: SheetView }) {
  const chosen = useSignal<AttributeName | VitalName>('strength');
  const { nextLevel, luminance, burden } = sheet;
  const views = { ...sheet.attributes, ...sheet.vitals };
  const stat = chosen.value;
  const shown = { name: capitalised(stat), view: views[stat] };
  return (
    <>
      <Meter label="Next level" value={Math.floor((nextLevel?.fraction ?? 1) * 100)} most={100} />
      <Ledger
        rows={{
          'Total experience': figure(sheet.totalExperience),
          'To the next level': nextLevel ? figure(nextLevel.needed) : levelWords(sheet),
          'Experience to spend': figure(sheet.unspentExperience),
          Luminance: luminance ? `${figure(luminance.current)} / ${figure(luminance.most)}` : '',
          Burden: `${figure(burden.load)} / ${figure(burden.capacity)} (${burdenPercent(burden)}%)`,
          Deaths: sheet.deaths > 0 ? figure(sheet.deaths) : '',
        }}
      />
      <div class="list" onKeyDown={rove}>
        {[ATTRIBUTE_NAMES, VITAL_NAMES].map((names) => (
          <section key={names[0]}>
            {names.map((name) => (
              <StatRow
                key={name}
                name={capitalised(name)}
                view={views[name]}
                chosen={name === stat}
                onChoose={() => (chosen.value = name)}
              />
            ))}
          </section>
        ))}
      </div>
      <StatFacts {...shown} about={PURPOSES[stat]}>
        <Raises {...shown} stat={stat} />
      </StatFacts>
    </>
  );
}

function Titles() {
  const { link } = usePage();
  const { shown, earned } = link.views.titles.value;
  if (earned.length === 0) return <p class="vacant">You have earned no title yet.</p>;
  return (
    <>
      <p class="dim">Those who examine you see the one that you choose.</p>
      <div class="list" role="group" aria-label="Titles" onKeyDown={rove}>
        {earned.map(({ id, name }) => (
          <button
            key={id}
            class="entry"
            aria-pressed={id === shown}
            onClick={() => link.send({ name: 'show-title', title: id })}
          >
            <span class="grow">{name}</span>
          </button>
        ))}
      </div>
    </>
  );
}

function Pages() {
  const tabs = useSavedTab('attributes', ['Attributes', 'Titles', 'Options']);
  const sheet = usePage().link.views.sheet.value;
  return (
    sheet && (
      <>
        <Identity sheet={sheet} />
        <Tabs {...tabs} />
        {tabs.tab === 'Attributes' && <Attributes sheet={sheet} />}
        {tabs.tab === 'Titles' && <Titles />}
        {tabs.tab === 'Options' && <OptionList />}
      </>
    )
  );
}

export function AttributesPanel() {
  return (
    <TogglePanel
      id="attributes"
      title="Character"
      home={{ x: 0.47, y: 0.4, width: 19, height: 38 }}
      least={{ width: 16, height: 26 }}
    >
      <Pages />
    </TogglePanel>
  );
}
