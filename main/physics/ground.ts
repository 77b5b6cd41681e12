// Bodies on and above the terrain. Nothing else is solid.

import { freeFall } from '../../shared/formulas/movement.ts';
import { add, compose, headingRotation, scale, ZERO, type Vec3 } from '../../shared/space/frame.ts';
import { landblockOf, outdoorPosition, type Position } from '../../shared/space/position.ts';
import { isWater, sampleGround, unpackTerrain, type Ground } from '../../shared/terrain/surface.ts';

/** A standing body rests this far above the ground, as it does on the server. */
const CLEARANCE_M = 0.005;
/** A walker follows the ground down by this much in one step, and otherwise falls. */
const STEP_DOWN_M = 1.5;
/** The least upward part that the normal of walkable ground has. */
const WALKABLE_NORMAL_Z = 0.66417414;
const MAX_FALL_MPS = 50;

export interface Land extends Ground {
  readonly terrain: Uint16Array;
}

/** Gives nothing for a landblock that is not loaded. */
export type Terrain = (landblock: number) => Land | undefined;

export interface Body {
  readonly position: Position;
  readonly grounded: boolean;
  /** Of its flight. On the ground a body moves only as it is driven. */
  readonly velocity: Vec3;
}

/** What drives a body through one step. */
export interface Stride {
  /** Along the ground. It has no effect in the air. */
  readonly travel: Vec3;
  readonly turnDeg: number;
  readonly elapsedS: number;
}

function floorUnder({ origin }: Position, land: Land) {
  const { heightM, normal } = sampleGround(land, origin[0], origin[1]);
  return { floorM: heightM + CLEARANCE_M, walkable: normal[2] >= WALKABLE_NORMAL_Z };
}

function standingAt(position: Position, heightM: number): Body {
  const [x, y] = position.origin;
  return { position: { ...position, origin: [x, y, heightM] }, grounded: true, velocity: ZERO };
}

/** Lifts a body that is under the ground onto it. One that is above it stays as it is. */
export function liftedOntoGround(body: Body, land: Land): Body {
  const { floorM } = floorUnder(body.position, land);
  return body.position.origin[2] < floorM ? standingAt(body.position, floorM) : body;
}

/** Where moving by `travel` ends, unless the map's edge, open sea or a cliff is in the way. */
function reach(from: Position, travel: Vec3, terrain: Terrain) {
  const home = landblockOf(from.cell);
  const position = outdoorPosition(home, { ...from, origin: add(from.origin, travel) });
  const land = position && terrain(landblockOf(position.cell));
  if (!position || !land) return undefined;
  if (land.landblock !== home && land.terrain.every((word) => isWater(unpackTerrain(word).type))) {
    return undefined;
  }
  const { floorM, walkable } = floorUnder(position, land);
  return walkable || floorM <= from.origin[2] ? { position, floorM } : undefined;
}

/** One step of a body that is on `land`. It never enters a landblock that is not loaded. */
export function stepBody(body: Body, land: Land, stride: Stride, terrain: Terrain): Body {
  const rotation = compose(headingRotation(stride.turnDeg), body.position.rotation);
  const from = { ...body.position, rotation };
  const [east, north] = body.grounded ? stride.travel : scale(body.velocity, stride.elapsedS);
  const reached = reach(from, [east, north, 0], terrain);
  const { position, floorM } = reached ?? { position: from, ...floorUnder(from, land) };
  const [x, y, z] = position.origin;
  if (body.grounded && z - floorM <= STEP_DOWN_M) return standingAt(position, floorM);

  const { heightM, riseMps } = freeFall(z, body.velocity[2], stride.elapsedS);
  if (heightM <= floorM) return standingAt(position, floorM);
  const [eastMps, northMps] = reached ? scale([east, north, 0], 1 / stride.elapsedS) : ZERO;
  return {
    position: { ...position, origin: [x, y, heightM] },
    grounded: false,
    velocity: [eastMps, northMps, Math.max(riseMps, -MAX_FALL_MPS)],
  };
}
