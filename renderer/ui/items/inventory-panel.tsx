import { useComputed } from '@preact/signals';
import { figure } from '../../../shared/figure.ts';
import { burdenPercent, burdenWords } from '../character/words.ts';
import { usePage } from '../kit/context.ts';
import { Meter } from '../kit/meter.tsx';
import { TogglePanel } from '../kit/panel.tsx';
import { useTooltip } from '../kit/tooltip.ts';
import { fullness, packIn, PackRow, PackSlots } from './packs.tsx';
import { PaperDoll } from './paper-doll.tsx';

const MAIN_PACK = 'Main pack';

function Load() {
  const { sheet, coins } = usePage().link.views;
  const burden = useComputed(() => sheet.value?.burden).value;
  const tooltip = useTooltip(burden && burdenWords(burden));
  const percent = burden ? burdenPercent(burden) : 0;
  return (
    <footer class="load">
      <div {...tooltip}>
        <Meter
          label="Burden"
          value={percent}
          most={100}
          tone={percent > 100 ? 'health' : 'stamina'}
        >
          <span>Burden</span>
          <span>{percent}%</span>
        </Meter>
      </div>
      <span class="coins figure">
        {figure(coins.value)} {coins.value === 1 ? 'coin' : 'coins'}
      </span>
    </footer>
  );
}

function Belongings() {
  const { link } = usePage();
  const packs = link.views.packs.value;
  if (!packs) return null;
  const shown = packIn(packs, link.views.shownPack.value);
  const name = shown === packs.main ? MAIN_PACK : shown.item.name;
  const onShow = (guid: number) => link.send({ name: 'show-pack', guid });
  return (
    <div class="packs">
      <div class="contents">
        <PaperDoll />
        <div class="row">
          <h3 class="grow">{name}</h3>
          <span class="dim figure">{fullness(shown)}</span>
        </div>
        <PackSlots key={shown.item.guid} pack={shown} label="Contents" />
      </div>
      <PackRow name={MAIN_PACK} {...{ packs, shown, onShow }} />
    </div>
  );
}

export function InventoryPanel() {
  return (
    <TogglePanel
      id="inventory"
      title="Inventory"
      home={{ x: 1, y: 0.68, width: 23.6, height: 29.6 }}
      least={{ width: 23.6, height: 24 }}
    >
      <Belongings />
      <Load />
    </TogglePanel>
  );
}
