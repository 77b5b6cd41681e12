// What the player wields, as far as fighting goes.

import type { Armament, CombatMode } from '../../../shared/ipc/views/fighting.ts';
import { EQUIP } from '../../protocol/index.ts';
import type { Entity } from '../../world/entity.ts';
import { Cached } from '../cached.ts';
import type { Inventory } from '../items/inventory.ts';
import { countOf, nameOf } from '../items/thing.ts';

export class Arms {
  readonly #inventory: Inventory;
  readonly #view = new Cached<Armament>(() => {
    const { caster } = this;
    const spell = caster?.weenie.spell;
    return {
      ammunition: this.#ammunition,
      builtIn: caster && spell ? { spell, name: nameOf(caster) } : null,
    };
  });

  constructor(inventory: Inventory) {
    this.#inventory = inventory;
    inventory.onChange(() => this.#view.expire());
  }

  get view(): Armament {
    return this.#view.value;
  }

  get caster(): Entity | undefined {
    return this.#inventory.wieldedAt(EQUIP.held);
  }

  /** The only one, besides peace, that the server will grant. */
  get mode(): CombatMode {
    if (this.caster) return 'magic';
    return this.#inventory.wieldedAt(EQUIP.missile) ? 'missile' : 'melee';
  }

  /** A weapon that takes none is itself thrown. */
  get #ammunition(): Armament['ammunition'] {
    const weapon = this.#inventory.wieldedAt(EQUIP.missile);
    if (!weapon) return null;
    const stack = weapon.weenie.ammoType ? this.#inventory.wieldedAt(EQUIP.ammunition) : weapon;
    if (!stack) return { name: 'No ammunition', icon: 0, count: 0 };
    return { name: nameOf(stack, 2), icon: stack.weenie.icon, count: countOf(stack) };
  }
}
