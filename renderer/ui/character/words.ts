import { figure } from '../../../shared/figure.ts';
import type { Burden } from '../../../shared/formulas/levels.ts';
import { loadFactor } from '../../../shared/formulas/movement.ts';
import type { AttributeName, VitalName } from '../../../shared/formulas/stats.ts';
import type { SheetView, VitaeView } from '../../../shared/ipc/views/character.ts';

export const PURPOSES: Readonly<Record<AttributeName | VitalName, string>> = {
  strength: 'Muscle. It decides what you can carry, and adds to most blows.',
  endurance: 'Hardiness. Health and stamina come from it.',
  coordination: 'A sure hand, for weapons, bows and defence.',
  quickness: 'Speed in running, striking and dodging.',
  focus: 'Attention, for magic, healing and crafts.',
  self: 'Will. Mana comes from it, and it adds to magic.',
  health: 'What wounds take away. At none, you die.',
  stamina: 'Spent by attacking, evading and jumping.',
  mana: 'Spent by casting spells.',
};

export const burdenPercent = ({ share }: Burden) => Math.floor(share * 100);

export function burdenWords({ load, capacity, share }: Burden): string {
  const lost = Math.round((1 - loadFactor(share)) * 100);
  const toll = lost > 0 ? ` That takes ${lost}% from your running, jumping and defence.` : '';
  return `You carry ${figure(load)} of ${figure(capacity)}.${toll}`;
}

export function vitaeWords({ penaltyPercent, toNext, toAll }: VitaeView): string {
  const cure =
    toNext === toAll
      ? `${figure(toAll)} experience ends it.`
      : `${figure(toNext)} experience wins back 1%, and ${figure(toAll)} all of it.`;
  return `Dying has taken ${penaltyPercent}% from your vitals and skills. ${cure}`;
}

export function levelWords({ level, nextLevel }: SheetView): string {
  return nextLevel
    ? `${figure(nextLevel.needed)} experience to level ${level + 1}.`
    : 'There is no higher level.';
}

export const credits = (count: number) => `${count} ${count === 1 ? 'credit' : 'credits'}`;
