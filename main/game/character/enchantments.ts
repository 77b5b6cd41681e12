// The spells that lie on the player, with the penalty for dying and their items' cooldowns.

import {
  COOLDOWN_SPELLS,
  endsAtDeath,
  isMarked,
  isVitae,
  type Enchantment,
} from '../../../shared/formulas/enchantments.ts';
import type { ServerMessage } from '../../protocol/index.ts';

type Layer = Pick<Enchantment, 'spell' | 'layer'>;

export interface Timed extends Enchantment {
  /** On the clock of `nowS`. Only the server ends a spell, which ACE does up to 5 s late. */
  readonly endsAtS: number | undefined;
}

/** ACE sends vitae now in layer 0 and now in layer 1, so its layer is no part of its key. */
const keyOf = ({ spell, layer }: Layer, vitae: boolean) => spell * 0x10000 + (vitae ? 0 : layer);

export class Enchantments {
  readonly #active = new Map<number, Timed>();
  #list: readonly Timed[] = [];
  #firstTickMs: number | undefined;
  #nowS = 0;

  /** In the order cast. It is a new array after each change. */
  get active(): readonly Timed[] {
    return this.#list;
  }

  /** Seconds since the player entered the world. */
  get nowS(): number {
    return this.#nowS;
  }

  /** Whole seconds left, by the cooldown id of the items that must wait. */
  get cooldowns(): Record<number, number> {
    const waits = this.#list.flatMap(({ spell, endsAtS = 0 }): [number, number][] =>
      spell > COOLDOWN_SPELLS && endsAtS > this.#nowS
        ? [[spell - COOLDOWN_SPELLS, Math.ceil(endsAtS - this.#nowS)]]
        : [],
    );
    return Object.fromEntries(waits);
  }

  tick(timeMs: number): void {
    this.#nowS = (timeMs - (this.#firstTickMs ??= timeMs)) / 1000;
  }

  /** Says whether the message was about enchantments. */
  receive(message: ServerMessage): boolean {
    const changed = this.#note(message);
    if (changed) this.#list = [...this.#active.values()];
    return changed;
  }

  #note({ name, fields }: ServerMessage): boolean {
    switch (name) {
      case 'PlayerDescription': {
        const { multiplying = [], adding = [], cooldowns = [], vitae } = fields.enchantments ?? {};
        this.#active.clear();
        this.#add([multiplying, adding, cooldowns, vitae ?? []].flat().sort(oldestFirst));
        return true;
      }
      case 'MagicUpdateEnchantment':
        this.#add([fields]);
        return true;
      case 'MagicUpdateMultipleEnchantments':
        this.#add(fields.enchantments);
        return true;
      case 'MagicRemoveEnchantment':
      case 'MagicDispelEnchantment':
        this.#remove([fields]);
        return true;
      case 'MagicRemoveMultipleEnchantments':
      case 'MagicDispelMultipleEnchantments':
        this.#remove(fields.spells);
        return true;
      case 'MagicPurgeEnchantments':
        this.#remove(this.#list.filter(endsAtDeath));
        return true;
      case 'MagicPurgeBadEnchantments':
        this.#remove(this.#list.filter((one) => endsAtDeath(one) && !isMarked(one, 'beneficial')));
        return true;
      default:
        return false;
    }
  }

  #add(spells: readonly Enchantment[]): void {
    this.#remove(spells);
    for (const spell of spells) {
      const leftS = spell.durationS + Math.min(0, spell.startS);
      const timed = spell.durationS >= 0 && Number.isFinite(leftS) && !isVitae(spell);
      const endsAtS = timed ? this.#nowS + leftS : undefined;
      this.#active.set(keyOf(spell, isVitae(spell)), { ...spell, endsAtS });
    }
  }

  #remove(layers: readonly Layer[]): void {
    const vitae = this.#list.find(isVitae)?.spell;
    for (const layer of layers) this.#active.delete(keyOf(layer, layer.spell === vitae));
  }
}

function oldestFirst(a: Enchantment, b: Enchantment): number {
  return a.startS - b.startS;
}
