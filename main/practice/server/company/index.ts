import type { Player } from '../player.ts';
import type { Service } from '../service.ts';
import { allegiance } from './allegiance.ts';
import { channels } from './channels.ts';
import { Fellow } from './fellow.ts';
import { friends } from './friends.ts';
import { lacking } from './lacking.ts';
import { speech } from './speech.ts';
import { squelching } from './squelches.ts';

export function companyService(player: Player): Service[] {
  return [
    speech(player),
    friends(player),
    channels(player),
    allegiance(player),
    new Fellow(player),
    squelching(player),
    lacking(player),
  ];
}
