// The world on a Babylon engine, one frame at a time. It is told the time, and touches no page.

import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { AssetSource } from '../../shared/assets/assets.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { Vantage } from '../../shared/ipc/views.ts';
import {
  add,
  headingOfVector,
  length,
  scale,
  subtract,
  type Vec3,
} from '../../shared/space/frame.ts';
import {
  columnOf,
  LANDBLOCK_SIZE_M,
  landblockDistance,
  rowOf,
} from '../../shared/space/position.ts';
import { UNDERGROUND } from './atmosphere.ts';
import type { CameraControls } from './director.ts';
import { Cast, type Standing } from './entities/cast.ts';
import { FigurePainter } from './entities/figure-painter.ts';
import { explain } from './entities/explanation.ts';
import { pick } from './entities/picking.ts';
import { SelectionMarker } from './entities/selection-marker.ts';
import { PLATE_REACH_M, sightingOf, type Sighting, type Viewpoint } from './entities/sighting.ts';
import { Lamplighter } from './lamplighter.ts';
import { Land } from './land/land.ts';
import { Outlook, seesOutdoors } from './land/outlook.ts';
import { Vicinity } from './land/vicinity.ts';
import { Lens } from './lens.ts';
import { Overlays } from './overlays.ts';
import type { Quality } from './quality.ts';
import { Workshop } from './resources/workshop.ts';
import { Scenario } from './scenario.ts';
import { DRIFT_REPEAT_S, NOISE_REPEAT_M, writeFrame } from './shaders/common.ts';
import { ShadowBox } from './shadow-box.ts';
import { Sky, type SkyReport } from './sky/sky.ts';
import { Barriers, OUTDOORS } from './solids/barriers.ts';
import { Terrain } from './terrain/terrain.ts';
import { View } from './view.ts';

const DEFAULT_HEIGHT_M = 1.8;
/** Lamps are chosen around a point this far ahead of the camera. */
const LAMP_FOCUS_M = 8;
/** A thing may be sunk this far into what it stands on, and still be picked. */
const SUNK_M = 0.15;
/** For building and uploading in one frame: in play, and while the player waits for the view. */
const BUDGET_MS = { playing: 3, waiting: 30 };

export interface StageStats {
  readonly viewLoaded: boolean;
  /** The eye is measured from the corner of the landblock `origin`. */
  readonly camera: { readonly origin: number; readonly eye: Vec3; readonly headingDeg: number };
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
  readonly sky: SkyReport;
  readonly entities: readonly Sighting[];
}

interface Options {
  /** What an earlier stage was showing. */
  readonly scenario?: Scenario;
  /** Only measures how long building takes. */
  readonly clockMs?: () => number;
}

export class Stage {
  readonly camera: CameraControls;
  readonly scenario: Scenario;
  readonly #quality: Quality;
  readonly #scene: Scene;
  readonly #lens: Lens;
  readonly #workshop: Workshop;
  readonly #sky: Sky;
  readonly #terrain: Terrain;
  readonly #land: Land;
  readonly #vicinity: Vicinity;
  readonly #cast: Cast;
  readonly #painter: FigurePainter;
  readonly #marker: SelectionMarker;
  readonly #overlays: Overlays;
  readonly #lamplighter = new Lamplighter();
  #fogEndM = 0;
  #rooms = 0;
  /** From being put somewhere until the view there has loaded. */
  #arriving = true;
  #viewLoaded = false;
  #lastFrameMs: number | undefined;
  #standings: ReadonlyMap<number, Standing> = new Map();
  #viewpoint: Viewpoint | undefined;

  constructor(
    engine: AbstractEngine,
    assets: AssetSource,
    quality: Quality,
    { scenario = new Scenario(), clockMs = () => performance.now() }: Options = {},
  ) {
    const scene = new Scene(engine);
    scene.useRightHandedSystem = true;
    scene.detachControl();
    scene.clearColor.set(...UNDERGROUND.horizon, 1);
    this.scenario = scenario;
    this.camera = scenario.director.controls;
    this.#quality = quality;
    this.#scene = scene;
    this.#lens = new Lens(scene, quality.antialias);
    this.#workshop = new Workshop(scene, assets, quality, clockMs);
    this.#sky = new Sky(this.#workshop);
    this.#terrain = new Terrain(this.#workshop, quality);
    this.#land = new Land(this.#workshop, this.#terrain);
    this.#vicinity = new Vicinity(this.#workshop);
    this.#cast = new Cast(this.#workshop);
    this.#painter = new FigurePainter(this.#workshop);
    this.#marker = new SelectionMarker(this.#workshop);
    this.#overlays = new Overlays(scene);
    const { materials } = this.#workshop;
    scene.setRenderingOrder(
      0,
      (a, b) => materials.drawOrder(a.getMesh()) - materials.drawOrder(b.getMesh()),
    );
    this.setLandblocks(scenario.landblocks);
    this.setVantage(scenario.director.vantage);
    for (const [guid, shown] of scenario.roster.shown) this.#cast.update(guid, shown);
  }

  /** That of the last frame. */
  get viewpoint(): Viewpoint | undefined {
    return this.#viewpoint;
  }

  get sightings(): Sighting[] {
    const viewpoint = this.#viewpoint;
    const { director, selected } = this.scenario;
    if (!viewpoint) return [];
    return [...this.#standings.values()].map((standing) =>
      sightingOf(standing, viewpoint, director.followed, selected),
    );
  }

  /** Whether the last frame had the present place whole: its land, rooms and nearby figures. */
  get viewLoaded(): boolean {
    return this.#viewLoaded;
  }

  get loadedShare(): number {
    if (this.#viewLoaded || !this.#isAtHand()) return Number(this.#viewLoaded);
    const near = this.scenario.landblocks.filter((id) => landblockDistance(id, this.#origin) <= 1);
    const shown = near.filter((id) => this.#land.isShown(id)).length;
    // Each has its ground, its rooms and its solids, and the last step is for the figures.
    return Math.max(0, shown + 2 * near.length - this.#vicinity.unsettled) / (3 * near.length + 1);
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
    this.scenario.landblocks = nearestFirst;
    this.#viewLoaded = false;
    this.#vicinity.setWindow(nearestFirst);
    this.#land.setWindow(nearestFirst);
  }

  apply(batch: ReceiptBatch, nowMs: number): void {
    const { clock, roster } = this.scenario;
    clock.observe(batch.timeMs, nowMs);
    roster.apply(batch);
    for (const { guid } of batch.receipts) this.#cast.update(guid, roster.shown.get(guid));
  }

  follow(guid: number | undefined): void {
    this.scenario.director.followed = guid;
    this.#viewLoaded = false;
  }

  setVantage(vantage: Vantage | null): void {
    this.scenario.director.vantage = vantage;
    this.#viewLoaded = false;
    if (vantage) this.#cast.prepare(vantage.appearance);
  }

  clear(): void {
    this.scenario.roster.clear();
    this.scenario.director.clear();
    this.scenario.selected = undefined;
    this.#cast.clear();
    this.setLandblocks([]);
    this.#standings = new Map();
  }

  pick(xShare: number, yShare: number): number | undefined {
    if (!this.#viewpoint) return undefined;
    const { view, eye } = this.#viewpoint;
    const candidates = [...this.#standings.values()].filter(
      ({ gate, bearer }) =>
        gate === 'drawn' && this.#standings.get(bearer)?.shown.placed.selectable,
    );
    return pick(candidates, view, [xShare, yShare], (standing, point) => {
      const { clearM, lengthM } = this.#barriers(standing).trace(eye, point, 0);
      return clearM >= lengthM - SUNK_M;
    });
  }

  explain(guid: number): string {
    const shown = this.scenario.roster.shown.get(guid);
    return explain(shown, this.#standings.get(guid), this.#viewpoint?.view);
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
    const { director, roster, clock, selected, overlays } = this.scenario;
    const timeMs = clock.pictureTimeMs(nowMs);
    if (director.locate(roster.shown, timeMs)) this.#arriving = true;
    if (director.subject) this.#vicinity.follow(director.subject.cell);
    const standings = (this.#standings = this.#cast.pose(roster.shown, this.#origin, timeMs));
    const own = director.followed === undefined ? undefined : standings.get(director.followed);
    if (own?.loaded && !director.vantage) this.#cast.prepare(undefined);
    const barriers = this.#barriers();
    const figure = own?.figure ?? this.#cast.understudy?.figure;
    director.aim(figure?.heightM ?? DEFAULT_HEIGHT_M, barriers, elapsedMs);
    const { eye, pivot, gaze, subjectOpacity } = director.shot;
    const view = this.#light(seesOutdoors(this.#vicinity, eye.cell), nowMs, elapsedMs);
    const outlook = new Outlook(this.#vicinity, view, eye.cell);

    const { batches, materials, shadows } = this.#workshop;
    batches.empty();
    this.#terrain.draw(outlook.outdoors ? view : undefined);
    if (outlook.outdoors) this.#land.draw(view);
    outlook.draw();
    this.#viewpoint = { view, eye, barriers };
    const opacityOf = ({ bearer }: Standing) => (bearer === director.followed ? subjectOpacity : 1);
    this.#painter.draw(standings, this.#viewpoint, outlook, opacityOf, elapsedMs);
    const chosen = selected === undefined ? undefined : standings.get(selected);
    if (chosen?.gate === 'drawn') this.#marker.draw(chosen, barriers, timeMs);
    const focus = add(eye.point, scale(gaze, LAMP_FOCUS_M));
    this.#lamplighter.light(materials.lamps, outlook.lamps, focus, elapsedMs);
    shadows.gather(batches.all);
    this.#sky.draw(outlook.outdoors, eye.cell === OUTDOORS);
    this.#rooms = outlook.roomCount;
    this.#viewLoaded = this.#isWhole(own);
    this.#overlays.show(overlays, {
      origin: this.#origin,
      centre: pivot.point,
      vicinity: this.#vicinity,
      barriers,
      entityShapes: () =>
        this.#nearby().flatMap(({ figure, frame }) => figure?.shapes(frame) ?? []),
    });
  }

  draw(): void {
    this.#workshop.batches.upload();
    this.#scene.render();
  }

  stats(): StageStats {
    const { loader, queue, batches } = this.#workshop;
    const { eye, gaze } = this.scenario.director.shot;
    return {
      viewLoaded: this.#viewLoaded,
      camera: { origin: this.#origin, eye: eye.point, headingDeg: headingOfVector(gaze) },
      landblocksShown: this.#land.shown,
      pendingLoads:
        loader.pending + queue.waiting + this.#land.unsettled + this.#vicinity.unsettled,
      meshes: this.#scene.meshes.length,
      textures: this.#scene.textures.length,
      assetsKept: loader.kept,
      instances: [...batches.all].reduce((sum, batch) => sum + batch.count, 0),
      rooms: this.#rooms,
      fogEndM: this.#fogEndM,
      sky: this.#sky.report,
      entities: this.sightings,
    };
  }

  /** Leaves the scenario as it is. */
  dispose(): void {
    this.#cast.clear();
    this.#vicinity.setWindow([]);
    this.#land.setWindow([]);
    this.#terrain.dispose();
    this.#sky.dispose();
    this.#scene.dispose();
  }

  get #origin(): number {
    return this.scenario.director.origin;
  }

  /** Whether the view window is the one around the subject, and not that of the last place. */
  #isAtHand(): boolean {
    const { landblocks, director } = this.scenario;
    const [centre] = landblocks;
    if (centre === undefined) return false;
    if (!director.subject) return director.followed === undefined;
    return landblocks.includes(this.#origin) && landblockDistance(centre, this.#origin) <= 1;
  }

  #isWhole(own: Standing | undefined): boolean {
    const dressed = !this.scenario.director.vantage || own?.loaded || this.#cast.understudy;
    if (!dressed || !this.#isAtHand()) return false;
    const settled = this.#land.nearbySettled && this.#vicinity.unsettled === 0 && this.#sky.settled;
    return settled && (!this.#arriving || this.#nearby().every(({ loaded }) => loaded));
  }

  /** Those near the last shot that nobody holds. */
  #nearby(): Standing[] {
    const { point } = this.scenario.director.shot.pivot;
    return [...this.#standings.values()].filter(
      ({ shown, bearer, frame }) =>
        bearer === shown.placed.guid && length(subtract(frame.origin, point)) < PLATE_REACH_M,
    );
  }

  /** With the solid parts of doors and other things. Creatures never stop the camera. */
  #barriers(except?: Standing): Barriers {
    const fixtures = this.#nearby()
      .filter((each) => each.shown.placed.role === 'object' && each !== except)
      .flatMap(({ figure, frame }) => figure?.obstacles(frame) ?? []);
    return new Barriers(this.#origin, this.#vicinity.solids, fixtures);
  }

  /** Sets the lens, the sun, the shadows and the fog for the current shot. */
  #light(outdoors: boolean, nowMs: number, elapsedMs: number): View {
    const { shot } = this.scenario.director;
    const { gaze, pivot } = shot;
    const eye = shot.eye.point;
    const origin = this.#origin;
    const { shadowReachM, shadowMapSize, detailReach } = this.#quality;
    const viewProjection = this.#lens.aim(shot);

    const { uniforms, fogEndM } = this.#sky.update({
      nowMs,
      elapsedMs,
      serverTimeS: this.scenario.serverTimeS(nowMs),
      eye,
      reachM: this.#terrain.reachM(origin, eye),
      arriving: this.#arriving,
      outdoors,
    });
    this.#fogEndM = fogEndM;
    const ahead = scale([gaze[0], gaze[1], 0], shadowReachM * 0.55);
    const box = new ShadowBox(
      add(pivot.point, ahead),
      uniforms.sunDirection,
      shadowReachM,
      shadowMapSize,
    );
    const phaseM = (index: number) => (index * LANDBLOCK_SIZE_M) % NOISE_REPEAT_M;
    writeFrame(this.#workshop.materials.frame, {
      ...uniforms,
      eye,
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
