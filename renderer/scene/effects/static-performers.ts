// The statics near the camera that have a script or an animation. Farther ones play nothing.

import { quat, vec3 } from 'gl-matrix';
import { TICK_S } from '../../../shared/ipc/receipts.ts';
import { add, compose, length, scale } from '../../../shared/space/frame.ts';
import { cellId, landblockOf, landblockOffset } from '../../../shared/space/position.ts';
import type { Land } from '../land/land.ts';
import type { Fixture, Statics } from '../land/statics.ts';
import type { Vicinity } from '../land/vicinity.ts';
import type { Spot } from '../solids/barriers.ts';
import { Performer, type Backstage, type Moment } from './performer.ts';

const SURVEY_EVERY_S = 0.25;
const EARSHOT_M = 90;
/** Something large, such as a waterfall, is seen to move from farther off. */
const REACH_RADII = 20;
/** One that is playing goes on until it is this much farther than where it would start. */
const LOYALTY_M = 20;
const MAX_PERFORMERS = 1024;

export class StaticPerformers {
  readonly #backstage: Backstage;
  readonly #land: Land;
  readonly #vicinity: Vicinity;
  #performers = new Map<Fixture, Performer>();
  #last: Moment | undefined;
  #surveyedS = -Infinity;
  #landVersion = 0;

  constructor(backstage: Backstage, land: Land, vicinity: Vicinity) {
    this.#backstage = backstage;
    this.#land = land;
    this.#vicinity = vicinity;
  }

  get all(): Iterable<Performer> {
    return this.#performers.values();
  }

  advance(moment: Moment, eye: Spot): void {
    const { nowS, origin } = moment;
    const last = this.#last ?? moment;
    this.#last = moment;
    const due =
      nowS - this.#surveyedS >= SURVEY_EVERY_S || this.#land.version !== this.#landVersion;
    if (due || origin !== last.origin) this.#survey(moment, eye);
    this.#performers.forEach((performer, fixture) => {
      spin(fixture, performer, nowS - last.nowS);
      performer.advance(moment);
    });
  }

  clear(): void {
    for (const performer of this.all) performer.dispose();
    this.#performers.clear();
  }

  #survey({ nowS, origin }: Moment, eye: Spot): void {
    const before = this.#performers;
    const reachM = Math.max(EARSHOT_M, this.#backstage.workshop.quality.effectReachM);
    const near = [];
    for (const [cell, { fixtures }] of this.#staticsAround(eye.cell)) {
      const shift = landblockOffset(origin, landblockOf(cell));
      const from = add(eye.point, scale(shift, -1));
      for (const fixture of fixtures) {
        const favourM =
          fixture.figure.radiusM * REACH_RADII + (before.has(fixture) ? LOYALTY_M : 0);
        const awayM = vec3.distance(from, fixture.frame.origin) - favourM;
        if (awayM < reachM) near.push({ fixture, cell, shift, awayM });
      }
    }
    this.#surveyedS = nowS;
    this.#landVersion = this.#land.version;
    this.#performers = new Map();
    near.sort((a, b) => a.awayM - b.awayM);
    for (const { fixture, cell, shift } of near.slice(0, MAX_PERFORMERS)) {
      const { figure, frame, setup } = fixture;
      const identity = { setup, soundTable: 0, effectTable: 0 };
      const performer = before.get(fixture) ?? new Performer(this.#backstage, identity, nowS, true);
      performer.station = { cell, figure, frame: { ...frame, origin: add(frame.origin, shift) } };
      this.#performers.set(fixture, performer);
      before.delete(fixture);
    }
    for (const performer of before.values()) performer.dispose();
  }

  /** By a cell that they stand in. Of a dungeon, only the rooms that the camera's own lists. */
  #staticsAround(cell: number): [number, Statics][] {
    const vicinity = this.#vicinity;
    const own = vicinity.roomAt(cell);
    const listed = [...(own?.visible ?? [])].map((low) => cellId(landblockOf(cell), low));
    const rooms = [own, ...listed.map((other) => vicinity.roomAt(other))];
    const around: [number, Statics][] = [];
    if (own?.seenOutside !== false) {
      for (const [landblock, statics] of this.#land.statics)
        around.push([cellId(landblock, 1), statics]);
      for (const { byCell } of vicinity.buildings.values()) rooms.push(...byCell.values());
    }
    for (const { cell: home, statics } of new Set(rooms.flatMap((room) => room?.furniture ?? []))) {
      if (statics.fixtures.length > 0) around.push([home, statics]);
    }
    return around;
  }
}

/** This is how birds circle. Retail turns a static by its omega at each update, not each second. */
function spin(fixture: Fixture, performer: Performer, elapsedS: number): void {
  const { omega, station } = performer;
  const rate = length(omega);
  if (rate === 0 || !station) return;
  const turn: [number, number, number, number] = [0, 0, 0, 1];
  quat.setAxisAngle(turn, scale(omega, 1 / rate), (rate * elapsedS) / TICK_S);
  const rotation = compose(turn, fixture.frame.rotation);
  fixture.frame = { origin: fixture.frame.origin, rotation };
  performer.station = { ...station, frame: { origin: station.frame.origin, rotation } };
}
