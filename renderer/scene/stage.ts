// The world on a Babylon engine, one frame at a time. It is told the time, and touches no page.

import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { Scene } from '@babylonjs/core/scene.js';
import type { AssetSource } from '../../shared/assets/assets.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { Vantage } from '../../shared/ipc/views.ts';
import { headingOfVector } from '../../shared/space/frame.ts';
import { landblockDistance } from '../../shared/space/position.ts';
import { UNDERGROUND } from './atmosphere.ts';
import type { CameraControls } from './director.ts';
import { Effects } from './effects/effects.ts';
import { Cast, type Standing } from './entities/cast.ts';
import { explain } from './entities/explanation.ts';
import { FigurePainter } from './entities/figure-painter.ts';
import { SelectionMarker } from './entities/selection-marker.ts';
import { sightingOf, type Sighting, type SightLines, type Viewpoint } from './entities/sighting.ts';
import { Tableau } from './entities/tableau.ts';
import { ObjectRenderer } from './gpu/object-renderer.ts';
import { Land } from './land/land.ts';
import { Outlook, seesOutdoors } from './land/outlook.ts';
import { Vicinity } from './land/vicinity.ts';
import { Lens } from './lens.ts';
import { Lighting } from './lighting.ts';
import { Overlays } from './overlays.ts';
import type { Quality } from './quality.ts';
import { Workshop } from './resources/workshop.ts';
import { Scenario } from './scenario.ts';
import { Sky } from './sky/sky.ts';
import { stockOf, type StageStats } from './stage-stats.ts';
import { Terrain } from './terrain/terrain.ts';
import { View } from './view.ts';

const DEFAULT_HEIGHT_M = 1.8;
/** For building and uploading in one frame: in play, and while the player waits for the view. */
const BUDGET_MS = { playing: 3, waiting: 30 };

interface Options {
  /** What an earlier stage was showing. */
  readonly scenario?: Scenario;
  /** Only measures how long building takes. */
  readonly clockMs?: () => number;
}

interface LastFrame {
  readonly tableau: Tableau;
  readonly viewpoint: Viewpoint;
  readonly rooms: number;
}

export class Stage {
  readonly camera: CameraControls;
  readonly scenario: Scenario;
  readonly workshop: Workshop;
  readonly #renderer: ObjectRenderer;
  readonly #lens: Lens;
  readonly #lighting: Lighting;
  readonly #sky: Sky;
  readonly #terrain: Terrain;
  readonly #land: Land;
  readonly #vicinity: Vicinity;
  readonly #cast: Cast;
  readonly #effects: Effects;
  readonly #painter: FigurePainter;
  readonly #marker: SelectionMarker;
  readonly #overlays: Overlays;
  readonly #sightLines: SightLines = new WeakMap();
  /** From being put somewhere until the view there has loaded. */
  #arriving = true;
  #viewLoaded = false;
  #last: LastFrame | undefined;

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
    scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
    const workshop = new Workshop(scene, assets, quality, clockMs);
    this.scenario = scenario;
    this.camera = scenario.director.controls;
    this.workshop = workshop;
    this.#renderer = workshop.holder.own(() => new ObjectRenderer(scene, workshop));
    this.#lens = new Lens(scene, quality.antialias);
    this.#lighting = new Lighting(workshop);
    this.#sky = workshop.holder.own(() => new Sky(workshop));
    this.#terrain = workshop.holder.own(() => new Terrain(workshop, quality));
    this.#land = new Land(workshop, this.#terrain);
    this.#vicinity = new Vicinity(workshop);
    this.#cast = new Cast(workshop);
    this.#effects = new Effects(workshop, scenario, this.#land, this.#vicinity);
    this.#painter = new FigurePainter(workshop);
    this.#marker = new SelectionMarker(workshop);
    this.#overlays = new Overlays(scene);
    this.setLandblocks(scenario.landblocks);
    this.setVantage(scenario.director.vantage);
    for (const [guid, shown] of scenario.roster.shown) this.#cast.update(guid, shown);
  }

  /** That of the last frame. */
  get viewpoint(): Viewpoint | undefined {
    return this.#last?.viewpoint;
  }

  /** Those who might have a name plate. */
  get nearSightings(): Sighting[] {
    const nearby = this.#last?.tableau.nearby ?? [];
    const chosen = this.#last?.tableau.find(this.scenario.selected);
    return this.#sightingsOf(chosen && !nearby.includes(chosen) ? [...nearby, chosen] : nearby);
  }

  /** Whether the last frame had the present place whole: its land, rooms and nearby figures. */
  get viewLoaded(): boolean {
    return this.#viewLoaded;
  }

  get loadedShare(): number {
    if (this.#viewLoaded || !this.#isAtHand()) return Number(this.#viewLoaded);
    const { landblocks, director } = this.scenario;
    const near = landblocks.filter((id) => landblockDistance(id, director.origin) <= 1);
    const shown = near.filter((id) => this.#land.isShown(id)).length;
    // Each has its ground, its rooms and its solids, and the last step is for the figures.
    return Math.max(0, shown + 2 * near.length - this.#vicinity.unsettled) / (3 * near.length + 1);
  }

  /** Whether every shader has been compiled, those for what is out of sight included. */
  get shadersReady(): boolean {
    const { meshes } = this.workshop.scene;
    const compiled = meshes.filter((mesh) => mesh.isReady(true));
    return compiled.length === meshes.length && this.#renderer.ready;
  }

  setLandblocks(nearestFirst: readonly number[]): void {
    const [centre] = nearestFirst;
    if (centre !== undefined && !this.#land.isShown(centre)) this.#arriving = true;
    this.scenario.setLandblocks(nearestFirst);
    this.#viewLoaded = false;
    this.#vicinity.setWindow(nearestFirst);
    this.#land.setWindow(nearestFirst);
  }

  apply(batch: ReceiptBatch, nowMs: number): void {
    const { roster } = this.scenario;
    this.scenario.apply(batch, nowMs);
    for (const { kind, guid } of batch.receipts) {
      if (kind !== 'move') this.#cast.update(guid, roster.shown.get(guid));
    }
    this.#effects.apply(batch, nowMs);
  }

  follow(guid: number | undefined): void {
    this.scenario.follow(guid);
    this.#viewLoaded = false;
  }

  setVantage(vantage: Vantage | null): void {
    this.scenario.setVantage(vantage);
    this.#viewLoaded = false;
    if (vantage) this.#cast.prepare(vantage.appearance);
  }

  clear(): void {
    this.scenario.clear();
    this.#last = undefined;
    this.#cast.clear();
    this.#effects.clear();
    this.setLandblocks([]);
  }

  pick(xShare: number, yShare: number, past?: number): number | undefined {
    return this.#last?.tableau.pick(this.#last.viewpoint, xShare, yShare, past);
  }

  explain(guid: number): string {
    const shown = this.scenario.roster.shown.get(guid);
    return explain(shown, this.#last?.tableau.find(guid), this.viewpoint?.view);
  }

  /** Does a frame's share of building and uploading. `update` does too. */
  build(): void {
    this.workshop.queue.work(this.#arriving ? BUDGET_MS.waiting : BUDGET_MS.playing);
  }

  /** Moves everything to where it is at `nowMs`, and lists what `draw` will show. */
  update(nowMs: number): void {
    const { director, clock, selected, overlays } = this.scenario;
    const { list } = this.workshop;
    const vicinity = this.#vicinity;
    const elapsedMs = nowMs - (this.viewpoint?.nowMs ?? nowMs);
    const timeMs = clock.pictureTimeMs(nowMs);
    this.build();
    const tableau = this.#arrange(timeMs);
    const own = tableau.find(director.followed);
    if (own?.loaded && !director.vantage) this.#cast.prepare(undefined);
    const barriers = tableau.barriers();
    const figure = own?.figure ?? this.#cast.understudy?.figure;
    director.aim(figure?.heightM ?? DEFAULT_HEIGHT_M, barriers, elapsedMs);
    const { origin, shot } = director;
    const view = this.#look(nowMs, elapsedMs);
    const outlook = new Outlook(vicinity, view, shot.eye.cell, list);
    const viewpoint = { view, eye: shot.eye, barriers, outlook, nowMs };

    list.begin(view.eye);
    this.#effects.draw(tableau.standings, viewpoint, outlook, nowMs, timeMs);
    const presenceOf = ({ bearer }: Standing) =>
      bearer === director.followed ? shot.subjectOpacity : 1;
    this.#painter.draw(tableau.standings.values(), viewpoint, presenceOf, elapsedMs);
    const chosen = tableau.find(selected);
    if (chosen?.gate === 'drawn') this.#marker.draw(chosen, barriers, timeMs);
    outlook.draw(timeMs);
    if (outlook.outdoors) this.#land.draw(view, timeMs);
    if (outlook.outdoors && this.#lighting.isDark) this.#land.shine(view, outlook.lanterns);
    this.#terrain.draw(outlook.outdoors ? view : undefined);
    this.#sky.draw(outlook.outdoors);
    this.#lighting.setLamps(outlook, shot, elapsedMs);
    const entityShapes = () =>
      tableau.nearby.flatMap((each) => each.figure?.shapes(each.frame) ?? []);
    this.#overlays.show(overlays, {
      origin,
      centre: shot.pivot.point,
      vicinity,
      barriers,
      entityShapes,
    });
    this.#viewLoaded ||= this.#isWhole(tableau, own);
    this.#arriving &&= !this.#viewLoaded;
    this.#last = { tableau, viewpoint, rooms: outlook.roomCount };
  }

  /** Only straight after `update`. */
  draw(): void {
    this.#renderer.render();
  }

  stats(): StageStats {
    const { loader, queue } = this.workshop;
    const { origin, shot } = this.scenario.director;
    const unsettled = this.#land.unsettled + this.#vicinity.unsettled + this.#cast.unsettled;
    return {
      ...stockOf(this.workshop),
      viewLoaded: this.#viewLoaded,
      camera: { origin, eye: shot.eye.point, headingDeg: headingOfVector(shot.gaze) },
      landblocksShown: this.#land.shown,
      pendingLoads: loader.pending + queue.waiting + unsettled + this.#effects.unsettled,
      rooms: this.#last?.rooms ?? 0,
      fogEndM: this.viewpoint?.view.fogEndM ?? 0,
      effects: this.#effects.stats,
      sky: this.#sky.report,
      entities: this.#sightingsOf([...(this.#last?.tableau.standings.values() ?? [])]),
    };
  }

  /** Leaves the scenario as it is. */
  dispose(): void {
    this.#cast.clear();
    this.#effects.clear();
    this.#vicinity.setWindow([]);
    this.#land.setWindow([]);
    this.workshop.holder.dispose();
    this.workshop.scene.dispose();
  }

  #sightingsOf(standings: readonly Standing[]): Sighting[] {
    const { viewpoint, scenario } = this;
    if (!viewpoint) return [];
    return standings.map((each) =>
      sightingOf(each, viewpoint, this.#sightLines, scenario.director.followed, scenario.selected),
    );
  }

  /** Finds the subject, and stands everyone around it. */
  #arrange(timeMs: number): Tableau {
    const { director, roster } = this.scenario;
    if (director.locate(roster.shown, timeMs)) {
      this.#arriving = true;
      this.#viewLoaded = false;
    }
    if (director.subject) this.#vicinity.follow(director.subject.cell);
    const standings = this.#cast.pose(roster.shown, director.origin, timeMs);
    return new Tableau(standings, director.origin, director.focus, this.#vicinity.solids);
  }

  /** Sets the lens and the light for the director's shot. */
  #look(nowMs: number, elapsedMs: number): View {
    const { origin, shot } = this.scenario.director;
    const eye = shot.eye.point;
    const outdoors = seesOutdoors(this.#vicinity, shot.eye.cell);
    const air = this.#sky.update({
      nowMs,
      elapsedMs,
      serverTimeS: this.scenario.serverTimeS(nowMs),
      alwaysDay: this.scenario.alwaysDay,
      eye,
      reachM: this.#terrain.reachM(origin, eye),
      arriving: this.#arriving,
      outdoors,
    });
    const shadowBox = this.#lighting.setSun(air, shot, origin, nowMs);
    return new View({
      origin,
      eye,
      viewProjection: this.#lens.aim(shot),
      fogEndM: air.fogEndM,
      detailReach: this.workshop.quality.detailReach,
      shadowBox: outdoors ? shadowBox : undefined,
    });
  }

  /** Whether the view window is the one around the subject, and not that of the last place. */
  #isAtHand(): boolean {
    const { landblocks, director } = this.scenario;
    const [centre] = landblocks;
    if (centre === undefined) return false;
    if (!director.subject) return director.followed === undefined;
    return landblocks.includes(director.origin) && landblockDistance(centre, director.origin) <= 1;
  }

  #isWhole({ nearby }: Tableau, own: Standing | undefined): boolean {
    const dressed = !this.scenario.director.vantage || own?.loaded || this.#cast.understudy;
    if (!dressed || !this.#isAtHand()) return false;
    const settled = this.#land.nearbySettled && this.#vicinity.unsettled === 0 && this.#sky.settled;
    return settled && nearby.every(({ loaded }) => loaded);
  }
}
