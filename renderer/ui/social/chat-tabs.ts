// Which tabs of the chat box show which channels.

import type { Channel } from '../../../shared/ipc/chat.ts';

export const TABS = ['All', 'Talk', 'Company', 'Rooms', 'Combat', 'System'] as const;

export type Tab = (typeof TABS)[number];

/** Besides `All`. Problems answer what the player has just done, so every tab shows them. */
const HOMES: Readonly<Record<Exclude<Channel, 'problem' | 'notice'>, Tab>> = {
  speech: 'Talk',
  tell: 'Talk',
  emote: 'Talk',
  fellowship: 'Company',
  allegiance: 'Company',
  patron: 'Company',
  vassals: 'Company',
  'co-vassals': 'Company',
  monarch: 'Company',
  general: 'Rooms',
  trade: 'Rooms',
  lfg: 'Rooms',
  roleplay: 'Rooms',
  society: 'Rooms',
  olthoi: 'Rooms',
  group: 'Rooms',
  combat: 'Combat',
  attack: 'Combat',
  defence: 'Combat',
  magic: 'Combat',
  incantation: 'Combat',
  system: 'System',
  announcement: 'System',
  advancement: 'System',
  appraisal: 'System',
  recall: 'System',
  craft: 'System',
};

/** The tab that a line is news for. */
export function homeOf(channel: Channel): Tab | undefined {
  return channel === 'problem' || channel === 'notice' ? undefined : HOMES[channel];
}

/**
 * `apart` are the tabs that have windows of their own. A notice has a panel of its own too, and is
 * only kept here for looking back at.
 */
export function shows(tab: Tab, channel: Channel, apart: readonly Tab[]): boolean {
  if (channel === 'notice') return tab === 'System';
  if (channel === 'problem') return !apart.includes(tab);
  return tab === 'All' ? !apart.includes(HOMES[channel]) : HOMES[channel] === tab;
}
