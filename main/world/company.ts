// Who the player's fellows and allies are, and so the shape and colour of each entity's blip.

import { BLIP_COLOURS, type BlipColour, type BlipShape } from '../../shared/ipc/radar.ts';
import type { Fellow, Fellowship } from '../../shared/ipc/views/social.ts';
import { DESCRIPTION_FLAG, type ServerFields, type ServerMessage } from '../protocol/index.ts';
import type { Entity } from './entity.ts';

const { playerKiller, playerKillerLite } = DESCRIPTION_FLAG;

function fellowOf(told: ServerFields<'FellowshipUpdateFellow'>['fellow']): Fellow {
  const { guid, name, level, health, maxHealth, stamina, maxStamina, mana, maxMana } = told;
  return { guid, name, level, health, maxHealth, stamina, maxStamina, mana, maxMana };
}

function fellowshipOf({ fellowship }: ServerFields<'FellowshipFullUpdate'>): Fellowship | null {
  if (!fellowship) return null;
  const { name, leader, open, locked, sharesExperience, sharesEvenly, fellows } = fellowship;
  const sharing = !sharesExperience ? 'none' : sharesEvenly ? 'evenly' : 'by-level';
  return { name, leader, open, locked, sharing, fellows: fellows.map(fellowOf) };
}

export class Company {
  readonly #player: number;
  #fellowship: Fellowship | null = null;

  constructor(player: number) {
    this.#player = player;
  }

  /** Replaced whenever it changes. */
  get fellowship(): Fellowship | null {
    return this.#fellowship;
  }

  receive(message: ServerMessage): void {
    this.#fellowship = this.#after(message);
  }

  shapeOf({ guid, weenie }: Entity, player: Entity): BlipShape {
    if (this.#isFellow(guid))
      return guid === this.#fellowship?.leader ? 'triangle' : 'inverted-triangle';
    const { monarch, descriptionFlags } = player.weenie;
    if (monarch && weenie.monarch === monarch) return 'box';
    const shared = descriptionFlags & weenie.descriptionFlags;
    return shared & (playerKiller | playerKillerLite) ? 'cross' : 'plus';
  }

  colourOf({ guid, role, weenie: { radarColor, descriptionFlags: flags } }: Entity): BlipColour {
    const override = radarColor ? BLIP_COLOURS[radarColor - 1] : undefined;
    if (override) return override;
    if (flags & DESCRIPTION_FLAG.portal) return 'purple';
    if (flags & DESCRIPTION_FLAG.vendor) return 'yellow';
    if (role !== 'player') {
      return role === 'creature' && flags & DESCRIPTION_FLAG.attackable ? 'gold' : 'white';
    }
    if (this.#isFellow(guid)) return 'bright-green';
    if (flags & DESCRIPTION_FLAG.admin && !(flags & DESCRIPTION_FLAG.hiddenAdmin)) return 'cyan';
    if (flags & playerKiller) return 'red';
    if (flags & playerKillerLite) return 'pink';
    return flags & DESCRIPTION_FLAG.impenetrable ? 'gold' : 'white';
  }

  #isFellow(guid: number): boolean {
    return this.#fellowship?.fellows.some((fellow) => fellow.guid === guid) ?? false;
  }

  #after({ name, fields }: ServerMessage): Fellowship | null {
    const before = this.#fellowship;
    if (name === 'FellowshipFullUpdate') return fellowshipOf(fields);
    if (!before || name === 'FellowshipDisband') return null;
    if (name === 'FellowshipQuit' || name === 'FellowshipDismiss') {
      const fellows = before.fellows.filter(({ guid }) => guid !== fields.guid);
      return fields.guid === this.#player ? null : { ...before, fellows };
    }
    if (name !== 'FellowshipUpdateFellow') return before;
    const fellow = fellowOf(fields.fellow);
    const at = before.fellows.findIndex(({ guid }) => guid === fellow.guid);
    const fellows = at < 0 ? [...before.fellows, fellow] : before.fellows.with(at, fellow);
    return { ...before, fellows };
  }
}
