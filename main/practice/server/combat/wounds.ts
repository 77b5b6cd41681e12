// Blows between a player and a creature, and what the player is told of them.

import { SOUND } from '../../../../shared/sounds.ts';
import { ATTACKER_PROPERTY } from '../../../protocol/constants/combat.ts';
import type { Body } from '../../catalogue/index.ts';
import { SKILL } from '../../tables/skills.ts';
import type { Player } from '../player.ts';
import type { Thing } from '../thing.ts';
import { deathOf } from './death.ts';
import { Dice } from './dice.ts';
import type { Quarry } from './quarry.ts';

/** ACE's PlayScript for a splatter at the middle, in front. */
const SPLATTER = 0x60;
const BODY_PARTS = 9;

/** The last creature that each player has been told is attacking them. */
const attackers = new WeakMap<Player, number>();

export interface Blow {
  readonly skill: number;
  readonly least: number;
  readonly most: number;
  readonly damageType: number;
}

export function strikeQuarry(player: Player, target: Quarry, blow: Blow): void {
  const { actor, zone } = player;
  const dice = zone.one(Dice);
  const { name: opponentName } = target;
  if (!target.isAlive) return;
  if (!dice.prevails('contest', blow.skill, target.defence)) {
    player.reply({ name: 'EvasionAttackerNotification', fields: { opponentName } });
    return target.suffer?.(0, actor);
  }
  const harm = dice.harm(blow.least, blow.most, target.armorLevel);
  target.suffer?.(harm.damage, actor);
  // ACE tells only of the kill.
  if (target.healthShare === 0) return;
  const healthFraction = harm.damage / target.mostHealth;
  const fields = {
    opponentName,
    damageType: blow.damageType,
    healthFraction,
    ...harm,
    conditions: 0,
  };
  player.reply({ name: 'AttackerNotification', fields });
  player.reply(target.sound(SOUND.hitFlesh), target.effect(SPLATTER));
}

function nameAttacker(player: Player, { guid }: Thing): void {
  if (attackers.get(player) === guid) return;
  attackers.set(player, guid);
  const fields = player.sheet.update('guid', ATTACKER_PROPERTY, guid);
  player.reply({ name: 'PrivateUpdatePropertyInstanceID', fields });
}

export function strikePlayer(player: Player, attacker: Thing, { blow, skills }: Body): void {
  const { actor, zone, sheet, possessions } = player;
  const dice = zone.one(Dice);
  const { name: opponentName } = attacker;
  nameAttacker(player, attacker);
  const skill = skills.get(SKILL.lightWeapons) ?? 0;
  if (!dice.prevails('contest', skill, sheet.skill(SKILL.meleeDefense))) {
    return player.reply({ name: 'EvasionDefenderNotification', fields: { opponentName } });
  }
  const armorLevel = Math.max(
    0,
    ...possessions.wielded.map(({ properties }) => properties.armorLevel ?? 0),
  );
  const harm = dice.harm(blow.damage * (1 - blow.variance), blow.damage, armorLevel);
  player.reply(...sheet.health.spend(harm.damage));
  if (sheet.health.isSpent) return player.journeys.die(deathOf(player, attacker));
  const fields = {
    ...{ opponentName, damageType: blow.type, ...harm, conditions: 0 },
    healthFraction: harm.damage / sheet.health.most,
    bodyPart: Math.floor(dice.between(0, BODY_PARTS)),
  };
  player.reply({ name: 'DefenderNotification', fields });
  player.broadcast(actor.sound(SOUND.hitFlesh), actor.effect(SPLATTER));
}
