import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { MONSTER_HOMES, RESIDENTS } from '../../../../main/practice/catalogue/index.ts';
import { exportWorld } from '../../../../main/practice/export/export-world.ts';
import { starterGearJson } from '../../../../main/practice/export/starter-gear.ts';
import { worldSql } from '../../../../main/practice/export/world-sql.ts';
import { CHAR_GEN } from '../../../../main/practice/tables/index.ts';
import { COMPONENTS } from '../../../../main/practice/tables/magic.ts';
import {
  DOORS,
  GEAR,
  GHOST,
  HOMEWARD,
  LIFESTONE,
  LIFESTONES,
  PORTALS,
  TARGET,
  TOWNSFOLK,
} from '../../../../main/practice/world/content.ts';
import { hex } from '../../../../shared/hex.ts';
import { acdream, jsonLines } from '../../../support/cli.ts';
import { makeDat, openDat } from '../../../support/dat.ts';
import { tempDir } from '../../../support/temp.ts';

/** ACE traces lines of sight with this Setup, and crashes without it. */
const ACE_SIGHT_PROBE = 0x02000124;

/** The export's tables in SQLite, with the keys and cascades that ACE's schema gives them. */
function worldDatabase() {
  const sql = worldSql();
  const columns = new Map<string, Set<string>>();
  for (const [, table, names] of sql.matchAll(/INSERT INTO `(\w+)` \((.*)\) VALUES/g)) {
    columns.set(table, new Set([...(columns.get(table) ?? []), ...names.split(', ')]));
  }
  const constraints = {
    '`class_Id`': 'INTEGER PRIMARY KEY',
    '`class_Name`': 'UNIQUE',
    '`guid`': 'UNIQUE',
    '`id`': 'UNIQUE',
    '`object_Id`': 'REFERENCES weenie ON DELETE CASCADE',
    '`emote_Id`': 'REFERENCES weenie_properties_emote ON DELETE CASCADE',
  };
  const db = new Database(':memory:');
  onTestFinished(() => void db.close());
  for (const [table, names] of columns) {
    const serial = table === 'weenie_properties_emote' ? 'id INTEGER PRIMARY KEY, ' : '';
    db.exec(
      `CREATE TABLE ${table} (${serial}${[...names].map((name) => `${name} ${constraints[name] ?? ''}`).join()})`,
    );
  }
  const dialect = sql
    .replace(/^SET .*$/gm, '')
    .replace('START TRANSACTION', 'BEGIN')
    .replaceAll('@`emote`', '(SELECT max(id) FROM weenie_properties_emote)')
    .replaceAll('DEFAULT', 'NULL')
    .replace(/_utf8mb4 (X'\w*')/g, 'CAST($1 AS TEXT)');
  db.exec(dialect);
  const column = (query: string) => db.prepare(query).pluck().all();
  return { column, reload: () => db.exec(dialect), tables: [...columns.keys()] };
}

const gearOf = (gender) => [
  ...gender.headgear,
  ...gender.shirts,
  ...gender.trousers,
  ...gender.footwear,
];
const genders = [...CHAR_GEN.heritages.entries.values()].flatMap(({ genders }) => [
  ...genders.entries.values(),
]);

test('loading the rows twice leaves what loading them once does', () => {
  const { column, reload, tables } = worldDatabase();
  const counts = () => tables.flatMap((table) => column(`SELECT count(*) FROM ${table}`));
  const once = counts();
  reload();
  expect(counts()).toEqual(once);
});

test('every weenie and spell that ACE will look for is there', () => {
  const { column } = worldDatabase();
  const { skills } = JSON.parse(starterGearJson());
  const wanted = [
    ...[...genders.flatMap(gearOf), ...COMPONENTS].map(({ weenie }) => weenie),
    ...skills.flatMap(({ gear }) => gear.map(({ weenieId }) => weenieId)),
    // In a list of loot, weenie 0 is the chance of nothing.
    ...column('SELECT weenie_Class_Id FROM weenie_properties_create_list WHERE weenie_Class_Id'),
    ...column('SELECT weenie_Class_Id FROM weenie_properties_generator'),
    ...column('SELECT value FROM weenie_properties_d_i_d WHERE type = 57'),
    ...column('SELECT wcid FROM spell WHERE num_Projectiles > 0'),
    ...Object.values(GEAR).map(({ weenie }) => weenie),
  ];
  expect(column('SELECT class_Id FROM weenie')).toEqual(expect.arrayContaining(wanted));
  expect(column('SELECT class_Name FROM weenie')).toEqual(
    expect.arrayContaining(['human', 'admin', 'corpse', 'coinstack', 'allegiance']),
  );
  const spells = skills.flatMap(({ spells }) => spells.map(({ spellId }) => spellId));
  expect(column('SELECT id FROM spell')).toEqual(
    expect.arrayContaining([
      666,
      ...spells,
      ...column('SELECT value FROM weenie_properties_d_i_d WHERE type = 28'),
      ...column('SELECT spell FROM weenie_properties_spell_book'),
    ]),
  );
});

test('everything is placed with a static guid, and the townsfolk keep their lines', () => {
  const { column } = worldDatabase();
  const placed =
    'FROM landblock_instance JOIN weenie_properties_string ON object_Id = weenie_Class_Id AND type = 1';
  expect(
    column(
      `SELECT value ${placed} WHERE guid >> 12 = 0x70000 + (obj_Cell_Id >> 16) ORDER BY guid & 0xfff`,
    ),
  ).toEqual([
    ...[...TOWNSFOLK, ...DOORS, ...PORTALS, ...LIFESTONES.map(() => LIFESTONE)].map(
      ({ name }) => name,
    ),
    ...['Range Archer', 'Range Caster', TARGET.name, TARGET.name, GHOST.name],
    ...Object.values(RESIDENTS).map(({ weenie }) => weenie.properties.name),
    ...MONSTER_HOMES.map(() => 'Lair'),
  ]);
  expect(column('SELECT message FROM weenie_properties_emote_action WHERE type = 8')).toEqual(
    TOWNSFOLK.flatMap(({ lines }) => lines),
  );
});

test('each lair makes its monster, where that lives', () => {
  const lairs = `FROM landblock_instance AS lair JOIN weenie_properties_generator AS made
    ON object_Id = lair.weenie_Class_Id WHERE where_Create = 1 ORDER BY guid`;
  const { column } = worldDatabase();
  expect(column(`SELECT made.weenie_Class_Id || ' in ' || obj_Cell_Id ${lairs}`)).toEqual(
    MONSTER_HOMES.map(({ weenie, home }) => `${weenie.id} in ${home.cell}`),
  );
});

test('players are born with the link that the recall spell needs', () => {
  const links = 'FROM weenie_properties_position WHERE position_Type = 15';
  expect(worldDatabase().column(`SELECT object_Id || ' to ' || obj_Cell_Id ${links}`)).toEqual(
    [1, 4].map((weenie) => `${weenie} to ${HOMEWARD.cell}`),
  );
});

test('each portal leads where it should, and every portal and lifestone allows recalls', () => {
  const { column } = worldDatabase();
  expect(
    column(
      `SELECT goal.obj_Cell_Id FROM landblock_instance JOIN weenie_properties_position AS goal
       ON object_Id = weenie_Class_Id ORDER BY guid & 0xfff`,
    ),
  ).toEqual(PORTALS.map(({ destination }) => destination.cell));
  const allowing = column(
    `SELECT object_Id FROM weenie_properties_emote JOIN weenie_properties_emote_action
     ON emote_Id = id WHERE stat = 107 AND amount = 0`,
  );
  expect(new Set(allowing)).toEqual(new Set([...PORTALS, LIFESTONE].map(({ weenie }) => weenie)));
});

test('practice export replaces an earlier one with DATs that hold every id in the rows and in CharGen', async () => {
  const dir = tempDir();
  makeDat(dir, 'portal', [], 1);
  const { code, stdout } = await acdream(['practice', 'export', dir, '--json']);
  expect([code, ...jsonLines(stdout).map(({ path }) => basename(path))]).toEqual([
    0,
    'client_cell_1.dat',
    'client_local_English.dat',
    'client_portal.dat',
    'practice-world.sql',
    'starterGear.json',
  ]);
  expect(readFileSync(join(dir, 'practice-world.sql'), 'utf8')).toBe(worldSql());

  const numbersIn = (value) =>
    value instanceof Object ? Object.values(value).flatMap(numbersIn) : [value];
  const { column } = worldDatabase();
  const used = [
    ACE_SIGHT_PROBE,
    ...numbersIn(genders).filter((value) => value >= 0x01000000),
    // The others are a sound, a spell and a weenie.
    ...column('SELECT value FROM weenie_properties_d_i_d WHERE type NOT IN (23, 28, 57)'),
    ...Object.entries({
      palette: 'sub_Palette_Id',
      anim_part: 'animation_Id',
      texture_map: 'new_Id',
    }).flatMap(([table, name]) => column(`SELECT ${name} FROM weenie_properties_${table}`)),
  ];
  const portal = openDat(join(dir, 'client_portal.dat'));
  expect(used.filter((id) => !portal.has(id)).map((id) => hex(id))).toEqual([]);
});

test("a player's DATs are never replaced", async () => {
  const dir = tempDir();
  const retail = makeDat(dir, 'portal', [], 2072);
  await expect(exportWorld(dir, () => {})).rejects.toThrow(
    /client_portal.dat is not from the practice world/,
  );
  expect(openDat(retail).iteration.total).toBe(2072);
});

test('a path that cannot be a folder is named', async () => {
  const path = join(tempDir(), 'file');
  writeFileSync(path, '');
  await expect(exportWorld(path, () => {})).rejects.toThrow(/cannot be written to .*file/);
});
