import { expect } from 'vitest';
import { Draft } from '../../renderer/ui/lobby/draft.ts';
import { likenessOf } from '../../renderer/ui/lobby/likeness.ts';
import { skillLevel, vitalLevel } from '../../shared/formulas/levels.ts';
import { startingTraits } from '../../shared/formulas/creation-choices.ts';
import { skillRulesOf } from '../../shared/assets/skills.ts';
import { SKILL, TRAINING } from '../../shared/formulas/stats.ts';
import type { Player } from '../support/player.ts';
import { usePlay, type Table } from './play.ts';

const scenario = usePlay();

const TAKEN = 'Another character already has this name.';

const draftAt = ({ practice }: Table) => Draft.of(practice.load({ kind: 'creation' }).asset);
const skillOf = (player: Player, id: number) =>
  player.views.sheet.skills.find((skill) => skill.id === id);
const arrives = (player: Player) => player.until(() => player.client.idle && player.positionOf());

function answered(player: Player, command) {
  const before = player.views.screen;
  player.command(command);
  return player.until(() => {
    const { screen } = player.views;
    return screen !== before && !screen.awaited && screen;
  });
}

async function logOut(player: Player) {
  player.command({ name: 'log-out' });
  await player.until(() => player.views.screen.kind === 'characters');
}

async function relog(player: Player) {
  const { guid } = player;
  await logOut(player);
  player.command({ name: 'enter-world', guid });
  await arrives(player);
}

scenario('G1: a new character enters with no second login, as I made them', async (table) => {
  const character = table.nameLike('Rowan');
  const player = await table.logIn(character);
  const draft = draftAt(table)
    .withHeritage(2)
    .withGender(2)
    .withTown(1)
    .withLooks({ hairStyle: 2, hairColor: 3, eyes: 1, nose: 1, mouth: 2, eyeColor: 2 })
    .withLooks({ skinShade: 0.9, headgearStyle: 0, shirtStyle: 1, shirtShade: 0.7 })
    .withTemplate(1)
    .withAttribute('strength', 75)
    .withAttribute('self', 55)
    .withTraining(SKILL.itemMagic, TRAINING.untrained)
    .withTraining(SKILL.manaConversion, TRAINING.specialised);
  const { rules, choices, body } = draft;
  player.command({ name: 'create-character', character, choices });
  await arrives(player);

  const { sheet, titles } = player.views;
  expect(player.name).toContain(character);
  expect(player.isNear(rules.charGen.startAreas[1].locations[0], player.guid, 4)).toBe(true);
  expect(sheet).toMatchObject({
    ...{ people: 'Female Sandfolk', level: 1, skillCredits: draft.skillCredits },
    attributes: { strength: { base: 75 }, self: { base: 55 } },
  });
  expect(titles.earned).toEqual([{ id: titles.shown, name: 'Soldier' }]);
  expect(skillOf(player, SKILL.manaConversion).standing).toBe('specialised');

  const promised = startingTraits(rules, choices);
  const tables = { skills: skillRulesOf(rules.skills), vitals: rules.vitals };
  for (const { id, base } of sheet.skills) expect(base).toBe(skillLevel(promised, tables, id).base);
  expect(player.views.vitals.mana.current).toBe(vitalLevel(promised, tables, 'mana').base);

  const look = ({ setup, dressing: { subPalettes, textureSwaps, partSwaps } }) => ({
    setup,
    parts: Object.fromEntries(partSwaps.map(({ part, gfxObj }) => [part, gfxObj])),
    colours: Object.fromEntries(subPalettes.map(({ offset, palette }) => [offset, palette])),
    textures: new Set(textureSwaps.filter(({ from, to }) => from !== to).map(({ to }) => to)),
  });
  expect(look(player.shown.get(player.guid).appearance)).toMatchObject(
    look(likenessOf(rules, body, choices.looks)),
  );
});

scenario('G1: a taken name is explained, and the next try enters', async (table) => {
  const taken = table.nameLike('Linnet');
  await table.join(taken);
  const player = await table.logIn(table.nameLike('second'));
  const { choices } = draftAt(table);
  const create = (character: string, changes = {}) =>
    answered(player, { name: 'create-character', character, choices: { ...choices, ...changes } });

  expect((await create('<b>')).problem).toMatch(/^A name starts with a letter/);
  const attributes = { ...choices.attributes, strength: 100 };
  expect((await create('Greedy', { attributes })).problem).toMatch(/35 more than the 420 allowed/);
  expect((await create(taken.toUpperCase())).problem).toBe(`${TAKEN} Choose another.`);
  const free = table.nameLike('Wren');
  await create(free);
  await arrives(player);
  expect(player.name).toContain(free);
});

scenario('G1: a character is deleted by typing their name, and restored', async (table) => {
  const [first, second] = [table.nameLike('Ash'), table.nameLike('Elm')];
  const player = await table.join(first);
  const { guid } = player;
  await logOut(player);
  player.command({ name: 'create-character', character: second });
  await arrives(player);
  await logOut(player);
  const doomed = ({ characters }) => characters.flatMap((each) => (each.deleting ? each.guid : []));
  const remove = (confirmation: string) =>
    answered(player, { name: 'delete-character', guid, confirmation });

  expect((await remove(second)).problem).toMatch(/type the name exactly/);
  expect(doomed(await remove(first))).toEqual([guid]);
  expect((await answered(player, { name: 'enter-world', guid })).problem).toMatch(/be restored/);
  const restored = await answered(player, { name: 'restore-character', guid });
  expect([doomed(restored), restored.characters.length]).toEqual([[], 2]);
  player.command({ name: 'enter-world', guid });
  await arrives(player);
  expect(player.name).toContain(first);
});

scenario('G14: experience raises a skill, an attribute and a vital, for good', async (table) => {
  const player = await table.join(table.nameLike('Hazel'));
  const sheet = () => player.views.sheet;
  const lastError = () => player.reports.findLast(({ event }) => event === 'error')?.message;
  const [run, before] = [skillOf(player, SKILL.run), sheet()];
  await player.type('/raise run');
  expect(lastError()).toMatch(/^Raising Run by 1 takes [\d,]+ experience, and you have 0\.$/);

  await player.type('@grantxp 20000');
  await player.until(() => sheet().unspentExperience === 20_000 && sheet().level > 1);
  await player.type('/raise run 10');
  expect(skillOf(player, SKILL.run).current).toBe(run.current + 10);
  expect(sheet().unspentExperience).toBe(20_000 - run.raises.ten.cost);
  await player.hears(new RegExp(`Your base Run skill is now ${run.base + 10}\\b`));

  // Three clicks, before any has been answered.
  for (let click = 0; click < 2; click++)
    player.command({ name: 'raise', stat: 'quickness', ranks: 1 });
  await player.do({ name: 'raise', stat: 'quickness', ranks: 1 });
  expect(sheet().attributes.quickness.base).toBe(before.attributes.quickness.base + 3);
  expect(skillOf(player, SKILL.run).current).toBe(run.current + 13);

  await player.type('/raise light', '/train light weapons', '/raise health max');
  expect(lastError()).toMatch(/Light Weapons must be trained/);
  expect(skillOf(player, SKILL.lightWeapons).standing).toBe('trained');
  expect(player.views.vitals.health.most).toBeGreaterThan(before.vitals.health.current + 5);
  expect(sheet().vitals.health.raises.most).toBeNull();

  await player.type('/sheet', '/skills', '/titles');
  await player.hears(/^Level \d+, with 20,000 experience/);
  await player.hears(new RegExp(`^Specialised: Run ${run.current + 13}\\.$`));
  await player.hears(/^Titles: Wanderer \(shown\)\.$/);

  await player.type('/option show age on', '/option repeat off');
  const left = { sheet: sheet(), options: player.views.options };
  await relog(player);
  expect(player.views.options).toMatchObject({ showAge: true, repeatAttacks: false });
  expect({ sheet: sheet(), options: player.views.options }).toEqual(left);
});
