import { DOOR, DOORS } from '../world/content.ts';
import { WEENIE_TYPE, type Resident } from './weenie.ts';

/** A door has a weenie of its own, for the sake of its name. */
export function doors(): Resident[] {
  const { setup, motionTable, itemType, usable, useRadiusM, physicsState, shutsAfterS } = DOOR;
  const shared = { setup, motionTable, itemType, usable, useRadiusM, physicsState };
  return DOORS.map(({ name, weenie: id, position }) => ({
    weenie: {
      id,
      className: `practicedoor${id}`,
      type: WEENIE_TYPE.door,
      properties: { ...shared, name, stuck: true, resetS: shutsAfterS },
    },
    home: position,
  }));
}
