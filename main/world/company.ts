// Who the player's fellows and allies are, and so the shape and colour of each entity's blip.

import { BLIP_COLOURS, type BlipColour, type BlipShape } from '../../shared/ipc/radar.ts';
import { DESCRIPTION_FLAG, type ServerMessage } from '../protocol/index.ts';
import type { Entity } from './entity.ts';

const { playerKiller, playerKillerLite } = DESCRIPTION_FLAG;

export class Company {
  readonly #player: number;
  #fellows = new Set<number>();
  #leader: number | undefined;

  constructor(player: number) {
    this.#player = player;
  }

  receive({ name, fields }: ServerMessage): void {
    switch (name) {
      case 'FellowshipFullUpdate':
        return this.#replace(fields.fellowship?.fellows, fields.fellowship?.leader);
      case 'FellowshipUpdateFellow':
        this.#fellows.add(fields.fellow.guid);
        return;
      case 'FellowshipQuit':
      case 'FellowshipDismiss':
        if (fields.guid === this.#player) this.#replace();
        else this.#fellows.delete(fields.guid);
        return;
      case 'FellowshipDisband':
        return this.#replace();
      default:
    }
  }

  shapeOf({ guid, weenie }: Entity, player: Entity): BlipShape {
    if (this.#fellows.has(guid)) return guid === this.#leader ? 'triangle' : 'inverted-triangle';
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
    if (this.#fellows.has(guid)) return 'bright-green';
    if (flags & DESCRIPTION_FLAG.admin && !(flags & DESCRIPTION_FLAG.hiddenAdmin)) return 'cyan';
    if (flags & playerKiller) return 'red';
    if (flags & playerKillerLite) return 'pink';
    return flags & DESCRIPTION_FLAG.impenetrable ? 'gold' : 'white';
  }

  #replace(fellows: readonly { readonly guid: number }[] = [], leader?: number): void {
    this.#fellows = new Set(fellows.map(({ guid }) => guid));
    this.#leader = leader;
  }
}
