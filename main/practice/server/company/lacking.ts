// What the practice world leaves out. It says so, where silence would look like a fault.

import { WEENIE_ERROR } from '../../../protocol/index.ts';
import { client as allegiance } from '../../../protocol/messages/allegiance.ts';
import { client as housing } from '../../../protocol/messages/housing.ts';
import type { Player } from '../player.ts';
import type { Handlers, Service } from '../service.ts';

const TIES = ['SwearAllegiance', 'BreakAllegiance', 'AllegianceUpdateRequest'];

export function lacking(player: Player): Service {
  const answering = (names: readonly string[], answer: () => void): Handlers =>
    Object.fromEntries(names.map((name) => [name, answer]));
  const lacks = (what: string, names: readonly string[]) =>
    answering(names, () => player.inform(`The practice world has no ${what}.`));
  const recalls: (keyof Handlers)[] = [
    ...(['TeleToMarketPlace', 'TeleToMansion', 'RecallAllegianceHometown'] as const),
    ...(['TeleToPkArena', 'TeleToPklArena'] as const),
  ];
  const permits: (keyof Handlers)[] = [
    ...(['AddPlayerPermission', 'RemovePlayerPermission', 'ClearPlayerConsentList'] as const),
    ...(['DisplayPlayerConsentList', 'RemoveFromPlayerConsentList'] as const),
  ];
  const offices = Object.keys(allegiance).filter((name) => !TIES.includes(name));
  return {
    handlers: {
      ...answering(recalls, () => player.status(WEENIE_ERROR.noSuchPlace)),
      ...lacks('houses', Object.keys(housing)),
      ...lacks('offices in an allegiance', offices),
      ...lacks('permits to loot', permits),
      ...lacks('fights between players', ['EnterPkLite']),
      ...lacks('staff', ['IndexChannels', 'ListChannels', 'AddChannel', 'RemoveChannel']),
      ...lacks('record of that', ['QueryAge', 'QueryBirth']),
      TeleToHouse: () => player.status(WEENIE_ERROR.noHouse),
    },
  };
}
