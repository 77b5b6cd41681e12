// The components that the player carries, and how many of each /fillcomps is to bring them up to.

import { useSignal } from '@preact/signals';
import { COMPONENT_KINDS, type ComponentInfo } from '../../../shared/assets/spells.ts';
import type { ComponentStock } from '../../../shared/ipc/views/fighting.ts';
import { MAX_WANTED } from '../../../shared/spellbook.ts';
import { usePage } from '../kit/context.ts';
import { TogglePanel } from '../kit/panel.tsx';
import { Switch } from '../kit/switch.tsx';
import { useTooltip } from '../kit/tooltip.ts';
import { ComponentIcon } from './spell-icon.tsx';
import { useSpellcraft } from './spellcraft.ts';

function ComponentRow({ info, stock }: { info: ComponentInfo; stock: ComponentStock | undefined }) {
  const { link } = usePage();
  const { name, wcid } = info;
  const { carried = 0, wanted = 0 } = stock ?? {};
  // A count that changes in mid-cast must not undo what is being typed.
  const typed = useSignal<string | undefined>(undefined);
  const keep = () => {
    const amount = Math.max(
      0,
      Math.min(MAX_WANTED, Math.round(Number(typed.value ?? wanted)) || 0),
    );
    typed.value = undefined;
    if (amount !== wanted) link.send({ name: 'want-component', wcid, amount });
  };
  return (
    <div class="entry">
      <ComponentIcon component={info} />
      <span class="grow">{name}</span>
      <span class={carried < wanted ? 'figure worse' : 'figure'}>{carried}</span>
      <input
        type="number"
        aria-label={`${name} wanted`}
        min={0}
        max={MAX_WANTED}
        placeholder="0"
        value={typed.value ?? (wanted || '')}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={keep}
      />
    </div>
  );
}

function Components() {
  const { link } = usePage();
  const { components } = useSpellcraft();
  const stocks = new Map(link.views.components.value.map((stock) => [stock.wcid, stock]));
  const everything = useSignal(false);
  const shown = [...components.values()].filter(
    ({ wcid }) => wcid !== 0 && (everything.value || stocks.has(wcid)),
  );
  const tooltip = useTooltip('Puts what you lack into the basket of the open shop.');
  return (
    <>
      <div class="list">
        {COMPONENT_KINDS.map((kind) => {
          const rows = shown.filter((info) => info.kind === kind);
          return (
            rows.length > 0 && (
              <section key={kind}>
                <h3>{kind}s</h3>
                {rows.map((info) => (
                  <ComponentRow key={info.id} info={info} stock={stocks.get(info.wcid)} />
                ))}
              </section>
            )
          );
        })}
        {shown.length === 0 && <p class="vacant">You carry no spell components.</p>}
      </div>
      <Switch
        label="Show every kind"
        on={everything.value}
        onChange={(on) => (everything.value = on)}
      />
      <div class="actions">
        <span class="grow dim">Type how many you want.</span>
        <button onClick={() => link.send({ name: 'fill-components' })} {...tooltip}>
          Fill up
        </button>
      </div>
    </>
  );
}

export function ComponentsPanel() {
  return (
    <TogglePanel
      id="components"
      title="Components"
      home={{ x: 0.63, y: 0.2, width: 18, height: 27 }}
      least={{ width: 15, height: 12 }}
    >
      <Components />
    </TogglePanel>
  );
}
