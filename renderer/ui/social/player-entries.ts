// What a menu offers to do about another player.

import { usePage } from '../kit/context.ts';
import type { MenuEntry } from '../kit/popups.ts';
import { useComposer, type Composer } from './composer.ts';
import { useSelectedPlayer } from './parts.tsx';

/** These need only a name, so the player may be anywhere. */
export function entriesAbout(name: string, composer: Composer): MenuEntry[] {
  return [
    { label: 'Tell', act: () => composer.tell(name) },
    { label: 'Add as a friend', act: () => composer.submit(`/friends add ${name}`) },
    { label: 'Squelch', act: () => composer.submit(`/squelch -all ${name}`) },
  ];
}

/** There are none unless another player is selected. */
export function useSelectedPlayerEntries(): MenuEntry[] {
  const { fellowship, allegiance } = usePage().link.views;
  const [composer, player] = [useComposer(), useSelectedPlayer()];
  if (!player) return [];
  const isOther = ({ guid }: { guid: number }) => guid !== player.guid;
  const { patron = null, vassals = [] } = allegiance.value ?? {};
  const order = (label: string, line: string) => [{ label, act: () => composer.submit(line) }];
  return [
    ...(fellowship.value?.fellows.every(isOther) ? order('Recruit', '/recruit') : []),
    ...(!patron && vassals.every(isOther) ? order('Swear allegiance', '/swear') : []),
    ...entriesAbout(player.name, composer),
  ];
}
