// Something that players may attack. Unless it is a monster, nothing that they do hurts it.

import type { Position } from '../../../../shared/space/position.ts';
import { ORDER_DEFAULTS, type ServerMessage } from '../../../protocol/index.ts';
import type { Actor } from '../actor.ts';
import { Fixture } from '../fixture.ts';
import type { Description } from '../thing.ts';

export class Quarry extends Fixture {
  /** Those who have it selected, and are kept told of its health. */
  readonly watchers = new Set<Actor>();
  /** Its skill at dodging and resisting. */
  readonly defence: number = 0;
  readonly armorLevel: number = 0;
  readonly mostHealth: number = Infinity;

  constructor(
    guid: number,
    position: Position,
    description: Description,
    { radiusM, heightM }: { readonly radiusM: number; readonly heightM: number },
  ) {
    const useRadiusM = ORDER_DEFAULTS.stopDistanceM;
    super(guid, position, description, { radiusM, heightM, useRadiusM });
  }

  get isAlive(): boolean {
    return this.healthShare > 0;
  }

  reportHealth(): ServerMessage {
    return { name: 'UpdateHealth', fields: { guid: this.guid, fraction: this.healthShare } };
  }

  /** A blow that missed has no damage, but still gives offence. */
  suffer?(damage: number, from: Actor): void;
}
