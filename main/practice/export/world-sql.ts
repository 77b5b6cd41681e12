import { RESIDENTS, WEENIES } from '../catalogue/index.ts';
import { doors } from './doors.ts';
import { lairs } from './lairs.ts';
import { ghost, PLAYER_WEENIES, townsfolk } from './people.ts';
import { shootingRange } from './range.ts';
import { spellRows } from './spells.ts';
import { deleteWhere, insert } from './sql.ts';
import { lifestones, portals } from './waypoints.ts';
import { positionColumns, weenieStatements } from './weenie.ts';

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
    ...Object.values(RESIDENTS),
    ...lairs(),
  ];
  const kinds = new Map(residents.map(({ weenie }) => [weenie.id, weenie]));
  const weenies = [...new Set([...PLAYER_WEENIES, ...WEENIES, ...kinds.values()])];
  const instances = residents.map(({ weenie, home }, index) => ({
    guid: staticGuid(home.cell, index),
    weenie_Class_Id: weenie.id,
    ...positionColumns(home),
    is_Link_Child: false,
  }));
  const spells = spellRows();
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
