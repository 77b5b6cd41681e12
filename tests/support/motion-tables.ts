// Motion tables written out in a few lines, as real records and as what the baker makes of them.

import { bakeMotion } from '../../dat-cache/bake/motion.ts';
import { RecordSource } from '../../dat-cache/bake/record-source.ts';
import { Mover, type PursuitOrder, type Setting } from '../../main/physics/motion/index.ts';
import { framesIn, type Clip, type MotionSet } from '../../shared/assets/motion.ts';
import { TICK_MS, type Playback } from '../../shared/ipc/receipts.ts';
import { MOTION, shortMotion, STANCE } from '../../shared/motion-commands.ts';
import { HOOK, motionKey, packFrames } from '../../shared/records/index.ts';
import { add, compose, headingRotation, IDENTITY } from '../../shared/space/frame.ts';
import type { Position } from '../../shared/space/position.ts';

export const TABLE_ID = 0x09000100;
const FIRST_ANIMATION = 0x03000100;
const FULL = { ...MOTION, ...STANCE, any: 0 };

export const short = (name: string) => shortMotion(FULL[name]);

/**
 * Keys are names from `MOTION` and `STANCE`: 'stance command' for cycles and 'stance from to' for
 * links. A clip is [animation, low, high, rate]. An animation's `steps` are [right, ahead, degrees]
 * and repeat. Its `hooks` are by frame: a hook, or the direction of a sound that names the frame.
 */
export function recordsOf({ animations, cycles, modifiers = {}, links = {}, rest = 'ready' }) {
  const names = Object.keys(animations);
  const idOf = (name) => FIRST_ANIMATION + names.indexOf(name);
  const motion = ({ clips, ...more }) => ({
    ...{ bits: 0, flags: 0, ...more },
    clips: clips.map(([name, lowFrame = 0, highFrame = -1, framesPerS = 30]) => {
      return { animation: idOf(name), lowFrame, highFrame, framesPerS };
    }),
  });
  const parsed = (motions) =>
    Object.keys(motions).map((key) => ({
      words: key.split(' ').map((word) => FULL[word]),
      data: motion(motions[key]),
    }));
  const linkMap = new Map();
  for (const { words, data } of parsed(links)) {
    const key = motionKey(words[0], words[1]);
    linkMap.set(key, (linkMap.get(key) ?? new Map()).set(words[2], data));
  }
  const table = {
    id: TABLE_ID,
    defaultStance: STANCE.nonCombat,
    stanceDefaults: new Map(parsed(cycles).map(({ words }) => [words[0], FULL[rest]])),
    cycles: new Map(parsed(cycles).map(({ words: [a, b], data }) => [motionKey(a, b), data])),
    modifiers: new Map(parsed(modifiers).map(({ words, data }) => [motionKey(0, words[0]), data])),
    links: linkMap,
  };
  const records = names.map((name) => {
    const { frames, steps, hooks = {} } = animations[name];
    const each = (make) => Array.from({ length: frames }, (_, frame) => make(frame));
    const stepAt = (frame) => {
      const [right, ahead, turnDeg = 0] = steps[frame % steps.length];
      return { origin: [right, ahead, 0], rotation: headingRotation(turnDeg) };
    };
    const hooksAt = (frame) =>
      typeof hooks[frame] === 'number'
        ? [{ type: HOOK.soundTable, direction: hooks[frame], sound: frame }]
        : [hooks[frame] ?? []].flat();
    return {
      ...{ id: idOf(name), flags: 0, partCount: 1, frameCount: frames },
      rootMotion: steps && packFrames(each(stepAt)),
      keyframes: each((frame) => ({ partFrames: packFrames([IDENTITY]), hooks: hooksAt(frame) })),
    };
  });
  return { table, animations: records, nameOf: (id: number) => names[id - FIRST_ANIMATION] };
}

export function tableOf(spec) {
  const { table, animations } = recordsOf(spec);
  const find = (_, id) => [table, ...animations].find((record) => record.id === id);
  return bakeMotion(new RecordSource({ portal: find, cell: find } as never), TABLE_ID);
}

export function spot(east = 0, north = 0, up = 0): Position {
  return { cell: 0x80800001, origin: [east, north, up], rotation: IDENTITY.rotation };
}

/** With retail's defaults, but measured from feet to feet. */
export const moveOrder = (changes = {}): PursuitOrder => ({
  ...{ kind: 'move', target: undefined, place: spot(), speed: 1, sticky: false },
  ...{ betweenSurfaces: false, furthestM: 0.6, nearestM: -Infinity, backsAway: false },
  ...{ runBeyondM: 15.6, giveUpM: Infinity, finalHeadingDeg: undefined, ...changes },
});

export const turnOrder = (changes = {}): PursuitOrder => ({
  ...{ kind: 'turn', target: undefined, headingDeg: 0, speed: 1, sticky: false },
  ...{ keepsGoing: false, ...changes },
});

/** The clip that a playback has reached at a time. */
export function clipAt({ sinceMs, framesPlayed, clips }: Playback, timeMs: number) {
  let endMs = sinceMs;
  return clips.find((clip, index) => {
    endMs += (1000 * (framesIn(clip) - (index ? 0 : framesPlayed))) / Math.abs(clip.framesPerS);
    return endMs > timeMs + 0.001 || index === clips.length - 1;
  });
}

/** A body on an endless floor, which goes wherever its motions take it. */
export class Dummy {
  readonly mover = new Mover();
  readonly hooks = [];
  /** Each animation that a tick has ended in, with a minus for one played backwards. */
  readonly played: string[] = [];
  readonly others = new Map();
  position = spot();
  scale = 1;
  footing: Setting['footing'] = 'standing';
  timeMs = 0;
  readonly #nameOf;

  constructor(spec?) {
    this.mover.useTable(spec && tableOf(spec));
    this.#nameOf = spec ? recordsOf(spec).nameOf : String;
  }

  bear({ stance = 'nonCombat', pose = 'ready', speed = 1, ...rates } = {}) {
    this.mover.adopt({
      stance: short(stance),
      pose: { command: short(pose), speed },
      locomotion: { running: false, forward: 0, sidestep: 0, turn: 0, ...rates },
    });
    return this;
  }

  act(name: string, speed = 1) {
    return this.mover.act({ command: short(name), speed });
  }

  tick(count = 1, tickMs = TICK_MS) {
    for (let done = 0; done < count; done++) {
      const { position, scale, footing } = this;
      const self = { position, radiusM: 0.5, heightM: 1.8 };
      const setting = { self, find: (guid) => this.others.get(guid), scale, footing };
      const exertion = this.mover.advance(setting, (this.timeMs += tickMs), tickMs / 1000);
      this.hooks.push(...exertion.hooks);
      const clip = clipAt(this.mover.playback, this.timeMs);
      if (clip && this.#label(clip) !== this.played.at(-1)) this.played.push(this.#label(clip));
      this.position = {
        ...position,
        origin: add(position.origin, exertion.travel),
        rotation: compose(headingRotation(exertion.turnDeg), position.rotation),
      };
    }
    return this;
  }

  #label({ animation, framesPerS }) {
    return (framesPerS < 0 ? '-' : '') + this.#nameOf(animation);
  }
}

/** Names each clip of a playback by the cycle or action that has its animation. */
export function commandsIn({ clips }: Playback, table: MotionSet): string[] {
  const plays = (own: readonly Clip[] | undefined, clip: Clip) =>
    own?.some(({ animation }) => animation === clip.animation);
  const nameOf = (clip: Clip) =>
    Object.keys(MOTION).find((name) => {
      const key = (command) => motionKey(STANCE.nonCombat, command);
      return table.actions.has(short(name))
        ? plays(table.links.get(key(MOTION.ready)).get(short(name)), clip)
        : plays(table.cycles.get(key(MOTION[name]))?.clips, clip);
    });
  return clips.map((clip) => nameOf(clip) ?? 'link');
}
