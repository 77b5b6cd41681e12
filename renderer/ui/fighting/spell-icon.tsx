import type { ComponentInfo, SpellInfo } from '../../../shared/assets/spells.ts';
import { Icon } from '../kit/icon.tsx';

const COMPONENT_FRAME = { kind: 'item', itemType: 0x1000, effects: 0 } as const;

export function SpellIcon({ spell: { icon, frame, name } }: { spell: SpellInfo }) {
  return <Icon id={icon} frame={frame} name={name} />;
}

export function ComponentIcon({ component: { icon, name } }: { component: ComponentInfo }) {
  return <Icon id={icon} frame={COMPONENT_FRAME} name={name} />;
}
