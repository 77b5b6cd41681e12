import type { Position } from '../../../shared/space/position.ts';
import { DOOR, DOORS } from '../world/content.ts';
import { WEENIE_TYPE, type Weenie } from './weenie.ts';

/** Each with the place where it hangs. A door has a weenie of its own, for the sake of its name. */
export function doors(): { weenie: Weenie; home: Position }[] {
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
