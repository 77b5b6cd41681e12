import type { Sphere } from '../../../shared/assets/collision.ts';
import { add, length, subtract, type Vec3 } from '../../../shared/space/frame.ts';
import {
  CELL_SIZE_M,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../shared/space/position.ts';
import type { Atlas } from './atlas.ts';
import { hasState, NO_HITS, type Collider, type Contact, type Hits } from './body.ts';
import { contactSeenFrom, seenBy, type Cell } from './cell.ts';
import type { Face } from './face.ts';
import { offsetOf } from './obstacle.ts';
import type { Probe } from './probe.ts';

/** What a model with no spheres is placed by. */
const TOKEN_SPHERE: Sphere = { centre: [0, 0, 0.1], radiusM: 0.1 };
const SMALLEST_RADIUS_M = 0.005;
/** The work that one move may do, in units of `Part.cost`: 5,000 questions to a hull of 100 kB. */
const MAX_EFFORT = 500_000_000;

export interface Spot {
  readonly origin: Vec3;
  readonly cell: Cell;
}

interface Ball {
  centre: Vec3;
  readonly radiusM: number;
  /** From the body's origin. */
  readonly offset: Vec3;
}

function ballOf({ centre, radiusM }: Sphere, size: number, { origin, rotation }: Position): Ball {
  const offset = offsetOf(centre, rotation, size);
  const boundedM = Math.min(Math.max(radiusM * size, SMALLEST_RADIUS_M), CELL_SIZE_M);
  return { centre: add(origin, offset), radiusM: boundedM, offset };
}

/** Retail moves a body by its first two spheres, however many it has. */
export function ballsOf({ shape, scale: size }: Collider, at: Position): [Ball] | [Ball, Ball] {
  const foot = shape.spheres[0];
  const head = shape.spheres[1];
  if (!foot) return [ballOf(TOKEN_SPHERE, 1, at)];
  return head ? [ballOf(foot, size, at), ballOf(head, size, at)] : [ballOf(foot, size, at)];
}

/**
 * A body being tried at one position after another, and what it has learned there. Throughout,
 * everything is measured from the landblock that it began in.
 */
export class Trial implements Probe {
  readonly atlas: Atlas;
  readonly collider: Collider;
  readonly home: number;
  readonly foot: Ball;
  readonly head: Ball | undefined;
  readonly spheres: readonly Ball[];
  /** Nothing further than this from the centre of its foot can touch it. */
  readonly reachM: number;
  readonly missile: boolean;
  readonly stepUpM: number;
  readonly stepDownM: number;

  /** The last position that was found good. */
  accepted: Spot;
  footing: Probe['footing'] = 'none';
  origin: Vec3;
  cell: Cell;
  /** Whether it overlaps a room. */
  indoors = false;
  spare = 1;

  contact: Contact | undefined;
  /** The contact at the accepted position. */
  lastContact: Contact | undefined;
  /** The polygon that it last came to rest on. */
  floor: Face | undefined;
  /** The normal of the last thing that it ran into. */
  impact: Vec3 | undefined;
  hitWorld = false;
  hitBuilding = false;
  /** A landblock that it reached and that is not loaded, which voids the whole trial. */
  unloaded: number | undefined;
  effortLeft = MAX_EFFORT;

  readonly #rotation: Position['rotation'];
  #hitObjects: number[] | undefined;

  constructor(atlas: Atlas, collider: Collider, position: Position, cell: Cell) {
    const { shape, scale: size } = collider;
    this.atlas = atlas;
    this.collider = collider;
    this.home = landblockOf(position.cell);
    const balls = ballsOf(collider, position);
    this.spheres = balls;
    this.foot = balls[0];
    this.head = balls[1];
    const { foot, head } = this;
    const tallM = head ? length(subtract(head.offset, foot.offset)) : 0;
    // A cylinder's rim counts as square, and so meets a sphere at the corner of the box around it.
    this.reachM = tallM + Math.max(foot.radiusM, head?.radiusM ?? 0) * Math.SQRT2;
    this.missile = hasState(collider, 'missile');
    this.stepUpM = shape.stepUpM * size;
    this.stepDownM = shape.stepDownM * size;
    this.origin = position.origin;
    this.cell = cell;
    this.accepted = this.spot;
    this.#rotation = position.rotation;
  }

  get spot(): Spot {
    return { origin: this.origin, cell: this.cell };
  }

  get motion(): Vec3 {
    return subtract(this.origin, this.accepted.origin);
  }

  get hits(): Hits {
    const objects = this.#hitObjects;
    if (this.hitBuilding) return { objects: objects ?? [], world: this.hitWorld, building: true };
    return objects || this.hitWorld ? { objects: objects ?? [], world: this.hitWorld } : NO_HITS;
  }

  shift(by: Vec3): void {
    this.#moveTo(add(this.origin, by));
  }

  returnTo({ origin, cell }: Spot): void {
    this.cell = cell;
    this.#moveTo(origin);
  }

  noteHit(id: number): void {
    this.#hitObjects ??= [];
    if (!this.#hitObjects.includes(id)) this.#hitObjects.push(id);
  }

  forgetHits(): void {
    this.#hitObjects = undefined;
    this.hitWorld = this.hitBuilding = false;
  }

  /** The accepted position and the contact, measured from the landblock that it has ended in. */
  result(): { position: Position; contact: Contact | undefined } | undefined {
    const { origin, cell } = this.accepted;
    const rotation = this.#rotation;
    const position =
      cell.kind === 'land'
        ? outdoorPosition(this.home, { origin, rotation })
        : { cell: cell.id, origin: seenBy(cell, this.home, origin), rotation };
    if (!position || !Number.isFinite(origin[2])) return undefined;
    // A tilted body's origin can cross a seam that its spheres have not reached.
    if (position.cell !== cell.id && typeof this.atlas.cell(position.cell) === 'string')
      return undefined;
    const landblock = landblockOf(position.cell);
    return {
      position,
      contact: this.contact && contactSeenFrom(landblock, this.contact, this.home),
    };
  }

  #moveTo(origin: Vec3): void {
    this.origin = origin;
    for (const ball of this.spheres) ball.centre = add(origin, ball.offset);
  }
}
