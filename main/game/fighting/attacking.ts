// The power bar, and the attacks that it asks for. The server makes them, and repeats them itself.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { TICK_S } from '../../../shared/ipc/receipts.ts';
import {
  NO_FIGHTING_VIEWS,
  POWER_STEPS,
  type AttackHeight,
  type AttackView,
} from '../../../shared/ipc/views/fighting.ts';
import { ATTACK_HEIGHT, ATTACKS_OVER } from '../../protocol/constants/combat.ts';
import { shortMotion, STANCE, type ServerMessage } from '../../protocol/index.ts';
import type { Entity } from '../../world/entity.ts';
import type { Character } from '../character/index.ts';
import { errorLine } from '../error-words/index.ts';
import type { Context, Faculty } from '../faculty.ts';
import type { Arms } from './arms.ts';
import type { Stance } from './stance.ts';
import { isAttackable, isDead, type Targeting } from './targeting.ts';

const FILL_S = { single: 1, dualWield: 0.8 };

/** An attack that has not been asked of the server yet. */
interface Charge {
  readonly target: Entity;
  level: number;
  /** What it goes off at. There is none while the key is still down. */
  goal: number | undefined;
}

interface Request {
  readonly target: number;
  readonly height: AttackHeight;
  readonly power: number;
}

/** The server's run of attacks. */
interface Bout {
  /** As the bar shows it. It refills between swings. */
  level: number;
  refilling: boolean;
  cancelled: boolean;
}

export class Attacking implements Faculty {
  readonly #context: Context;
  readonly #stance: Stance;
  readonly #arms: Arms;
  readonly #targeting: Targeting;
  readonly #options: Character['options'];
  #power = NO_FIGHTING_VIEWS.attack.power;
  #height = NO_FIGHTING_VIEWS.attack.height;
  #charge: Charge | undefined;
  #bout: Bout | undefined;
  #requested: Request | undefined;

  constructor(
    context: Context,
    parts: { stance: Stance; arms: Arms; targeting: Targeting },
    { options }: Character,
  ) {
    this.#context = context;
    this.#stance = parts.stance;
    this.#arms = parts.arms;
    this.#targeting = parts.targeting;
    this.#options = options;
  }

  get view(): AttackView {
    const engaged = this.#charge !== undefined || this.#bout?.cancelled === false;
    return { power: this.#power, height: this.#height, engaged };
  }

  get level(): number {
    return (this.#charge ?? this.#bout)?.level ?? 0;
  }

  /** Until the server has said that the last swing is over. */
  get underWay(): boolean {
    return (this.#charge ?? this.#bout) !== undefined;
  }

  command(command: PlayerCommand): void {
    switch (command.name) {
      case 'set-power':
        this.#power = command.power;
        return;
      case 'step-power': {
        const step = Math.round(this.#power * POWER_STEPS) + command.by;
        this.#power = Math.max(0, Math.min(1, step / POWER_STEPS));
        return;
      }
      case 'charge-attack':
        return this.charge(command.height, this.#targeting.foe());
      case 'release-attack':
        return this.release();
      case 'cease':
      case 'stop':
        return this.#cease();
      default:
    }
  }

  /** Enters combat mode, if need be, and starts to fill the bar. */
  charge(height: AttackHeight, target: Entity | undefined): void {
    const { world, complain } = this.#context;
    if (this.#arms.mode === 'magic') return complain("You can't strike with a wand in your hand.");
    if (!target) return complain('Select something to attack first.');
    if (target === world.player || !isAttackable(target) || isDead(target)) {
      return complain(`You can't attack ${target.weenie.name}.`);
    }
    this.#stance.arm();
    if (this.#stance.intended === 'peace') return;
    world.pilot.letGo();
    this.#height = height;
    const level = this.#charge?.target === target ? this.#charge.level : 0;
    this.#charge = { target, level, goal: undefined };
    if (this.#requested?.target !== target.guid) this.#cancel();
  }

  /** A tap goes on filling as far as the slider. A long press goes off at once, above it. */
  release(goal?: number): void {
    const charge = this.#charge;
    if (charge) charge.goal ??= goal ?? Math.max(charge.level, this.#power);
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'CombatCommenceAttack') this.#carryOn(false);
    else if (name !== 'AttackDone') return false;
    else if (fields.error === 0) this.#carryOn(true);
    else this.#end(fields.error);
    return true;
  }

  /** Requests go out only here, after the pilot's report: ACE takes a later one as breaking off. */
  tick(): void {
    const { pilot, transit } = this.#context.world;
    const { intended } = this.#stance;
    // ACE repeats once more after a teleport, and that swing would drag us back to the target.
    if (transit.state !== 'off') this.#cease();
    if (transit.state === 'tunnel' || intended === 'peace' || intended === 'magic') {
      this.#charge = this.#bout = undefined;
    }
    if (!this.underWay) return;
    if (pilot.restless) this.#cease();
    const bout = this.#bout;
    if (bout?.refilling) bout.level = Math.min(this.#power, bout.level + this.#fill);
    if (this.#charge && this.#mayCharge) this.#build(this.#charge);
  }

  get #fill(): number {
    const stance = this.#context.world.player?.mover.bearing.stance;
    return TICK_S / (stance === shortMotion(STANCE.dualWield) ? FILL_S.dualWield : FILL_S.single);
  }

  /** ACE takes a request during a bout only as the power and height of a later repeat. */
  get #mayCharge(): boolean {
    if (this.#stance.busy) return false;
    if (this.#bout) return !this.#bout.cancelled && this.#options.has('repeatAttacks');
    return this.#stance.poised;
  }

  #build(charge: Charge): void {
    const { target, goal } = charge;
    if (isDead(target) || this.#context.world.entities.get(target.guid) !== target) {
      this.#charge = undefined;
      return;
    }
    charge.level = Math.min(1, charge.level + this.#fill);
    if (goal === undefined || charge.level < goal) return;
    this.#charge = undefined;
    this.#request(target.guid, goal);
    this.#bout ??= { level: goal, refilling: false, cancelled: false };
    // ACE takes the next swing's power from a queue as this one ends, before we can hear that it has.
    if (this.#options.has('repeatAttacks')) this.#request(target.guid, this.#power);
  }

  /** Each needless request would delay a later change of power by one swing. */
  #request(target: number, power: number): void {
    const [last, height] = [this.#requested, this.#height];
    if (this.#bout && last?.power === power && last.height === height) return;
    this.#requested = { target, height, power };
    const name = this.#stance.mode === 'missile' ? 'TargetedMissileAttack' : 'TargetedMeleeAttack';
    this.#context.send({ name, fields: { target, height: ATTACK_HEIGHT[height], power } });
  }

  /** ACE may say twice that one bout is over, so the next can be going on when we think it is not. */
  #carryOn(refilling: boolean): void {
    const last = this.#requested;
    if (!last) return;
    const cancelled = this.#bout?.cancelled ?? false;
    this.#bout = { level: refilling ? 0 : last.power, refilling, cancelled };
    if (refilling && !cancelled) this.#request(last.target, this.#power);
  }

  #end(error: number): void {
    const { world, say } = this.#context;
    // The server gives up walking us to a target without a word about our motion.
    if (this.#bout && world.player) world.pilot.breakOff(world.player);
    this.#bout = undefined;
    const line = error === ATTACKS_OVER ? undefined : errorLine(error);
    if (line) say(line);
  }

  #cease(): void {
    this.#charge = undefined;
    this.#cancel();
  }

  #cancel(): void {
    if (!this.#bout || this.#bout.cancelled) return;
    this.#bout.cancelled = true;
    this.#context.send({ name: 'CancelAttack', fields: {} });
  }
}
