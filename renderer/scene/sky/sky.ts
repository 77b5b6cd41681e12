// The hour and the weather: what the sky shows, and the light and fog that it gives the frame.

import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Almanac, DayGroup } from '../../../shared/assets/sky.ts';
import {
  dateOf,
  dayGroupOn,
  momentOf,
  type GameDate,
  type Moment,
} from '../../../shared/sky/calendar.ts';
import { daylightAt } from '../../../shared/sky/hour.ts';
import { PLAIN_ALMANAC } from '../../../shared/sky/plain-almanac.ts';
import type { Vec3 } from '../../../shared/space/frame.ts';
import { atmosphereOf, sunDirectionOf, UNDERGROUND, type Atmosphere } from '../atmosphere.ts';
import { easing } from '../easing.ts';
import { createMesh } from '../gpu/meshes.ts';
import { Holder } from '../resources/holder.ts';
import type { Workshop } from '../resources/workshop.ts';
import { BACKDROP_SHADER } from '../shaders/sky.ts';
import { SkyClock } from './sky-clock.ts';
import { SkyObjects, type SkyScene } from './sky-objects.ts';

/** At the edge of the map, or before the land has loaded, its fog comes no closer than this. */
const MIN_REACH_M = 180;
const WALL_START_SHARE = 0.6;
const REACH_EASE_MS = 350;
const UNDERGROUND_FOG = { fogStartM: 0, fogEndM: 460, reachM: 140 };
const NOON = 0.5;
/** Until the server has told the time. */
const UNTOLD: Moment = { day: 0, fraction: 0.45 };
/** The edges of shadows crawl while the sun moves, so it moves only for this long in each tick. */
const SUN_STEP_S = 1.5;
/** After the ground, so that only what is left uncovered is shaded. */
const DRAW_ORDER = 3;

export interface SkyFrame {
  readonly nowMs: number;
  readonly elapsedMs: number;
  readonly serverTimeS: number | undefined;
  readonly alwaysDay: boolean;
  readonly eye: Vec3;
  /** To the nearest land that is not shown. */
  readonly reachM: number;
  /** From being put somewhere until the view there has loaded. */
  readonly arriving: boolean;
  /** Whether the outdoors might be seen from where the eye is. */
  readonly outdoors: boolean;
}

export interface Air {
  readonly uniforms: Omit<Atmosphere, 'darkness'> & {
    readonly darkness: readonly [number];
    readonly sunDirection: Vec3;
    readonly fogRange: readonly number[];
  };
  /** Nothing shows beyond this. */
  readonly fogEndM: number;
}

export interface SkyReport extends GameDate {
  readonly weather: string;
  /** From 0 up to 24. */
  readonly hour: number;
}

export class Sky {
  readonly #holder = new Holder();
  readonly #clock = new SkyClock();
  readonly #objects: SkyObjects;
  readonly #backdrop: Mesh;
  #almanac: Almanac | undefined;
  #moment = UNTOLD;
  #group: DayGroup | undefined;
  #scene: SkyScene | undefined;
  #reachM = MIN_REACH_M;

  constructor(workshop: Workshop) {
    const material = workshop.materials.create(BACKDROP_SHADER);
    material.disableDepthWrite = true;
    material.onBindObservable.add(() => {
      material.getEffect().setFloat('bare', Number(this.#objects.bare));
    });
    this.#backdrop = createMesh('sky', workshop.scene);
    this.#backdrop.setVerticesData(VertexBuffer.PositionKind, [-1, -1, 0, 3, -1, 0, -1, 3, 0]);
    this.#backdrop.setIndices([0, 1, 2]);
    this.#backdrop.material = material;
    this.#backdrop.alphaIndex = DRAW_ORDER;
    this.#objects = new SkyObjects(workshop);
    this.#holder.fill(workshop.loader.fetch(this.#holder, { kind: 'almanac' }), (almanac) => {
      this.#almanac = almanac ?? PLAIN_ALMANAC;
    });
  }

  /** Whether the last frame had the region's own sky, or all of it that can be had. */
  get settled(): boolean {
    return this.#group !== undefined && this.#objects.settled;
  }

  get report(): SkyReport {
    const { calendar } = this.#almanac ?? PLAIN_ALMANAC;
    const hour = this.#moment.fraction * 24;
    return { ...dateOf(calendar, this.#moment), weather: this.#group?.name ?? '', hour };
  }

  update(frame: SkyFrame): Air {
    const { nowMs, elapsedMs, serverTimeS, alwaysDay, outdoors } = frame;
    const { calendar, dayGroups, lightTickS } = this.#almanac ?? PLAIN_ALMANAC;
    const timeS =
      serverTimeS === undefined ? undefined : this.#clock.read(serverTimeS, nowMs, elapsedMs);
    const momentAt = (stepS?: number): Moment => {
      if (timeS === undefined) return UNTOLD;
      const moment = momentOf(calendar, stepS === undefined ? timeS : stepped(timeS, stepS));
      return alwaysDay ? { ...moment, fraction: NOON } : moment;
    };
    const { day, fraction } = (this.#moment = momentAt());
    const index = dayGroupOn(day, dayGroups.length);
    const group = dayGroups[index] ?? dayGroups[0];
    if (this.#almanac) {
      this.#objects.choose(index, group);
      this.#group = group;
    }
    const daylight = daylightAt(group, fraction);
    this.#scene = { fraction, daylight, nowMs, eyeHeightM: frame.eye[2] };

    const sunDirection = sunDirectionOf(daylightAt(group, momentAt(lightTickS).fraction));
    const atmosphere = outdoors ? atmosphereOf(daylight) : UNDERGROUND;
    const landReachM = this.#easeReach(frame);
    const { fogStartM, fogEndM } = outdoors ? daylight : UNDERGROUND_FOG;
    const reachM = outdoors ? landReachM : UNDERGROUND_FOG.reachM;
    const fogRange = [reachM * WALL_START_SHARE, reachM, fogStartM, fogEndM];
    return {
      uniforms: { ...atmosphere, darkness: [atmosphere.darkness], sunDirection, fogRange },
      fogEndM: Math.min(reachM, fogEndM),
    };
  }

  draw(visible: boolean): void {
    this.#backdrop.isVisible = visible;
    this.#objects.draw(visible ? this.#scene : undefined);
  }

  dispose(): void {
    this.#holder.dispose();
    this.#objects.dispose();
  }

  #easeReach({ reachM, arriving, elapsedMs }: SkyFrame): number {
    const wantedM = Math.max(MIN_REACH_M, reachM);
    // On arriving, fog from the last place would leave the edge of the land in plain view.
    if (arriving) this.#reachM = Math.min(this.#reachM, wantedM);
    return (this.#reachM += (wantedM - this.#reachM) * easing(elapsedMs, REACH_EASE_MS));
  }
}

/** A clock that stands still for most of each tick, then makes up the time. */
function stepped(timeS: number, tickS: number): number {
  const ticks = Math.floor(timeS / tickS);
  const leftS = (ticks + 1) * tickS - timeS;
  return (ticks + Math.max(0, 1 - leftS / Math.min(tickS, SUN_STEP_S))) * tickS;
}
