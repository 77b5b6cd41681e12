// The world on a Babylon engine, one frame at a time. It is told the time, and touches no page.

import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { AssetSource } from '../../shared/assets/assets.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import { add, headingOf, length, scale, subtract } from '../../shared/space/frame.ts';
import { columnOf, LANDBLOCK_SIZE_M, landblockOf, rowOf } from '../../shared/space/position.ts';
import { atmosphereOf, UNDERGROUND } from './atmosphere.ts';
import { ChaseCamera, type Shot } from './chase-camera.ts';
import { easing } from './easing.ts';
import { Cast, type Standing } from './entities/cast.ts';
import { FigurePainter } from './entities/figure-painter.ts';
import { Roster, type Shown } from './entities/roster.ts';
import { PLATE_REACH_M, sightingOf, type Sighting } from './entities/sighting.ts';
import { TickClock } from './entities/tick-clock.ts';
import { Track } from './entities/track.ts';
import { createMesh } from './gpu/batches.ts';
import { Lamplighter } from './lamplighter.ts';
import { Land } from './land/land.ts';
import { Outlook, seesOutdoors } from './land/outlook.ts';
import { Vicinity } from './land/vicinity.ts';
import { viewReachM } from './land/view-reach.ts';
import { Lens } from './lens.ts';
import type { Quality } from './quality.ts';
import { Workshop } from './resources/workshop.ts';
import { DRIFT_REPEAT_S, NOISE_REPEAT_M, writeFrame } from './shaders/common.ts';
import { ShadowBox } from './shadow-box.ts';
import { Barriers, OUTDOORS } from './solids/barriers.ts';
import type { Obstacle } from './solids/obstacle.ts';
import { View } from './view.ts';

/** At the edge of the map, or before the land has loaded, fog comes no closer than this. */
const MIN_FOG_END_M = 180;
const FOG_START_SHARE = 0.6;
const FOG_EASE_MS = 350;
const UNDERGROUND_FOG_END_M = 140;
const DEFAULT_HEIGHT_M = 1.8;
/** Lamps are chosen around a point this far ahead of the camera. */
const LAMP_FOCUS_M = 8;
/** For building and uploading in one frame: in play, and while the player waits for the view. */
const BUDGET_MS = { playing: 3, waiting: 30 };

export interface StageStats {
  readonly framesDrawn: number;
  readonly landblocksShown: number;
  /** Assets asked for and not yet answered, work not yet done, and landblocks not yet whole. */
  readonly pendingLoads: number;
  readonly meshes: number;
  readonly textures: number;
  /** Models, meshes and animations held in memory. */
  readonly assetsKept: number;
  /** In the last frame. */
  readonly instances: number;
  /** Interior cells in the last frame's visible lists. */
  readonly rooms: number;
  readonly fogEndM: number;
  readonly entities: readonly Sighting[];
}

export class Stage {
  readonly camera = new ChaseCamera();
  readonly #quality: Quality;
  readonly #scene: Scene;
  readonly #lens: Lens;
  readonly #workshop: Workshop;
  readonly #sky: Mesh;
  readonly #land: Land;
  readonly #vicinity: Vicinity;
  readonly #cast: Cast;
  readonly #painter: FigurePainter;
  readonly #lamplighter = new Lamplighter();
  readonly #roster = new Roster();
  readonly #clock = new TickClock();
  #followed: number | undefined;
  #followedSite: Shown['site'] | undefined;
  /** The floating origin, and the last shot taken from it. */
  #origin = 0;
  #shot: Shot = {
    eye: { cell: OUTDOORS, point: [0, 0, 100] },
    pivot: { cell: OUTDOORS, point: [0, 0, 100] },
    gaze: [0, 0.98, 0.2],
    subjectOpacity: 1,
  };
  #fogEndM = MIN_FOG_END_M;
  #rooms = 0;
  /** From being put somewhere until the view there has loaded. */
  #arriving = true;
  #lastFrameMs: number | undefined;
  #framesDrawn = 0;
  #sightings: readonly Sighting[] = [];

  /** `clockMs` only measures how long building takes. */
  constructor(
    engine: AbstractEngine,
    assets: AssetSource,
    quality: Quality,
    clockMs = () => performance.now(),
  ) {
    const scene = new Scene(engine);
    scene.useRightHandedSystem = true;
    scene.detachControl();
    scene.clearColor.set(...UNDERGROUND.horizon, 1);
    this.#quality = quality;
    this.#scene = scene;
    this.#lens = new Lens(scene);
    this.#workshop = new Workshop(scene, assets, quality, clockMs);
    this.#land = new Land(this.#workshop);
    this.#vicinity = new Vicinity(this.#workshop);
    this.#cast = new Cast(this.#workshop);
    this.#painter = new FigurePainter(this.#workshop);
    const { materials } = this.#workshop;
    this.#sky = createSky(this.#workshop);
    scene.setRenderingOrder(
      0,
      (a, b) => materials.drawOrder(a.getMesh()) - materials.drawOrder(b.getMesh()),
    );
  }

  get sightings(): readonly Sighting[] {
    return this.#sightings;
  }

  /** Whether the last frame had the followed entity and the land around it. */
  get viewLoaded(): boolean {
    const followed = this.#sightings.find(({ guid }) => guid === this.#followed);
    const settled = this.#land.nearbySettled && this.#vicinity.unsettled === 0;
    return settled && (this.#followed === undefined || followed?.loaded === true);
  }

  /** Whether the last frame had the shaders for all that it tried to draw. */
  get shadersReady(): boolean {
    return this.#scene.meshes.every(
      (mesh) => !mesh.isVisible || mesh.subMeshes.every((part) => part.effect?.isReady()),
    );
  }

  setLandblocks(nearestFirst: readonly number[]): void {
    const [centre] = nearestFirst;
    if (centre !== undefined && !this.#land.isShown(centre)) this.#arriving = true;
    this.#vicinity.setWindow(nearestFirst);
    this.#land.setWindow(nearestFirst);
  }

  apply(batch: ReceiptBatch, nowMs: number): void {
    this.#clock.observe(batch.timeMs, nowMs);
    this.#roster.apply(batch);
    for (const { guid } of batch.receipts) this.#cast.update(guid, this.#roster.shown.get(guid));
  }

  follow(guid: number | undefined): void {
    this.#followed = guid;
  }

  clear(): void {
    this.#roster.clear();
    this.#cast.clear();
    this.setLandblocks([]);
    this.#followed = undefined;
    this.#sightings = [];
    this.camera.reset();
  }

  /** Does a frame's share of building and uploading. `update` does too. */
  build(): void {
    this.#arriving &&= !this.viewLoaded;
    this.#workshop.queue.work(this.#arriving ? BUDGET_MS.waiting : BUDGET_MS.playing);
  }

  /** Moves everything to where it is at `nowMs`, and gathers what `draw` will show. */
  update(nowMs: number): void {
    const elapsedMs = nowMs - (this.#lastFrameMs ?? nowMs);
    this.#lastFrameMs = nowMs;
    this.build();
    this.#moveOrigin();
    const timeMs = this.#clock.pictureTimeMs(nowMs);
    const standings = this.#cast.pose(this.#roster.shown, this.#origin, timeMs);
    const subject = this.#followed === undefined ? undefined : standings.get(this.#followed);
    const barriers = new Barriers(this.#origin, this.#vicinity.solids, this.#fixtures(standings));
    if (subject) this.#aim(subject, barriers, elapsedMs);
    const { eye, gaze, subjectOpacity } = this.#shot;
    const view = this.#light(seesOutdoors(this.#vicinity, eye.cell), nowMs, elapsedMs);
    const outlook = new Outlook(this.#vicinity, view, eye.cell);

    const { batches, materials, shadows } = this.#workshop;
    batches.empty();
    this.#land.draw(outlook.outdoors ? view : undefined);
    outlook.draw();
    const vantage = { view, eye, barriers };
    const opacityOf = ({ bearer }: Standing) => (bearer === this.#followed ? subjectOpacity : 1);
    this.#painter.draw(standings, vantage, outlook, opacityOf, elapsedMs);
    const focus = add(eye.point, scale(gaze, LAMP_FOCUS_M));
    this.#lamplighter.light(materials.lamps, outlook.lamps, focus, elapsedMs);
    shadows.gather(batches.all);
    this.#sky.isVisible = outlook.outdoors;
    this.#rooms = outlook.roomCount;
    this.#sightings = [...standings.values()].map((standing) =>
      sightingOf(standing, vantage, standing === subject),
    );
  }

  draw(): void {
    this.#workshop.batches.upload();
    this.#scene.render();
    this.#framesDrawn++;
  }

  stats(): StageStats {
    const { loader, queue, batches } = this.#workshop;
    return {
      framesDrawn: this.#framesDrawn,
      landblocksShown: this.#land.shown,
      pendingLoads:
        loader.pending + queue.waiting + this.#land.unsettled + this.#vicinity.unsettled,
      meshes: this.#scene.meshes.length,
      textures: this.#scene.textures.length,
      assetsKept: loader.kept,
      instances: [...batches.all].reduce((sum, batch) => sum + batch.count, 0),
      rooms: this.#rooms,
      fogEndM: this.#fogEndM,
      entities: this.#sightings,
    };
  }

  dispose(): void {
    this.clear();
    this.#land.dispose();
    this.#scene.dispose();
  }

  /** With nobody to follow, the origin and the camera stay where they were. */
  #moveOrigin(): void {
    const shown = this.#followed === undefined ? undefined : this.#roster.shown.get(this.#followed);
    const site = shown?.site;
    if (!(site instanceof Track)) return;
    if (site !== this.#followedSite) {
      this.camera.cut();
      this.#arriving = true;
    }
    this.#followedSite = site;
    this.#origin = landblockOf(site.latest.cell);
  }

  /** The solid parts of the things near the last shot. Creatures never stop the camera. */
  #fixtures(standings: ReadonlyMap<number, Standing>): Obstacle[] {
    return [...standings].flatMap(([guid, { shown, figure, frame, bearer }]) => {
      if (shown.placed.role !== 'object' || bearer !== guid) return [];
      const near = length(subtract(frame.origin, this.#shot.pivot.point)) < PLATE_REACH_M;
      return near && figure ? figure.obstacles(frame) : [];
    });
  }

  #aim({ frame, cell, figure }: Standing, barriers: Barriers, elapsedMs: number): void {
    this.#vicinity.follow(cell);
    const heightM = figure?.heightM ?? DEFAULT_HEIGHT_M;
    const subject = { cell, feet: frame.origin, headingDeg: headingOf(frame.rotation), heightM };
    this.#shot = this.camera.shoot(subject, elapsedMs, barriers);
  }

  /** Sets the lens, the sun, the shadows and the fog for the current shot. */
  #light(outdoors: boolean, nowMs: number, elapsedMs: number): View {
    const { gaze, pivot } = this.#shot;
    const eye = this.#shot.eye.point;
    const origin = this.#origin;
    const { shadowReachM, shadowMapSize, detailReach } = this.#quality;
    const viewProjection = this.#lens.aim(this.#shot);

    const reachM = viewReachM(origin, eye, (landblock) => this.#land.isShown(landblock));
    const wantedM = Math.max(MIN_FOG_END_M, reachM);
    // On arriving, fog from the last place would leave the edge of the land in plain view.
    if (this.#arriving) this.#fogEndM = Math.min(this.#fogEndM, wantedM);
    this.#fogEndM += (wantedM - this.#fogEndM) * easing(elapsedMs, FOG_EASE_MS);
    const fogEndM = outdoors ? this.#fogEndM : UNDERGROUND_FOG_END_M;

    const atmosphere = outdoors ? atmosphereOf(this.#land.daylight) : UNDERGROUND;
    const ahead = scale([gaze[0], gaze[1], 0], shadowReachM * 0.55);
    const box = new ShadowBox(
      add(pivot.point, ahead),
      atmosphere.sunDirection,
      shadowReachM,
      shadowMapSize,
    );
    const phaseM = (index: number) => (index * LANDBLOCK_SIZE_M) % NOISE_REPEAT_M;
    writeFrame(this.#workshop.materials.frame, {
      ...atmosphere,
      eye,
      fogRange: [fogEndM * FOG_START_SHARE, fogEndM],
      drift: [phaseM(columnOf(origin)), phaseM(rowOf(origin)), (nowMs / 1000) % DRIFT_REPEAT_S],
      shadowX: box.rows[0],
      shadowY: box.rows[1],
      shadowZ: box.rows[2],
      shadowTexel: [box.texelM, 1 / shadowMapSize],
    });
    const shadowBox = outdoors ? box : undefined;
    return new View({ origin, eye, viewProjection, fogEndM, detailReach, shadowBox });
  }
}

function createSky({ scene, materials }: Workshop): Mesh {
  const sky = createMesh('sky', scene);
  sky.setVerticesData(VertexBuffer.PositionKind, [-1, -1, 0, 3, -1, 0, -1, 3, 0]);
  sky.setIndices([0, 1, 2]);
  sky.material = materials.sky;
  return sky;
}
