import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { practicePlan } from '../../../../main/hosts/runtime/practice-host.ts';
import { PracticeCharacters } from '../../../../main/hosts/store/practice-characters.ts';
import { ITEMS } from '../../../../main/practice/catalogue/index.ts';
import { PracticeServer } from '../../../../main/practice/server/practice-server.ts';
import { PLACES } from '../../../../main/practice/world/content.ts';
import { usePractice } from '../../../support/practice.ts';
import { endpointOptions, Rig } from '../../../support/rig.ts';
import { tempDir } from '../../../support/temp.ts';
import { VirtualPlayer } from '../../../support/virtual-player.ts';

const practice = usePractice();

const VERSION_1 = readFileSync(join(import.meta.dirname, 'practice-characters-v1.json'), 'utf8');
const PASSKEY = { account: 'practice', password: 'secret' };

function folderWith(contents?: string) {
  const dir = tempDir();
  const path = join(dir, 'practice-characters.json');
  if (contents !== undefined) writeFileSync(path, contents);
  const notices: string[] = [];
  /** One run of the program. */
  const open = () => {
    const store = new PracticeCharacters(dir, (text) => notices.push(text), PASSKEY);
    const { roster } = store;
    const server = new PracticeServer({ ...endpointOptions(), roster });
    const rig = new Rig(practice, server);
    return {
      ...{ roster, rig },
      names: () => roster.characters.map(({ name }) => name).sort(),
      make: (name: string) => roster.create(roster.accountFor('practice', ''), name).character,
      sync: () => store.sync((guid) => server.isPlaying(guid)),
      async play(name: string) {
        const player = new VirtualPlayer(rig, 'practice', { character: { name, create: true } });
        await player.until(() => player.client.idle && player.positionOf());
        return player;
      },
    };
  };
  return { dir, path, notices, open };
}

function allThatLasts(player: VirtualPlayer) {
  const { sheet, titles, options, knownSpells, spellBars } = player.views;
  const { appearance } = player.shown.get(player.guid);
  const { packs, equipment, coins, shortcuts } = player.views;
  const carried = { ...packs, main: { ...packs.main, item: undefined } };
  // Items have new guids on every visit.
  const things = JSON.stringify({ carried, equipment, coins, shortcuts }).replace(
    /\d{10}/g,
    'guid',
  );
  return { sheet, titles, options, knownSpells, spellBars, things, appearance, guid: player.guid };
}

test('a character is the same after a restart, even one that was not logged out', async () => {
  const { open, notices } = folderWith();
  const first = open();
  const before = await first.play('Rowan');
  await before.type(
    '@grantxp 9000',
    '/wait 1',
    '/raise run 7',
    '/train light',
    '/option showage on',
  );
  const wand = ITEMS.emberWand.properties.name;
  await before.type(
    `@ci ${ITEMS.emberWand.id}`,
    '/wait 1',
    `/shortcut 3 ${wand}`,
    `/wield ${wand}`,
  );
  await before.do({ name: 'bar-spell', spell: before.views.knownSpells[0], bar: 2, slot: 0 });
  await before.teleport(PLACES.sandTown);
  await first.sync();

  const second = open();
  // The schema drops any field that it does not name.
  expect(second.roster.characters).toEqual(JSON.parse(JSON.stringify(first.roster.characters)));
  const after = await second.play('Rowan');
  expect(allThatLasts(after)).toEqual(allThatLasts(before));
  expect(after.isNear(before.positionOf(), after.guid, 0.1)).toBe(true);
  expect(notices).toEqual([]);
});

test('a version 1 file opens, and its character plays', async () => {
  const { open, notices } = folderWith(VERSION_1);
  const run = open();
  const player = await run.play('Rowan');
  await run.sync();
  expect(player.views).toMatchObject({
    sheet: { totalExperience: 9000 },
    options: { showAge: true },
  });
  expect(player.isNear(PLACES.sandTown)).toBe(true);
  expect(player.heldBy(player.guid)).toMatchObject([{ name: player.views.shortcuts[2].name }]);
  expect(player.views.spellBars[2]).toHaveLength(1);
  expect(notices).toEqual([]);
});

test("two clients on one folder keep each other's characters, and see them", async () => {
  const { open, dir } = folderWith(VERSION_1);
  const [a, b] = [open(), open()];
  a.make('Ash');
  b.make('Elm');
  b.roster.characters[0].deaths = 3;
  await Promise.all([a.sync(), b.sync()]);
  await Promise.all([a.sync(), b.sync()]);
  for (const run of [a, b, open()]) {
    expect(run.names()).toEqual(['Ash', 'Elm', 'Rowan']);
    expect(run.roster.characters.find(({ name }) => name === 'Rowan').deaths).toBe(3);
  }
  expect(readdirSync(dir)).toEqual(['practice-characters.json']);
});

test('--practice goes to whoever was played last, unless they have been deleted', () => {
  const { roster, make } = folderWith().open();
  const chosen = () => practicePlan({ roster, passkey: PASSKEY }, '').character.name;
  expect(chosen()).toBe('Wanderer');
  const [ash, elm] = [make('Ash'), make('Elm')];
  [ash.playedAtS, elm.playedAtS] = [10, 20];
  expect(chosen()).toBe('Elm');
  roster.delete(elm);
  expect(chosen()).toBe('Ash');
});

test('a deleted character is restorable over a restart, and gone after the hour', async () => {
  const { open } = folderWith(VERSION_1);
  const first = open();
  first.roster.delete(first.roster.characters[0]);
  await first.sync();
  const second = open();
  expect([second.names(), second.roster.records.size]).toEqual([[], 1]);
  second.roster.tick(3601);
  await second.sync();
  expect(open().roster.records.size).toBe(0);
});

test("other accounts' passwords hold over a restart, and are not written down", async () => {
  const { open, path } = folderWith();
  const first = open();
  first.roster.accountFor('Ann', 'hunter2');
  await first.sync();
  const { roster } = open();
  const admits = (password: string) => roster.admits(roster.accountFor('ann', password), password);
  expect([admits('hunter3'), admits('hunter2')]).toEqual([false, true]);
  expect(readFileSync(path, 'utf8')).not.toContain('hunter2');
});

function withBrokenTwin() {
  const file = JSON.parse(VERSION_1);
  file.characters.push({ ...file.characters[0], guid: 7, name: 'Twin', position: 'nowhere' });
  return JSON.stringify(file);
}

test.each([
  ['cut short', VERSION_1.slice(0, 500), /JSON/, ['New']],
  ['with one bad character', withBrokenTwin(), /characters\.1\.position/, ['New', 'Rowan']],
])('a file %s is set aside whole, and what is sound is kept', async (_, contents, cause, kept) => {
  const { open, dir, notices } = folderWith(contents);
  const run = open();
  run.make('New');
  await run.sync();
  const aside = readdirSync(dir).find((name) => name.includes('.damaged-'));
  expect(readFileSync(join(dir, aside), 'utf8')).toBe(contents);
  expect(open().names()).toEqual(kept);
  expect(notices).toEqual([expect.stringMatching(cause)]);
});

test('a newer file is left as it is, and play goes on unsaved', async () => {
  const contents = VERSION_1.replace('"version": 1', '"version": 2');
  const { open, path, notices } = folderWith(contents);
  const run = open();
  run.make('New');
  await run.sync();
  await run.sync();
  expect(run.names()).toEqual(['New']);
  expect(readFileSync(path, 'utf8')).toBe(contents);
  expect(notices).toEqual([expect.stringMatching(/format 2, from a newer acdream/)]);
});
