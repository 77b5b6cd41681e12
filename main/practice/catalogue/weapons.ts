// What people hold and shoot.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { SPELL } from '../tables/magic.ts';
import { SKILL } from '../tables/skills.ts';
import { GEAR } from '../world/content.ts';
import { protection } from './clothes.ts';
import type { Properties } from './properties.ts';
import { DAMAGE, item, ITEM_TYPE, LOOSE, MAGICAL, USABLE, type Weenie } from './weenie.ts';

const COMBAT_USE = { melee: 1, missile: 2, ammunition: 3, shield: 4 } as const;
const STYLE = { oneHanded: 0x2, bow: 0x10, magic: 0x200 } as const;
const THRUST_OR_SLASH = 0x2 | 0x4;
const ARROWS = 0x1;

const { inelastic, lightingOn, scriptedCollision } = PHYSICS_STATE;

function held(
  kind: Exclude<keyof typeof GEAR, 'bolt'>,
  type: Weenie['type'],
  own: Partial<Properties> & { value: number; burden: number },
): Weenie {
  const { name, weenie, setup, itemType, wieldSlot, location, placement } = GEAR[kind];
  const properties = { name, setup, itemType, validLocations: wieldSlot, ...own };
  return item(weenie, type, properties, { hold: { location, placement } });
}

export const WEAPONS = {
  sword: held('sword', 'meleeWeapon', {
    ...{ value: 60, burden: 350, combatUse: COMBAT_USE.melee, combatStyle: STYLE.oneHanded },
    ...{ attackType: THRUST_OR_SLASH, weaponSkill: SKILL.heavyWeapons, weaponTime: 30 },
    ...{ damage: 10, damageVariance: 0.5, damageType: DAMAGE.slash | DAMAGE.pierce },
    description: 'Long in the neck and quick to stab, like the bird.',
  }),
  shield: held('shield', 'generic', {
    ...{ value: 40, burden: 400, combatUse: COMBAT_USE.shield, ...protection(30) },
    description: "Limewood, painted with the town's lark.",
  }),
  wand: held('wand', 'caster', {
    ...{ value: 40, burden: 50, combatStyle: STYLE.magic },
    description: 'No spell can be cast without something of the kind in hand.',
  }),
  emberWand: held('emberWand', 'caster', {
    ...{ value: 160, burden: 50, combatStyle: STYLE.magic, uiEffects: MAGICAL },
    ...{ usable: USABLE.wieldedOnSomethingFar, targetType: ITEM_TYPE.creature },
    ...{ spell: SPELL.emberBolt, spellcraft: 80, mana: 400, maxMana: 400 },
    description: 'It knows one spell by heart, and casts it with its own mana.',
  }),
  bow: held('bow', 'launcher', {
    ...{ value: 48, burden: 300, combatUse: COMBAT_USE.missile, combatStyle: STYLE.bow },
    ...{ ammoType: ARROWS, weaponSkill: SKILL.missileWeapons, weaponTime: 40 },
    ...{ speedMPerS: 25, damageModifier: 1.2 },
    description: 'The ribbon marks the top. It shoots whichever arrows you have wielded.',
  }),
  arrow: held('arrow', 'ammunition', {
    ...{ value: 1, burden: 2, maxStackSize: 250, pluralName: 'Arrows' },
    ...{ combatUse: COMBAT_USE.ammunition, ammoType: ARROWS },
    ...{ damage: 8, damageVariance: 0.25, damageType: DAMAGE.pierce },
    physicsState: LOOSE.physicsState | inelastic,
  }),
};

const { name, weenie: id, setup, effectTable } = GEAR.bolt;

/** ACE adds the bits of a missile to the state of whatever it launches. */
export const BOLT: Weenie = {
  id,
  className: 'practicebolt',
  type: 'spellProjectile',
  properties: {
    ...{ name, setup, effectTable, speedMPerS: 15, stuck: true },
    physicsState: inelastic | lightingOn | scriptedCollision,
  },
};
