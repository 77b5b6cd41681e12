import type { Resident } from '../catalogue/index.ts';
import { DOOR, DOORS } from '../world/content.ts';
import type { AceWeenie } from './weenie.ts';

/** A door has a weenie of its own, for the sake of its name. */
export function doors(): Resident<AceWeenie>[] {
  const { setup, motionTable, itemType, usable, useRadiusM, physicsState, shutsAfterS } = DOOR;
  const shared = { setup, motionTable, itemType, usable, useRadiusM, physicsState };
  return DOORS.map(({ name, weenie: id, position }) => ({
    weenie: {
      id,
      className: `practicedoor${id}`,
      type: 'door',
      properties: { ...shared, name, stuck: true, resetS: shutsAfterS },
    },
    home: position,
  }));
}
