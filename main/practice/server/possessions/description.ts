// What a create says of an object that was made from the catalogue.

import { DESCRIPTION_FLAG, MOTION } from '../../../protocol/index.ts';
import type { Weenie } from '../../catalogue/index.ts';
import { PLACEMENT } from '../../world/content.ts';
import { posture, type Description } from '../thing.ts';

const FLAG_OF_TYPE: Partial<Record<Weenie['type'], number>> = {
  book: DESCRIPTION_FLAG.book,
  vendor: DESCRIPTION_FLAG.vendor,
  healer: DESCRIPTION_FLAG.healer,
  container: DESCRIPTION_FLAG.openable,
  chest: DESCRIPTION_FLAG.openable,
};

export function describe(weenie: Weenie, properties = weenie.properties): Description {
  const { name, pluralName, icon, itemType = 0, usable, useRadiusM, targetType } = properties;
  const { value, burden, stackSize, maxStackSize, structure, maxStructure, spell } = properties;
  const { ammoType, combatUse, validLocations, uiEffects, material, workmanship } = properties;
  const { setup, motionTable, soundTable, effectTable, radarColor, radarBehavior } = properties;
  const descriptionFlags =
    (FLAG_OF_TYPE[weenie.type] ?? 0) |
    (properties.attackable === false ? 0 : DESCRIPTION_FLAG.attackable) |
    (properties.inscribable ? DESCRIPTION_FLAG.inscribable : 0) |
    (properties.stuck ? DESCRIPTION_FLAG.stuck : 0);
  return {
    dressing: weenie.dressing,
    physics: {
      ...{ setup, motionTable, soundTable, effectTable, state: properties.physicsState ?? 0 },
      ...(motionTable === undefined
        ? { placement: PLACEMENT.resting }
        : { movement: posture(weenie.body ? MOTION.ready : MOTION.off) }),
    },
    weenie: {
      ...{ name, pluralName, wcid: weenie.id, icon: icon ?? 0, itemType, descriptionFlags },
      ...{ usable, useRadiusM, targetType, value, burden, stackSize, maxStackSize, spell },
      ...{ structure, maxStructure, ammoType, combatUse, validLocations, uiEffects, material },
      ...{ radarColor, radarBehavior, coverage: properties.clothingPriority },
      ...{ itemCapacity: properties.itemSlots, containerCapacity: properties.packSlots },
      workmanship: workmanship && workmanship / (properties.piecesSalvaged ?? 1),
    },
  };
}
