// The fellowships that there are, and what each tells its fellows.

import type { ServerFields, ServerMessage } from '../../../protocol/index.ts';
import type { Player } from '../player.ts';
import type { Zone } from '../zone.ts';
import { onlineAs, sendToAll, type Someone } from './folk.ts';

type FellowFields = ServerFields<'FellowshipUpdateFellow'>['fellow'];

/** What each of so many fellows gets of the experience that one earns, from one fellow up. */
const SHARES = [1, 0.75, 0.6, 0.55, 0.5, 0.45, 0.4, 0.35, 0.3];
export const MAX_FELLOWS = SHARES.length;

const SCRIPTED = {
  ...{ level: 4, health: 48, stamina: 62, mana: 35 },
  ...{ maxHealth: 48, maxStamina: 75, maxMana: 50 },
};

function standingOf({ sheet: { level, health, stamina, mana } }: Player): typeof SCRIPTED {
  return {
    ...{ level, health: health.current, stamina: stamina.current, mana: mana.current },
    ...{ maxHealth: health.most, maxStamina: stamina.most, maxMana: mana.most },
  };
}

export function fellowFields(zone: Zone, { guid, name }: Someone): FellowFields {
  const player = onlineAs(zone, { guid });
  const standing = player ? standingOf(player) : SCRIPTED;
  return { guid, name, pendingExperience: 0, pendingLuminance: 0, lootFlags: 0, ...standing };
}

export class Fellowship {
  readonly name: string;
  readonly sharesExperience: boolean;
  fellows: readonly Someone[];
  leader: number;
  open = false;
  readonly #zone: Zone;

  constructor(founder: Player, name: string, sharesExperience: boolean) {
    this.#zone = founder.zone;
    this.name = name;
    this.sharesExperience = sharesExperience;
    this.fellows = [founder];
    this.leader = founder.guid;
  }

  get fullUpdate(): ServerMessage {
    const { name, leader, open, sharesExperience } = this;
    const fellows = this.fellows.map((fellow) => fellowFields(this.#zone, fellow));
    const rules = { sharesExperience, sharesEvenly: true, open, locked: false };
    const fellowship = { name, leader, fellows, ...rules, departed: {}, locks: [] };
    return { name: 'FellowshipFullUpdate', fields: { fellowship } };
  }

  send(...messages: ServerMessage[]): void {
    sendToAll(this.#zone, this.fellows, ...messages);
  }

  announce(error: number, text: string): void {
    this.send({ name: 'WeenieErrorWithString', fields: { error, text } }, this.fullUpdate);
  }
}

export class Fellowships {
  readonly all = new Set<Fellowship>();

  of({ guid }: Pick<Someone, 'guid'>): Fellowship | undefined {
    return this.all.values().find(({ fellows }) => fellows.some((each) => each.guid === guid));
  }

  /** Who gets how much of what a player has earned. A scripted fellow takes none. */
  shares(earner: Player, experience: number): [Player, number][] {
    const fellowship = this.of(earner);
    if (!fellowship?.sharesExperience) return [[earner, experience]];
    const players = fellowship.fellows.flatMap((fellow) => onlineAs(earner.zone, fellow) ?? []);
    const share = Math.round(experience * (SHARES[players.length - 1] ?? 1));
    return players.map((player) => [player, share]);
  }
}
