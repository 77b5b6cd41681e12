// The spells that are on the player, as they change attributes and skills.

import type { ServerFields, ServerMessage } from '../../protocol/index.ts';

type Enchantment = ServerFields<'MagicUpdateEnchantment'>;
type Layer = Pick<Enchantment, 'spell' | 'layer'>;

const AFFECTS = { attribute: 0x1, skill: 0x10 } as const;
const FLAG = {
  everyStat: 0x2000,
  multiplies: 0x4000,
  adds: 0x8000,
  vitae: 0x800000,
  beneficial: 0x2000000,
} as const;

const keyOf = ({ spell, layer }: Layer) => spell * 0x10000 + layer;
const has = ({ modifier }: Enchantment, flag: number) => (modifier.flags & flag) !== 0;

export class Enchantments {
  /** In the order cast. */
  readonly #active = new Map<number, Enchantment>();

  /** Says whether the message was about enchantments. */
  receive({ name, fields }: ServerMessage): boolean {
    switch (name) {
      case 'PlayerDescription': {
        const { multiplying = [], adding = [], vitae = [] } = fields.enchantments ?? {};
        this.#active.clear();
        this.#add([multiplying, adding, vitae].flat().sort((a, b) => a.startS - b.startS));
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
        this.#remove(this.#passing);
        return true;
      case 'MagicPurgeBadEnchantments':
        this.#remove(this.#passing.filter((spell) => !has(spell, FLAG.beneficial)));
        return true;
      default:
        return false;
    }
  }

  /** Of each category of spell, only the strongest counts, or of equals the latest. */
  apply(kind: keyof typeof AFFECTS, id: number, level: number): number {
    const strongest = new Map<number, Enchantment>();
    for (const spell of this.#active.values()) {
      const { key, value } = spell.modifier;
      const applies = has(spell, AFFECTS[kind]) && key === (has(spell, FLAG.everyStat) ? 0 : id);
      const wins = spell.power >= (strongest.get(spell.category)?.power ?? 0);
      if (applies && wins && Number.isFinite(value)) strongest.set(spell.category, spell);
    }
    const values = (flag: number) =>
      [...strongest.values()].flatMap((spell) => (has(spell, flag) ? spell.modifier.value : []));
    const multiplied = values(FLAG.multiplies).reduce((total, factor) => total * factor, level);
    return values(FLAG.adds).reduce((total, amount) => total + amount, multiplied);
  }

  /** Death ends these. An item's spells and the penalty for dying have no duration. */
  get #passing(): Enchantment[] {
    return [...this.#active.values()].filter(
      (spell) => spell.durationS >= 0 && !has(spell, FLAG.vitae),
    );
  }

  #add(spells: readonly Enchantment[]): void {
    this.#remove(spells);
    for (const spell of spells) this.#active.set(keyOf(spell), spell);
  }

  #remove(layers: readonly Layer[]): void {
    for (const layer of layers) this.#active.delete(keyOf(layer));
  }
}
