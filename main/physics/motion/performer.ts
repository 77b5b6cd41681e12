// Turns what a body is asked to do into the links and the cycle that do it.

import type { Clip, Motion, MotionSet } from '../../../shared/assets/motion.ts';
import { NOTHING_PLAYING, type Playback } from '../../../shared/ipc/receipts.ts';
import { add, scale, ZERO } from '../../../shared/space/frame.ts';
import { COMMAND, type Bearing, type Move } from './bearing.ts';
import { Reel, type Current, type Progress } from './reel.ts';
import { atSpeed, Repertoire } from './repertoire.ts';

/** Minutes of animation. A body that has fallen this far behind gives up on it. */
const MAX_QUEUED_CLIPS = 128;
/** Ticks that are further apart than this had a pause between them. */
const MAX_GAP_MS = 1;

const CALM: Current = { velocity: ZERO, turnDegPerS: 0 };

function withMotion(current: Current, motion: Motion | undefined, speed: number): Current {
  if (!motion) return current;
  return {
    velocity: add(current.velocity, scale(motion.velocity, speed)),
    turnDegPerS: current.turnDegPerS + motion.turnDegPerS * speed,
  };
}

function isAside({ command }: Move): boolean {
  return command === COMMAND.sidestep || command === COMMAND.turn;
}

export class Performer {
  #repertoire: Repertoire;
  readonly #reel: Reel;
  /** The cycle that is playing, or that the queued links lead to. */
  #cycle: Move;
  /** The last pose asked for that the table has. */
  #pose: Move;
  #current = CALM;
  #playback = NOTHING_PLAYING;
  /** When the last tick ended. It is unset when the playback has to be stated afresh. */
  #playedToMs: number | undefined;

  constructor(table: MotionSet | undefined) {
    this.#repertoire = Repertoire.of(table);
    this.#reel = new Reel(this.#repertoire.table.effects);
    this.#cycle = this.#pose = this.#repertoire.rest;
    this.#enter(this.#cycle, []);
    this.skipLinks();
  }

  /** The same object for as long as what it says comes true. */
  get playback(): Playback {
    return this.#playback;
  }

  /** Whether links or actions stand between the body and its cycle. */
  get busy(): boolean {
    return !this.#reel.looping;
  }

  /** The commands of the actions that are playing or waiting, in order. */
  get actions(): number[] {
    const purposes = [...new Set(this.#reel.purposes)];
    return purposes.filter(({ kind }) => kind === 'action').map(({ goal }) => goal);
  }

  canHold(command: number): boolean {
    return this.#repertoire.cycle(command) !== undefined;
  }

  /** Whether the table has a command, to hold or as an action. */
  knows(command: number): boolean {
    return this.canHold(command) || this.#repertoire.table.actions.has(command);
  }

  adopt(bearing: Bearing, aloft: boolean): void {
    if (this.#reel.purposes.length > MAX_QUEUED_CLIPS) this.skipLinks();
    this.#changeStance(bearing.stance);
    const { rest } = this.#repertoire;
    const { sidestep, turn } = bearing.locomotion;
    const asides = [
      { command: COMMAND.sidestep, speed: aloft ? 0 : sidestep },
      { command: COMMAND.turn, speed: turn },
    ].filter(({ speed }) => speed !== 0);

    // A sidestep or a turn is the cycle only for a body at rest. Otherwise it is a modifier.
    const main = this.#mainMove(bearing, aloft);
    const atRest = main.command === rest.command;
    const cycle = (atRest ? asides.find(({ command }) => this.canHold(command)) : main) ?? main;
    if (cycle.command === COMMAND.dead && this.#cycle.command !== COMMAND.dead) this.skipLinks();
    if (isAside(cycle) && cycle.command !== this.#cycle.command) this.#changeCycle(rest);
    this.#changeCycle(cycle);

    const motion = this.#repertoire.cycle(cycle.command);
    this.#current = asides
      .filter((aside) => aside !== cycle && !motion?.exclusive)
      .reduce(
        (current, { command, speed }) =>
          withMotion(current, this.#repertoire.modifier(command), speed),
        withMotion(CALM, motion, cycle.speed),
      );
  }

  /** Queues an action, and says whether the table has it. */
  act(action: Move): boolean {
    const detour = this.#repertoire.detour(this.#cycle, action);
    if (!detour) return false;
    if (this.#reel.purposes.length > MAX_QUEUED_CLIPS) this.skipLinks();
    const goal = action.command;
    this.#reel.append(detour.before, { kind: 'detour', goal });
    this.#reel.append(detour.action, { kind: 'action', goal });
    this.#enter(this.#cycle, detour.after);
    return true;
  }

  skipLinks(): void {
    if (this.busy) this.#playedToMs = undefined;
    this.#reel.skip();
  }

  /** Plays the tick that ends at `timeMs`. */
  advance(timeMs: number, elapsedS: number): Progress {
    const sinceMs = timeMs - elapsedS * 1000;
    if (Math.abs(sinceMs - (this.#playedToMs ?? Infinity)) > MAX_GAP_MS) {
      const { clips, framesPlayed } = this.#reel;
      this.#playback = clips.length > 0 ? { sinceMs, framesPlayed, clips } : NOTHING_PLAYING;
    }
    this.#playedToMs = timeMs;
    return this.#reel.play(elapsedS, this.#current);
  }

  #mainMove({ pose, locomotion }: Bearing, aloft: boolean): Move {
    if (this.canHold(pose.command)) this.#pose = pose;
    if (this.#pose.command === COMMAND.dead) return this.#pose;
    if (aloft && this.canHold(COMMAND.falling)) return { command: COMMAND.falling, speed: 1 };
    const command = locomotion.running ? COMMAND.run : COMMAND.walk;
    const travels = !aloft && locomotion.forward !== 0 && this.canHold(command);
    return travels ? { command, speed: locomotion.forward } : this.#pose;
  }

  #changeStance(stance: number): void {
    const [before, after] = [this.#repertoire, this.#repertoire.inStance(stance)];
    if (after === before) return;
    this.#changeCycle(before.rest);
    this.#reel.append(before.routeToStance(stance), { kind: 'stance', goal: stance });
    this.#repertoire = after;
    this.#pose = after.rest;
    this.#enter(after.rest, []);
  }

  #changeCycle(to: Move): void {
    const from = this.#cycle;
    if (to.command !== from.command || to.speed < 0 !== from.speed < 0) {
      this.#enter(to, this.#repertoire.route(from, to));
    } else if (to.speed !== from.speed) {
      this.#loop(to);
    }
  }

  #enter(cycle: Move, links: readonly Clip[]): void {
    const leadIn = this.#repertoire.cycle(cycle.command)?.clips.slice(0, -1);
    const goal = cycle.speed < 0 ? -cycle.command : cycle.command;
    this.#reel.append([...links, ...atSpeed(leadIn, cycle.speed)], { kind: 'cycle', goal });
    this.#loop(cycle);
  }

  #loop(cycle: Move): void {
    this.#cycle = cycle;
    this.#reel.loop(atSpeed(this.#repertoire.cycle(cycle.command)?.clips, cycle.speed).at(-1));
    this.#playedToMs = undefined;
  }
}
