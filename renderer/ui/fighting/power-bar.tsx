// The bar for melee and missiles: a slider over the charge, and a button for each height.

import { ATTACK_HEIGHTS, type AttackHeight } from '../../../shared/ipc/views/fighting.ts';
import { useAction, usePage } from '../kit/context.ts';
import { Icon } from '../kit/icon.tsx';
import { KeyHint } from '../kit/key-hint.tsx';
import { Meter } from '../kit/meter.tsx';
import { followPointer } from '../kit/pointer.ts';
import { rove } from '../kit/rove.ts';
import { useTooltip } from '../kit/tooltip.ts';

const HEIGHT_NAMES = { low: 'Low', medium: 'Medium', high: 'High' } as const;
const AMMUNITION_FRAME = { kind: 'item', itemType: 0x100, effects: 0 } as const;

function Charge({ label }: { label: string }) {
  const percent = Math.round(usePage().link.views.powerLevel.value * 100);
  return (
    <Meter label="Charge" value={percent} most={100} tone="health">
      <span>Speed</span>
      <span>{label}</span>
    </Meter>
  );
}

function HeightButton({ height, chosen }: { height: AttackHeight; chosen: boolean }) {
  const { link } = usePage();
  const charge = () => link.send({ name: 'charge-attack', height });
  const release = () => link.send({ name: 'release-attack' });
  useAction(`attack-${height}`, charge, release);
  const onPointerDown = ({ button }: PointerEvent) => {
    if (button !== 0) return;
    charge();
    followPointer({
      move: () => undefined,
      end: (up) => link.send({ name: up ? 'release-attack' : 'cease' }),
    });
  };
  const onClick = ({ detail }: MouseEvent) => {
    if (detail > 0) return;
    charge();
    release();
  };
  return (
    <button aria-pressed={chosen} {...{ onPointerDown, onClick }}>
      {HEIGHT_NAMES[height]}
      <KeyHint action={`attack-${height}`} />
    </button>
  );
}

function Ammunition() {
  const { ammunition } = usePage().link.views.armament.value;
  const tooltip = useTooltip(ammunition?.name);
  if (!ammunition) return null;
  const { name, icon, count } = ammunition;
  return (
    <div class="slot" role="status" aria-label={`Ammunition: ${count}`} {...tooltip}>
      <Icon id={icon} frame={AMMUNITION_FRAME} name={name} />
      <span class="count">{count}</span>
    </div>
  );
}

export function PowerBar({ mode }: { mode: 'melee' | 'missile' }) {
  const { link } = usePage();
  const { power, height } = link.views.attack.value;
  const label = mode === 'melee' ? 'Power' : 'Accuracy';
  useAction('power-less', () => link.send({ name: 'step-power', by: -1 }));
  useAction('power-more', () => link.send({ name: 'step-power', by: 1 }));
  const tooltip = useTooltip(
    <>
      A tap attacks at the slider <KeyHint action="power-less" />
      <KeyHint action="power-more" />. Hold for more.
    </>,
  );
  return (
    <>
      <div class="power-bar">
        <div class="gauge">
          <Charge label={label} />
          <input
            type="range"
            aria-label={label}
            max={100}
            value={Math.round(power * 100)}
            onInput={({ currentTarget }) =>
              link.send({ name: 'set-power', power: currentTarget.valueAsNumber / 100 })
            }
            {...tooltip}
          />
        </div>
        <div class="heights" onKeyDown={rove}>
          {ATTACK_HEIGHTS.map((each) => (
            <HeightButton key={each} height={each} chosen={each === height} />
          ))}
        </div>
      </div>
      <Ammunition />
    </>
  );
}
