// The weenies of what people hold and shoot.

import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import { SKILL } from '../tables/skills.ts';
import { GEAR } from '../world/content.ts';
import { DAMAGE, LOOSE, WEENIE_TYPE, type Properties, type Weenie } from './weenie.ts';

const COMBAT_USE = { melee: 1, missile: 2, ammunition: 3, shield: 4 } as const;
const STYLE = { oneHanded: 0x2, bow: 0x10, magic: 0x200 } as const;
const THRUST_OR_SLASH = 0x2 | 0x4;
const ARROWS = 0x1;

const { inelastic, lightingOn, scriptedCollision } = PHYSICS_STATE;

function held(
  kind: Exclude<keyof typeof GEAR, 'bolt'>,
  type: number,
  own: Partial<Properties>,
): Weenie {
  const { name, weenie: id, setup, itemType, wieldSlot: validLocations } = GEAR[kind];
  const properties = { ...LOOSE, name, setup, itemType, validLocations, burden: 100, value: 25 };
  return { id, className: `practice${kind}`, type, properties: { ...properties, ...own } };
}

/** ACE adds the bits of a missile to the state of whatever it launches. */
export function weapons(): Weenie[] {
  const { name, weenie: id, setup, effectTable } = GEAR.bolt;
  const physicsState = inelastic | lightingOn | scriptedCollision;
  return [
    held('sword', WEENIE_TYPE.meleeWeapon, {
      combatUse: COMBAT_USE.melee,
      combatStyle: STYLE.oneHanded,
      attackType: THRUST_OR_SLASH,
      weaponSkill: SKILL.heavyWeapons,
      weaponTime: 30,
      damage: 10,
      damageVariance: 0.5,
      damageType: DAMAGE.slash | DAMAGE.pierce,
    }),
    held('shield', WEENIE_TYPE.generic, { combatUse: COMBAT_USE.shield }),
    held('wand', WEENIE_TYPE.caster, { combatStyle: STYLE.magic }),
    held('bow', WEENIE_TYPE.launcher, {
      combatUse: COMBAT_USE.missile,
      combatStyle: STYLE.bow,
      ammoType: ARROWS,
      weaponSkill: SKILL.missileWeapons,
      weaponTime: 40,
      speedMPerS: 25,
    }),
    held('arrow', WEENIE_TYPE.ammunition, {
      combatUse: COMBAT_USE.ammunition,
      ammoType: ARROWS,
      damage: 8,
      damageVariance: 0.25,
      damageType: DAMAGE.pierce,
      physicsState: LOOSE.physicsState | inelastic,
      ...{ maxStackSize: 250, stackSize: 1, unitBurden: 1, burden: 1, unitValue: 1, value: 1 },
    }),
    {
      id,
      className: 'practicebolt',
      type: WEENIE_TYPE.spellProjectile,
      properties: { name, setup, effectTable, physicsState, speedMPerS: 15, stuck: true },
    },
  ];
}
