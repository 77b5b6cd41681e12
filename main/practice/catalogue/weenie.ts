// A weenie is a server's template for one kind of object.

import type { Dressing } from '../../../shared/ipc/receipts.ts';
import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import type { Position } from '../../../shared/space/position.ts';
import { setupIcon } from '../world/icons/ids.ts';
import type { Garment } from '../world/person/wardrobe.ts';
import { SOUND_TABLES } from '../world/sound/ids.ts';
import type { Properties } from './properties.ts';

export const WEENIE_TYPE = {
  generic: 1,
  clothing: 2,
  launcher: 3,
  ammunition: 5,
  meleeWeapon: 6,
  portal: 7,
  book: 8,
  coin: 9,
  creature: 10,
  admin: 11,
  vendor: 12,
  corpse: 14,
  food: 18,
  door: 19,
  chest: 20,
  container: 21,
  key: 22,
  lifestone: 25,
  healer: 28,
  allegiance: 30,
  spellComponent: 32,
  spellProjectile: 33,
  scroll: 34,
  caster: 35,
  craftTool: 44,
  stackable: 51,
} as const;

export const ITEM_TYPE = {
  meleeWeapon: 0x1,
  armor: 0x2,
  clothing: 0x4,
  jewelry: 0x8,
  creature: 0x10,
  food: 0x20,
  money: 0x40,
  misc: 0x80,
  missileWeapon: 0x100,
  container: 0x200,
  gem: 0x800,
  spellComponent: 0x1000,
  writable: 0x2000,
  key: 0x4000,
  caster: 0x8000,
  salvageTool: 0x20000000,
  salvage: 0x40000000,
} as const;

export const ALWAYS_ON_RADAR = 4;
/** The `uiEffects` that give an icon a blue outline. */
export const MAGICAL = 0x1;

/** Where a thing must be to be used, and in the high half where its target must be. */
export const USABLE = {
  no: 0x1,
  carried: 0x8,
  nearby: 0x20,
  opened: 0x30,
  anywhere: 0x38,
  onSomethingNearby: 0x200008,
  wieldedOnSomethingFar: 0x600004,
  onSelfOrAnother: 0x220008,
} as const;

export const DAMAGE = { slash: 0x1, pierce: 0x2, bludgeon: 0x4, fire: 0x10, health: 0x80 } as const;
export const BOOSTED = { health: 2, stamina: 4, mana: 6 } as const;

export interface Portion {
  readonly weenie: Weenie;
  readonly count: number;
}

export interface Drop extends Portion {
  /** From 0 to 1. Each drop is rolled for by itself. */
  readonly chance: number;
}

/** What a creature is made of. */
export interface Body {
  /** Every attribute has this value. */
  readonly attributes: number;
  /** These are the most that it has. */
  readonly health: number;
  readonly stamina: number;
  readonly mana: number;
  readonly armorLevel: number;
  /** A blow does from `damage` times one less the variance, up to `damage`. */
  readonly blow: { readonly damage: number; readonly variance: number; readonly type: number };
  /** Trained skills by id, with what each adds to the share from its attributes. */
  readonly skills: ReadonlyMap<number, number>;
}

export interface Shop {
  /** There is no end to any of them. */
  readonly wares: readonly Weenie[];
  /** What the vendor tells a customer who comes, buys, sells and goes. */
  readonly lines: Readonly<Record<'open' | 'buy' | 'sell' | 'close', string>>;
}

export interface Weenie {
  readonly id: number;
  readonly className: string;
  readonly type: keyof typeof WEENIE_TYPE;
  readonly properties: Readonly<Properties>;
  /** Its Setup's, for what stands in the world. */
  readonly size?: { readonly radiusM: number; readonly heightM: number };
  /** Where it hangs on whoever wields it, and which of its own poses it takes there. */
  readonly hold?: { readonly location: number; readonly placement: number };
  /** What it puts on whoever wears it. */
  readonly garment?: Garment;
  readonly dressing?: Dressing;
  /** An item casts these on its wearer. A creature knows them. */
  readonly spells?: readonly number[];
  /** A book's writing. Its author is its `scribe`. */
  readonly book?: { readonly pages: readonly string[]; readonly mostPages: number };
  /** What is in it to begin with. A chest is filled again after `resetS`. */
  readonly contents?: readonly Portion[];
  readonly body?: Body;
  readonly loot?: readonly Drop[];
  readonly shop?: Shop;
}

/** One of a weenie's objects, with the place where it starts. */
export interface Resident<Kind extends Weenie = Weenie> {
  readonly weenie: Kind;
  readonly home: Position;
}

const { ethereal, gravity, ignoreCollisions } = PHYSICS_STATE;

/** A thing that lies where it is dropped, and is walked through. */
export const LOOSE = {
  usable: USABLE.no,
  physicsState: ethereal | ignoreCollisions | gravity,
  soundTable: SOUND_TABLES.thing,
};

/** Something to carry. With a `maxStackSize`, its `value` and `burden` are those of one. */
export function item(
  id: number,
  type: Weenie['type'],
  own: Properties & { itemType: number; value: number; burden: number },
  more: Partial<Weenie> = {},
): Weenie {
  const counting = own.maxStackSize
    ? { stackSize: 1, unitValue: own.value, unitBurden: own.burden }
    : { inscribable: true };
  const properties = { ...LOOSE, icon: setupIcon(own.setup), ...counting, ...own };
  return { id, className: `practiceitem${id}`, type, properties, ...more };
}
