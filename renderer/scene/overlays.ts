// Testers' line drawings of the cells and the collision shapes around the camera.

import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateLineSystem } from '@babylonjs/core/Meshes/Builders/linesBuilder.js';
import type { LinesMesh } from '@babylonjs/core/Meshes/linesMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { add, length, subtract, ZERO, type Vec3 } from '../../shared/space/frame.ts';
import { CELL_SIZE_M, landblockOffset } from '../../shared/space/position.ts';
import type { Vicinity } from './land/vicinity.ts';
import type { Barriers } from './solids/barriers.ts';
import type { Obstacle } from './solids/obstacle.ts';

export interface OverlayChoice {
  readonly cells: boolean;
  readonly collision: boolean;
}

export const NO_OVERLAYS: OverlayChoice = { cells: false, collision: false };

const REACH_M = 24;
const GRID_REACH_CELLS = 3;
const COLOURS = {
  cell: new Color4(0.3, 0.85, 1, 1),
  portal: new Color4(1, 0.35, 0.9, 1),
  static: new Color4(1, 0.7, 0.2, 1),
  entity: new Color4(0.45, 1, 0.4, 1),
};

interface Surroundings {
  readonly origin: number;
  readonly centre: Vec3;
  readonly vicinity: Vicinity;
  readonly barriers: Barriers;
  /** In the scene's own space. */
  readonly entityShapes: () => readonly Obstacle[];
}

type Stroke = readonly [points: readonly Vec3[], colour: Color4];

/** Its lines show through walls. They are made afresh each frame, and cost nothing when off. */
export class Overlays {
  readonly #scene: Scene;
  #mesh: LinesMesh | undefined;
  /** The first mesh's, kept for all that follow. */
  #material: Material | undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  show({ cells, collision }: OverlayChoice, around: Surroundings): void {
    const strokes = [
      ...(cells ? cellStrokes(around) : []),
      ...(collision ? collisionStrokes(around) : []),
    ];
    this.#mesh?.dispose(false, false, true);
    this.#mesh = undefined;
    if (strokes.length === 0) return;
    const lines = strokes.map(([points]) => points.map((point) => new Vector3(...point)));
    const colors = strokes.map(([points, colour]) => points.map(() => colour));
    const options = { lines, colors, useVertexAlpha: true, material: this.#material };
    this.#mesh = CreateLineSystem('overlays', options, this.#scene);
    this.#material = this.#mesh.material ?? undefined;
    if (this.#material) this.#material.depthFunction = Constants.ALWAYS;
  }
}

function loop(corners: readonly Vec3[], shift: Vec3, colour: Color4): Stroke {
  return [[...corners, ...corners.slice(0, 1)].map((corner) => add(corner, shift)), colour];
}

function outlines(shapes: readonly Obstacle[], shift: Vec3, centre: Vec3, colour: Color4) {
  const isNear = ({ bounds }: Obstacle) =>
    length(subtract(add(bounds.centre, shift), centre)) < REACH_M + bounds.radiusM;
  return shapes
    .filter(isNear)
    .flatMap((shape) => shape.polygons.map((corners) => loop(corners, shift, colour)));
}

function cellStrokes({ origin, centre, vicinity, barriers }: Surroundings): Stroke[] {
  const rooms = [...vicinity.solids].flatMap(([landblock, block]) => {
    const shift = landblockOffset(origin, landblock);
    return block
      .roomsNear(subtract(centre, shift), REACH_M)
      .flatMap(({ cell, walls }) => [
        ...outlines([walls], shift, centre, COLOURS.cell),
        ...(vicinity.roomAt(cell)?.portals ?? []).map(({ corners }) =>
          loop(corners, shift, COLOURS.portal),
        ),
      ]);
  });
  const steps = Array.from({ length: GRID_REACH_CELLS * 2 + 1 }, (_, n) => n - GRID_REACH_CELLS);
  const corner = (east: number, north: number): Vec3[] => {
    const xM = (Math.round(centre[0] / CELL_SIZE_M) + east) * CELL_SIZE_M;
    const yM = (Math.round(centre[1] / CELL_SIZE_M) + north) * CELL_SIZE_M;
    const heightM = barriers.groundHeightM([xM, yM, 0]);
    return heightM === undefined ? [] : [[xM, yM, heightM]];
  };
  const grid = steps
    .flatMap((line) => [
      steps.flatMap((step) => corner(line, step)),
      steps.flatMap((step) => corner(step, line)),
    ])
    .filter((points) => points.length > 1);
  return [...grid.map((points): Stroke => [points, COLOURS.cell]), ...rooms];
}

function collisionStrokes({ origin, centre, vicinity, entityShapes }: Surroundings): Stroke[] {
  const statics = [...vicinity.solids].flatMap(([landblock, block]) =>
    outlines(block.allSolids, landblockOffset(origin, landblock), centre, COLOURS.static),
  );
  return [...statics, ...outlines(entityShapes(), ZERO, centre, COLOURS.entity)];
}
