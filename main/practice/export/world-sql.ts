import { SPELL, SPELLS } from '../tables/magic.ts';
import { GEAR } from '../world/content.ts';
import { doors } from './doors.ts';
import { goods } from './goods.ts';
import { ghost, PLAYER_WEENIES, townsfolk } from './people.ts';
import { shootingRange } from './range.ts';
import { deleteWhere, insert, type Row } from './sql.ts';
import { lifestones, portals } from './waypoints.ts';
import { weapons } from './weapons.ts';
import { DAMAGE, positionColumns, weenieStatements } from './weenie.ts';

/** Vitae, multiplying several stats: skills and vitals. */
const VITAE_MODIFIER = 0x800000 | 0x4000 | 0x2000 | 0x10 | 0x2;

const EMBER = {
  e_Type: DAMAGE.fire,
  base_Intensity: 8,
  variance: 7,
  wcid: GEAR.bolt.weenie,
  num_Projectiles: 1,
};

/** What each spell does. The DAT holds only what a client shows. */
const SPELL_EFFECTS = new Map<number, Row>([
  [SPELL.mend, { damage_Type: DAMAGE.health, boost: 10, boost_Variance: 15 }],
  [SPELL.vitae, { stat_Mod_Type: VITAE_MODIFIER, stat_Mod_Key: 0, stat_Mod_Val: 1 }],
  [SPELL.homeward, { index: 1 }],
  [SPELL.emberBolt, EMBER],
  [SPELL.emberArc, { ...EMBER, non_Tracking: true }],
]);

/** ACE wants a fixed object's guid to be 0x7, then its landblock, then three digits. */
function staticGuid(cell: number, index: number): number {
  return 0x70000000 + (cell >>> 16) * 0x1000 + index;
}

/** The practice world's rows for an ACE world database. Loading them again replaces them. */
export function worldSql(): string {
  const residents = [
    ...townsfolk(),
    ...doors(),
    ...portals(),
    ...lifestones(),
    ...shootingRange(),
    ghost(),
  ];
  const kinds = new Map(residents.map(({ weenie }) => [weenie.id, weenie]));
  const weenies = [...PLAYER_WEENIES, ...goods(), ...weapons(), ...kinds.values()];
  const instances = residents.map(({ weenie, home }, index) => ({
    guid: staticGuid(home.cell, index),
    weenie_Class_Id: weenie.id,
    ...positionColumns(home),
    is_Link_Child: false,
  }));
  const spells = [...SPELLS.spells.entries].map(([id, { name }]) => ({
    id,
    name,
    ...SPELL_EFFECTS.get(id),
  }));
  return [
    "-- acdream's practice world, for an ACE world database that holds no other world:",
    '-- it replaces any weenie, spell or object that has one of these ids.',
    // A weenie's properties go with it only by their foreign keys.
    'SET SESSION foreign_key_checks = 1;',
    'START TRANSACTION;',
    deleteWhere(
      'landblock_instance',
      'guid',
      instances.map(({ guid }) => guid),
    ),
    // An earlier export may have given its objects other guids.
    deleteWhere('landblock_instance', 'weenie_Class_Id', [...kinds.keys()]),
    deleteWhere(
      'weenie',
      'class_Id',
      weenies.map(({ id }) => id),
    ),
    deleteWhere(
      'spell',
      'id',
      spells.map(({ id }) => id),
    ),
    ...weenies.flatMap(weenieStatements),
    ...insert('landblock_instance', instances),
    ...insert('spell', spells),
    'COMMIT;\n',
  ].join('\n');
}
