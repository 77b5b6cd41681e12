// The world on a Babylon engine, one frame at a time. It has no clock and touches no page.

import { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { AssetSource } from '../../shared/assets/assets.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import { add, headingOf, length, scale, subtract } from '../../shared/space/frame.ts';
import {
  columnOf,
  isIndoors,
  LANDBLOCK_SIZE_M,
  landblockOf,
  rowOf,
} from '../../shared/space/position.ts';
import { atmosphereOf, UNDERGROUND } from './atmosphere.ts';
import { ChaseCamera, easing, type Shot } from './chase-camera.ts';
import { Cast, type Standing } from './entities/cast.ts';
import { Roster, type Shown } from './entities/roster.ts';
import { sightingOf, type Sighting } from './entities/sighting.ts';
import { TickClock } from './entities/tick-clock.ts';
import { Track } from './entities/track.ts';
import { createMesh } from './gpu/batches.ts';
import { Land } from './land/land.ts';
import { viewReachM } from './land/view-reach.ts';
import type { Quality } from './quality.ts';
import { Workshop } from './resources/workshop.ts';
import { DRIFT_REPEAT_S, NOISE_REPEAT_M, writeFrame } from './shaders/common.ts';
import { ShadowBox } from './shadow-box.ts';
import { View } from './view.ts';

const FIELD_OF_VIEW = 0.9;
const NEAR_M = 0.25;
const FAR_M = 4000;
/** At the edge of the map, or before the land has loaded, fog comes no closer than this. */
const MIN_FOG_END_M = 180;
const FOG_START_SHARE = 0.6;
const FOG_EASE_MS = 350;
const DEFAULT_HEIGHT_M = 1.8;

export interface StageStats {
  readonly framesDrawn: number;
  readonly landblocksShown: number;
  /** Assets asked for and not yet answered, and landblocks not yet whole. */
  readonly pendingLoads: number;
  readonly meshes: number;
  readonly textures: number;
  /** Models, meshes and animations held in memory. */
  readonly assetsKept: number;
  /** In the last frame. */
  readonly instances: number;
  readonly fogEndM: number;
  readonly entities: readonly Sighting[];
}

export class Stage {
  readonly camera = new ChaseCamera();
  readonly #quality: Quality;
  readonly #scene: Scene;
  readonly #lens: TargetCamera;
  readonly #workshop: Workshop;
  readonly #sky: Mesh;
  readonly #land: Land;
  readonly #cast: Cast;
  readonly #roster = new Roster();
  readonly #clock = new TickClock();
  #followed: number | undefined;
  #followedSite: Shown['site'] | undefined;
  /** The floating origin, and the last shot taken from it. */
  #origin = 0;
  #shot: Shot = { eye: [0, 0, 100], target: [0, 1, 100.2], insideSubject: false };
  #fogEndM = MIN_FOG_END_M;
  #lastFrameMs: number | undefined;
  #framesDrawn = 0;
  #sightings: readonly Sighting[] = [];

  constructor(engine: AbstractEngine, assets: AssetSource, quality: Quality) {
    const scene = new Scene(engine);
    scene.useRightHandedSystem = true;
    scene.detachControl();
    scene.clearColor.set(...UNDERGROUND.horizon, 1);
    this.#quality = quality;
    this.#scene = scene;
    this.#lens = new TargetCamera('eye', Vector3.Zero(), scene);
    Object.assign(this.#lens, { fov: FIELD_OF_VIEW, minZ: NEAR_M, maxZ: FAR_M });
    this.#lens.upVector = new Vector3(0, 0, 1);
    this.#workshop = new Workshop(scene, assets, quality);
    this.#land = new Land(this.#workshop);
    this.#cast = new Cast(this.#workshop);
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
    return this.#land.nearbySettled && (this.#followed === undefined || followed?.loaded === true);
  }

  /** Whether the last frame had the shaders for all that it tried to draw. */
  get shadersReady(): boolean {
    return this.#scene.meshes.every(
      (mesh) => !mesh.isVisible || mesh.subMeshes.every((part) => part.effect?.isReady()),
    );
  }

  setLandblocks(nearestFirst: readonly number[]): void {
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
    this.#land.setWindow([]);
    this.#land.viewFrom(undefined);
    this.#followed = undefined;
    this.#sightings = [];
    this.camera.reset();
  }

  /** Moves everything to where it is at `nowMs`, and gathers what `draw` will show. */
  update(nowMs: number): void {
    const elapsedMs = nowMs - (this.#lastFrameMs ?? nowMs);
    this.#lastFrameMs = nowMs;
    this.#moveOrigin();
    const timeMs = this.#clock.pictureTimeMs(nowMs);
    const standings = this.#cast.pose(this.#roster.shown, this.#origin, timeMs);
    const subject = this.#followed === undefined ? undefined : standings.get(this.#followed);
    if (subject) this.#aim(subject, elapsedMs);
    const view = this.#light(nowMs, elapsedMs);

    const { batches, shadows } = this.#workshop;
    batches.empty();
    this.#land.draw(view);
    for (const { figure, frame, bearer } of standings.values()) {
      if (!this.#shot.insideSubject || bearer !== this.#followed) figure?.draw(frame, view);
    }
    shadows.gather(batches.all);
    this.#sky.isVisible = !this.#land.sealed;
    this.#sightings = [...standings.values()].map((standing) =>
      sightingOf(standing, view, standing === subject),
    );
  }

  draw(): void {
    this.#workshop.batches.upload();
    this.#scene.render();
    this.#framesDrawn++;
  }

  stats(): StageStats {
    const { loader, batches } = this.#workshop;
    return {
      framesDrawn: this.#framesDrawn,
      landblocksShown: this.#land.shown,
      pendingLoads: loader.pending + this.#land.unsettled,
      meshes: this.#scene.meshes.length,
      textures: this.#scene.textures.length,
      assetsKept: loader.kept,
      instances: [...batches.all].reduce((sum, batch) => sum + batch.count, 0),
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
    if (site !== this.#followedSite) this.camera.cut();
    this.#followedSite = site;
    this.#origin = landblockOf(site.latest.cell);
  }

  #aim({ frame, cell, figure }: Standing, elapsedMs: number): void {
    this.#land.viewFrom(cell);
    const heightM = figure?.heightM ?? DEFAULT_HEIGHT_M;
    this.#shot = this.camera.shoot(
      { feet: frame.origin, headingDeg: headingOf(frame.rotation), heightM },
      elapsedMs,
      (point) => (isIndoors(cell) ? undefined : this.#land.heightAt(this.#origin, point)),
    );
  }

  /** Sets the lens, the sun, the shadows and the fog for the current shot. */
  #light(nowMs: number, elapsedMs: number): View {
    const { eye, target } = this.#shot;
    const origin = this.#origin;
    const { sealed, daylight } = this.#land;
    const { shadowReachM, shadowMapSize, detailReach } = this.#quality;
    this.#lens.position.set(...eye);
    this.#lens.setTarget(new Vector3(...target));
    const viewProjection = this.#lens
      .getViewMatrix(true)
      .multiply(this.#lens.getProjectionMatrix());

    const reachM = viewReachM(origin, eye, (landblock) => this.#land.isShown(landblock));
    const wantedM = sealed ? MIN_FOG_END_M : Math.max(MIN_FOG_END_M, reachM);
    const fogEndM = (this.#fogEndM += (wantedM - this.#fogEndM) * easing(elapsedMs, FOG_EASE_MS));

    const atmosphere = sealed ? UNDERGROUND : atmosphereOf(daylight);
    const gaze = subtract(target, eye);
    const ahead = scale([gaze[0], gaze[1], 0], (shadowReachM * 0.55) / length(gaze));
    const box = new ShadowBox(
      add(target, ahead),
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
    const shadowBox = sealed ? undefined : box;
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
