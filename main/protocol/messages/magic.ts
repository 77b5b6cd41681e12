// Casting, the spellbook and enchantments.

import { list, struct, u32 } from '../../../shared/codec/index.ts';
import { action, empty, event } from '../layout.ts';
import { enchantment, enchantments } from '../parts/stats.ts';
import { layeredSpell } from '../parts/values.ts';

const layeredSpells = struct({ spells: list(u32, layeredSpell) });
const oneSpell = struct({ spell: u32 });

// Removal is for a spell that ran out, which the player is told of. A dispel is silent.
export const server = {
  MagicRemoveSpell: event(0x01a8, layeredSpell),
  MagicUpdateSpell: event(0x02c1, layeredSpell),
  MagicUpdateEnchantment: event(0x02c2, enchantment),
  MagicRemoveEnchantment: event(0x02c3, layeredSpell),
  MagicUpdateMultipleEnchantments: event(0x02c4, struct({ enchantments })),
  MagicRemoveMultipleEnchantments: event(0x02c5, layeredSpells),
  MagicPurgeEnchantments: event(0x02c6, empty),
  MagicDispelEnchantment: event(0x02c7, layeredSpell),
  MagicDispelMultipleEnchantments: event(0x02c8, layeredSpells),
  MagicPurgeBadEnchantments: event(0x0312, empty),
};

export const client = {
  CastUntargetedSpell: action(0x0048, oneSpell),
  CastTargetedSpell: action(0x004a, struct({ target: u32, spell: u32 })),
  RemoveSpellC2S: action(0x01a8, oneSpell),
  AddSpellFavorite: action(0x01e3, oneSpell.and({ slot: u32, bar: u32 })),
  RemoveSpellFavorite: action(0x01e4, oneSpell.and({ bar: u32 })),
  SetDesiredComponentLevel: action(0x0224, struct({ wcid: u32, amount: u32 })),
  SpellbookFilter: action(0x0286, struct({ filters: u32 })),
};
