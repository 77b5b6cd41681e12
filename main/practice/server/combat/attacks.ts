// A player's swings and shots, which repeat until the target dies or the player breaks off.

import { SOUND } from '../../../../shared/sounds.ts';
import { ATTACKS_OVER, COMBAT_ERROR, DAMAGE_TYPE } from '../../../protocol/constants/combat.ts';
import { EQUIP, MOTION, WEENIE_ERROR, type ClientFields } from '../../../protocol/index.ts';
import { SKILL } from '../../tables/skills.ts';
import { MOTION_S } from '../../world/content.ts';
import { BLOWS } from '../../world/person/blows.ts';
import { itemAt } from '../../world/random.ts';
import { turningS } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { Players, type Player } from '../player.ts';
import { distanceM } from '../thing.ts';
import { OUT_OF_AMMUNITION, type Guard } from './guard.ts';
import { Quarry } from './quarry.ts';
import { gapBetween } from './reach.ts';
import { shoot } from './shots.ts';
import { strikeQuarry } from './wounds.ts';

/** From this near, a striker slides the rest of the way. */
const STICKING_M = 4;
const BOW_RANGE_M = 60;
const FISTS = { damage: 4, damageVariance: 0.5, weaponSkill: SKILL.lightWeapons };
const THRUSTS_BELOW = 1 / 3;
const KICKS_ABOVE = 0.75;
/** Requests beyond this many that are waiting their turn are dropped. */
const MAX_QUEUED = 16;

interface Bout {
  readonly target: Quarry;
  /** As on ACE, each swing takes one, and the last stays for all that follow. */
  readonly powers: number[];
  height: number;
  /** One that has begun is finished, even if the player cancels. */
  swinging: boolean;
  cancelled: boolean;
}

export class Attacks {
  readonly #player: Player;
  readonly #guard: Guard;
  #bout: Bout | undefined;

  constructor(player: Player, guard: Guard) {
    this.#player = player;
    this.#guard = guard;
  }

  request(mode: 'melee' | 'missile', request: ClientFields<'TargetedMeleeAttack'>): void {
    const player = this.#player;
    const { actor, zone, errand } = player;
    const { height } = request;
    const power = request.power > 0 ? Math.min(1, request.power) : 0;
    if (this.#guard.mode !== mode) return this.#finish();
    if (this.#bout) {
      if (this.#bout.powers.length < MAX_QUEUED) this.#bout.powers.push(power);
      this.#bout.height = height;
      return;
    }
    const target = zone.find(actor, request.target);
    const busy = errand.isBusy || actor.inPortalSpace;
    if (busy) player.status(WEENIE_ERROR.tooBusy);
    else if (target && zone.one(Players).withGuid(target.guid)) {
      player.status(COMBAT_ERROR.notAPlayerKiller, target.name);
    } else if (target && !(target instanceof Quarry))
      player.warn(`You cannot attack ${target.name}.`);
    if (busy || !(target instanceof Quarry) || !target.isAlive) return this.#finish();

    const bout = { target, powers: [power], height, swinging: false, cancelled: false };
    this.#bout = bout;
    errand.abandon();
    if (mode === 'missile' || gapBetween(actor, target) <= STICKING_M) {
      return zone.agenda.run(this.#turnAndFight(bout), this);
    }
    const ifCurrent = (action: () => void) => (): undefined => {
      if (this.#bout === bout) action();
    };
    errand.undertake({
      target,
      deed: ifCurrent(() => zone.agenda.run(this.#fight(bout), this)),
      missed: ifCurrent(() => this.#finish()),
    });
  }

  cancel(): void {
    if (this.#bout?.swinging) this.#bout.cancelled = true;
    else this.interrupt();
  }

  /** Even in mid-swing. */
  interrupt(): void {
    if (this.#bout) this.#finish();
  }

  #finish(): void {
    this.#bout = undefined;
    this.#player.zone.agenda.cancel(this);
    this.#player.reply({ name: 'AttackDone', fields: { error: ATTACKS_OVER } });
  }

  *#turnAndFight(bout: Bout): Script {
    const { actor } = this.#player;
    this.#player.broadcast(actor.turnTo(bout.target));
    yield turningS(actor, bout.target);
    yield* this.#fight(bout);
  }

  *#fight(bout: Bout): Script {
    const player = this.#player;
    const { target, powers } = bout;
    const shoots = this.#guard.mode === 'missile';
    const canReach = () =>
      target.isAlive &&
      !player.actor.inPortalSpace &&
      (shoots
        ? distanceM(player.actor, target) <= BOW_RANGE_M
        : gapBetween(player.actor, target) <= STICKING_M);
    if (shoots && target.isAlive && !canReach()) player.status(COMBAT_ERROR.outOfRange);

    for (let swings = 0; canReach(); swings++) {
      if (swings > 0) player.reply({ name: 'CombatCommenceAttack', fields: {} });
      const power = player.sheet.stamina.isSpent ? 0 : (powers[0] ?? 0);
      bout.swinging = true;
      yield* shoots ? this.#shoot(target, power) : this.#swing(bout, power);
      bout.swinging = false;
      if (powers.length > 1) powers.shift();
      if (this.#bout !== bout) return;
      if (bout.cancelled || !canReach() || !player.sheet.hasOption('repeatAttacks')) break;
      player.reply({ name: 'AttackDone', fields: { error: 0 } });
      yield powers[0] ?? 0;
    }
    this.#finish();
  }

  #tire(power: number): void {
    this.#player.reply(...this.#player.sheet.stamina.spend(1 + Math.round(power)));
  }

  *#swing({ target, height }: Bout, power: number): Script {
    const player = this.#player;
    const weapon = player.possessions.at(EQUIP.melee);
    const { damage, damageVariance, weaponSkill } = { ...FISTS, ...weapon?.properties };
    const thrusts = power < THRUSTS_BELOW;
    const [motions, damageType] = weapon
      ? [thrusts ? BLOWS.thrust : BLOWS.slash, thrusts ? DAMAGE_TYPE.pierce : DAMAGE_TYPE.slash]
      : [power > KICKS_ABOVE ? BLOWS.kick : BLOWS.rightPunch, DAMAGE_TYPE.bludgeon];
    player.broadcast(player.actor.perform(itemAt(motions, height - 1), 1, target));
    this.#tire(power);
    yield MOTION_S.attack / 2;
    const most = damage * (0.5 + power);
    const skill = player.sheet.skill(weaponSkill);
    strikeQuarry(player, target, { skill, least: most * (1 - damageVariance), most, damageType });
    yield MOTION_S.attack / 2;
  }

  *#shoot(target: Quarry, accuracy: number): Script {
    const player = this.#player;
    const { actor, zone, possessions } = player;
    this.#guard.stop();
    player.broadcast(actor.pose(MOTION.aimLevel));
    yield MOTION_S.aim;
    const arrows = possessions.at(EQUIP.ammunition);
    if (!arrows) return;
    const { damage = 1, damageVariance = 0, damageType = DAMAGE_TYPE.pierce } = arrows.properties;
    const most = damage * (possessions.at(EQUIP.missile)?.properties.damageModifier ?? 1);
    const skill = player.sheet.skill(SKILL.missileWeapons) * (0.6 + accuracy);
    const blow = { skill, least: most * (1 - damageVariance), most, damageType };
    player.broadcast(actor.sound(SOUND.bowRelease));
    this.#tire(accuracy);
    shoot('arrow', actor, target, zone, () => strikeQuarry(player, target, blow));
    this.#guard.loose();
    const last = arrows.count === 1;
    if (last) player.warn(OUT_OF_AMMUNITION);
    // Without its arrows, the bow is lowered and this bout is ended.
    possessions.spend(arrows);
    if (!last) yield* this.#guard.reload();
  }
}
