// Draws the emitters that are in view, nearest first, until the frame has all that it may.

import { mat4, vec3 } from 'gl-matrix';
import { scale, UNROTATED, type Vec3 } from '../../../shared/space/frame.ts';
import { landblockOffset } from '../../../shared/space/position.ts';
import { Showing } from '../gpu/draw-list.ts';
import type { Outlook } from '../land/outlook.ts';
import type { Workshop } from '../resources/workshop.ts';
import type { View } from '../view.ts';
import { triple } from './particle.ts';
import type { Performer, Station } from './performer.ts';
import type { Running } from './sprays.ts';

/** Particles fade out over this last share of the distance that they are drawn to. */
const FADE_SHARE = 0.15;
/** How far its parts may be from an object that has no figure to say. */
const UNSEEN_RADIUS_M = 3;
/** Particles are drawn with the cell beyond a portal that is this near their emitter. */
const SPILL_M = 1;

interface Candidate {
  performer: Performer;
  station: Station;
  running: Running;
  part: number;
  /** As a share of the distance that it is drawn to. */
  remoteness: number;
}

const matrix = mat4.create();
/** Particles are kept in the whole map's space, so that they stay put when the scene's moves. */
const onMap = { origin: triple(), rotation: UNROTATED };

export class ParticlePainter {
  /** In the last frame. */
  emitters = 0;
  particles = 0;
  readonly #workshop: Workshop;
  readonly #showing = new Showing();
  readonly #candidates: Candidate[] = [];

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
  }

  draw(performers: Iterable<Performer>, view: View, outlook: Outlook, nowS: number): void {
    const { maxEmitters, maxParticles } = this.#workshop.quality;
    const corner = landblockOffset(0, view.origin);
    const shift = scale(corner, -1);
    const candidates = this.#candidates;
    for (const performer of performers) this.#gather(performer, view, outlook, corner, nowS);
    candidates.sort((a, b) => a.remoteness - b.remoteness);
    this.emitters = this.particles = 0;
    for (const candidate of candidates) {
      if (this.emitters === maxEmitters || this.particles === maxParticles) break;
      const { performer, station, running, part } = candidate;
      const { origin, rotation } = performer.partFrame(station, part);
      vec3.add(onMap.origin, origin, corner);
      onMap.rotation = rotation;
      running.emitter.advance(onMap, nowS);
      this.#showing.shelter = outlook.shelterOf(station.cell);
      outlook.admit(this.#showing, station, origin, Math.min(running.reachM, SPILL_M));
      this.#drawParticles(candidate, shift, nowS);
      this.emitters++;
    }
    candidates.length = 0;
  }

  #gather(performer: Performer, view: View, outlook: Outlook, corner: Vec3, nowS: number): void {
    const { station, sprays } = performer;
    if (!station || sprays.all.length === 0) return;
    if (!outlook.shows(station.cell) && !station.overlaps?.some((cell) => outlook.shows(cell)))
      return;
    const { effectReachM } = this.#workshop.quality;
    const { origin } = station.frame;
    const awayM = vec3.distance(origin, view.eye);
    vec3.add(onMap.origin, origin, corner);
    for (const { running, hook } of sprays.all) {
      if (!running) continue;
      const { part } = hook;
      const reachM = running.reachM + (part < 0 ? 0 : (station.figure?.radiusM ?? UNSEEN_RADIUS_M));
      const remoteness = awayM / (effectReachM + Math.min(reachM, effectReachM));
      if (remoteness >= 1) continue;
      const inView =
        view.sees(origin[0], origin[1], origin[2], reachM) ||
        view.sees(
          origin[0],
          origin[1],
          origin[2],
          reachM + running.emitter.wakeM(onMap.origin, nowS),
        );
      if (inView) this.#candidates.push({ performer, station, running, part, remoteness });
    }
  }

  #drawParticles({ running, remoteness }: Candidate, shift: Vec3, nowS: number): void {
    const { list, quality } = this.#workshop;
    const { asset, drawable, emitter } = running;
    const showing = this.#showing;
    const strength = Math.min(1, (1 - remoteness) / FADE_SHARE);
    for (const particle of emitter.particles) {
      if (particle.diesS <= nowS) continue;
      showing.opacity = particle.opacityAt(nowS) * strength;
      if (showing.opacity <= 0) continue;
      particle.pose(matrix, asset, asset.carried ? onMap : particle, shift, nowS);
      list.add(drawable, matrix, showing);
      if (++this.particles === quality.maxParticles) return;
    }
  }
}
