// Earning experience, and spending it and skill credits.

import {
  rankAt,
  skillLadder,
  workOffVitae,
  type Ladder,
} from '../../../../shared/formulas/experience.ts';
import {
  attributeLevel,
  attributeNamed,
  skillLevel,
  UNTRAINED,
  vitalLevel,
  type SkillTrait,
} from '../../../../shared/formulas/levels.ts';
import {
  capitalised,
  OWN_INT64,
  TRAINING,
  VITAL,
  VITAL_NAMES,
} from '../../../../shared/formulas/stats.ts';
import { CHAT_TYPE, type ServerMessage } from '../../../protocol/index.ts';
import { EXPERIENCE } from '../../tables/experience.ts';
import type { Player } from '../player.ts';
import type { Handlers } from '../service.ts';
import { RULES } from './sheet.ts';

const LEVEL_UP_EFFECT = 0x8a;
const RAISE_SOUND = 0x8b;

export function skillOnWire(skill: SkillTrait) {
  return { ...skill, lastDifficulty: 0, lastUsedS: 0 };
}

function experienceNews(player: Player, name: 'totalExperience' | 'unspentExperience') {
  const fields = player.sheet.update('int64', OWN_INT64[name], player.character.sheet[name]);
  return { name: 'PrivateUpdatePropertyInt64', fields } satisfies ServerMessage;
}

function levelUp(player: Player, level: number): void {
  const { sheet } = player;
  const earned = EXPERIENCE.skillCredits.slice(sheet.level + 1, level + 1);
  const credits = earned.reduce((sum, each) => sum + each, sheet.int('skillCredits'));
  player.reply(...sheet.setInt('level', level));
  if (!sheet.health.isSpent) player.reply(...sheet.all.flatMap((vital) => vital.setShare(1)));
  player.broadcast(player.actor.effect(LEVEL_UP_EFFECT));
  const { unspentExperience } = player.character.sheet;
  const purse = `${unspentExperience.toLocaleString('en')} experience and ${credits} skill credits`;
  player.inform(`You have reached level ${level}, with ${purse} to spend.`, CHAT_TYPE.advancement);
  player.reply(...sheet.setInt('skillCredits', credits));
}

function easeVitae(player: Player, amount: number): void {
  const { sheet } = player;
  const before = sheet.aura.vitae;
  const paid = sheet.int('vitaeExperience') + amount;
  const { vitae, earned } = workOffVitae(before, sheet.int('deathLevel'), paid);
  player.reply(...sheet.setInt('vitaeExperience', vitae < 1 ? earned : 0));
  if (vitae === before) return;
  player.inform('What you have learned eases the penalty for dying.', CHAT_TYPE.magic);
  player.reply(...sheet.aura.setVitae(vitae, player.guid));
}

/** It may bring a level, and works off vitae. None is earned past the highest level. */
export function grantExperience(player: Player, amount: number): void {
  const saved = player.character.sheet;
  const gained = Math.min(amount, (EXPERIENCE.levels.at(-1) ?? 0) - saved.totalExperience);
  if (gained > 0) {
    saved.totalExperience += gained;
    saved.unspentExperience += gained;
    player.reply(experienceNews(player, 'totalExperience'));
    player.reply(experienceNews(player, 'unspentExperience'));
    const level = rankAt(EXPERIENCE.levels, saved.totalExperience);
    if (level > player.sheet.level) levelUp(player, level);
  }
  if (player.sheet.aura.vitae < 1) easeVitae(player, amount);
}

interface Purchase {
  readonly trait: { ranks: number; experienceSpent: number };
  readonly ladder: Ladder;
  readonly name: string;
  update(): ServerMessage;
  base(): number;
}

/** As on ACE, what can't be paid for, or would pass the top, goes unanswered. */
function buy(player: Player, purchase: Purchase, cost: number): void {
  const saved = player.character.sheet;
  const { trait, ladder } = purchase;
  const room = (ladder.at(-1) ?? 0) - trait.experienceSpent;
  if (cost > Math.min(saved.unspentExperience, room) || room <= 0) return;
  const before = trait.ranks;
  saved.unspentExperience -= cost;
  trait.experienceSpent += cost;
  trait.ranks = rankAt(ladder, trait.experienceSpent);
  player.reply(experienceNews(player, 'unspentExperience'), purchase.update());
  if (trait.ranks === before) return;
  player.reply(player.actor.sound(RAISE_SOUND));
  player.inform(`Your base ${purchase.name} is now ${purchase.base()}.`, CHAT_TYPE.advancement);
}

export function advancementHandlers(player: Player): Handlers {
  const { sheet } = player;
  const saved = player.character.sheet;
  const skillNews = (id: number): ServerMessage => ({
    name: 'PrivateUpdateSkill',
    fields: sheet.update('skill', id, skillOnWire(saved.skills[id] ?? UNTRAINED)),
  });
  return {
    RaiseAttribute({ attribute: id, experience }) {
      const name = attributeNamed(id);
      if (!name) return;
      const trait = saved.attributes[name];
      const update = (): ServerMessage => ({
        name: 'PrivateUpdateAttribute',
        fields: sheet.update('attribute', id, trait),
      });
      const base = () => attributeLevel(saved, name).base;
      const ladder = EXPERIENCE.attributes;
      buy(player, { trait, ladder, name: capitalised(name), update, base }, experience);
    },
    RaiseVital({ vital: id, experience }) {
      const name = VITAL_NAMES.find((each) => VITAL[each] === id);
      if (!name) return;
      const trait = saved.vitals[name];
      const update = (): ServerMessage => ({
        name: 'PrivateUpdateVital',
        fields: sheet.update('vital', id, trait),
      });
      const base = () => vitalLevel(saved, RULES, name).base;
      const ladder = EXPERIENCE.vitals;
      buy(player, { trait, ladder, name: capitalised(name), update, base }, experience);
    },
    RaiseSkill({ skill: id, experience }) {
      const [trait, rule] = [saved.skills[id], RULES.skills.get(id)];
      if (!trait || !rule) return;
      const ladder = skillLadder(EXPERIENCE, trait.training);
      const base = () => skillLevel(saved, RULES, id).base;
      const update = () => skillNews(id);
      buy(player, { trait, ladder, name: `${rule.name} skill`, update, base }, experience);
    },
    TrainSkill({ skill: id, credits }) {
      const rule = RULES.skills.get(id);
      const left = sheet.int('skillCredits') - credits;
      if (credits !== rule?.trainedCost || left < 0) return;
      if (sheet.training(id) >= TRAINING.trained) return;
      saved.skills[id] = { ...UNTRAINED, training: TRAINING.trained };
      player.reply(skillNews(id), ...sheet.setInt('skillCredits', left));
      player.inform(`${rule.name} trained. Skill credits left: ${left}.`, CHAT_TYPE.advancement);
    },
  };
}
