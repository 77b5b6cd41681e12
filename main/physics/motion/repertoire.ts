// What a motion table lets a body do, and the clips that lead from one thing to the next.

import type { Clip, Motion, MotionSet } from '../../../shared/assets/motion.ts';
import { shortMotion, STANCE } from '../../../shared/motion-commands.ts';
import { motionKey } from '../../../shared/records/motion-table.ts';
import { ZERO, type Vec3 } from '../../../shared/space/frame.ts';
import { BASE_SPEED } from '../locomotion.ts';
import { COMMAND, type Move } from './bearing.ts';

const ANY = 0;

function glide(velocity: Vec3, turnDegPerS = 0): Motion {
  return { clips: [], velocity, turnDegPerS, exclusive: false, damaged: false };
}

/** These stand in for motions that can't be read, so that a body is never pinned down by one. */
const GLIDES: ReadonlyMap<number, Motion> = new Map([
  [COMMAND.ready, glide(ZERO)],
  [COMMAND.walk, glide([0, BASE_SPEED.walkMps, 0])],
  [COMMAND.run, glide([0, BASE_SPEED.runMps, 0])],
  [COMMAND.sidestep, glide([BASE_SPEED.sidestepMps, 0, 0])],
  [COMMAND.turn, glide(ZERO, BASE_SPEED.turnDegPerS)],
]);

const PLAIN_STANCE = shortMotion(STANCE.nonCombat);

const PLAIN_TABLE: MotionSet = {
  defaultStance: PLAIN_STANCE,
  stanceDefaults: new Map([[PLAIN_STANCE, COMMAND.ready]]),
  cycles: new Map([...GLIDES].map(([command, cycle]) => [motionKey(PLAIN_STANCE, command), cycle])),
  modifiers: GLIDES,
  links: new Map(),
  actions: new Set(),
  effects: new Map(),
};

function sound(motion: Motion | undefined, command: number): Motion | undefined {
  return motion?.damaged ? (GLIDES.get(command) ?? motion) : motion;
}

export function atSpeed(clips: readonly Clip[] | undefined, speed: number): Clip[] {
  return (clips ?? []).map((clip) => ({ ...clip, framesPerS: clip.framesPerS * speed }));
}

function restsIn(table: MotionSet, stance: number): boolean {
  const rest = table.stanceDefaults.get(stance);
  return rest !== undefined && table.cycles.has(motionKey(stance, rest));
}

/** One stance of one table. */
export class Repertoire {
  readonly table: MotionSet;
  readonly stance: number;
  readonly rest: Move;

  /** In the default stance. A table that has none to rest in is as good as no table. */
  static of(table: MotionSet | undefined): Repertoire {
    const usable = table && restsIn(table, table.defaultStance) ? table : PLAIN_TABLE;
    return new Repertoire(usable, usable.defaultStance);
  }

  private constructor(table: MotionSet, stance: number) {
    this.table = table;
    this.stance = stance;
    this.rest = { command: table.stanceDefaults.get(stance) ?? COMMAND.ready, speed: 1 };
  }

  /** This very one, if the table lacks that stance. */
  inStance(stance: number): Repertoire {
    const changes = stance !== this.stance && restsIn(this.table, stance);
    return changes ? new Repertoire(this.table, stance) : this;
  }

  cycle(command: number): Motion | undefined {
    const { cycles, defaultStance } = this.table;
    const own = cycles.get(motionKey(this.stance, command));
    return sound(own ?? cycles.get(motionKey(defaultStance, command)), command);
  }

  modifier(command: number): Motion | undefined {
    const { modifiers } = this.table;
    const own = modifiers.get(motionKey(this.stance, command));
    return sound(own ?? modifiers.get(motionKey(ANY, command)), command);
  }

  /** From one cycle to another: by their own link, or else by way of rest. */
  route(from: Move, to: Move): Clip[] {
    const backwards = from.speed < 0;
    const rest = this.rest.command;
    if (to.command === rest) {
      return this.#play(from.command, rest, Math.abs(to.speed) * (backwards ? -1 : 1)) ?? [];
    }
    const reverses = backwards !== to.speed < 0;
    const direct = reverses ? undefined : this.#play(from.command, to.command, to.speed);
    if (direct) return direct;
    const leaving = from.command === rest ? [] : this.#play(from.command, rest, from.speed);
    return [...(leaving ?? []), ...(this.#play(rest, to.command, to.speed) ?? [])];
  }

  /** An action, and whatever leads to it from a cycle and back. Nothing if it can't be done. */
  detour(from: Move, action: Move): { before: Clip[]; action: Clip[]; after: Clip[] } | undefined {
    if (!this.table.actions.has(action.command)) return undefined;
    const direct = this.#play(from.command, action.command, action.speed);
    if (direct) return { before: [], action: direct, after: [] };
    const fromRest = this.#play(this.rest.command, action.command, action.speed);
    const back = { ...from, speed: from.speed < 0 ? -1 : 1 };
    return (
      fromRest && {
        before: this.route(from, this.rest),
        action: fromRest,
        after: this.route(this.rest, back),
      }
    );
  }

  /** From rest here to rest in another stance: directly, or else by way of the default stance. */
  routeToStance(stance: number): Clip[] {
    const home = this.inStance(this.table.defaultStance);
    return (
      this.#play(this.rest.command, stance, 1) ?? [
        ...(this.#play(this.rest.command, home.stance, 1) ?? []),
        ...(home.#play(home.rest.command, stance, 1) ?? []),
      ]
    );
  }

  /** A negative speed takes the link that is stored for the other direction, played backwards. */
  #play(from: number, to: number, speed: number): Clip[] | undefined {
    const stored = (start: number, end: number) =>
      this.table.links.get(motionKey(this.stance, start))?.get(end);
    const clips = speed < 0 ? stored(to, from) : (stored(from, to) ?? stored(ANY, to));
    return clips && atSpeed(clips, speed);
  }
}
