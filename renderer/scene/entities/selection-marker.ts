// Four golden arcs that turn slowly round the feet of whatever is selected.

import { mat4, quat } from 'gl-matrix';
import type { Finish, MeshSection } from '../../../shared/assets/model.ts';
import { add, type Vec3 } from '../../../shared/space/frame.ts';
import { isIndoors } from '../../../shared/space/position.ts';
import { Showing, STAGE, type DrawList } from '../gpu/draw-list.ts';
import type { Drawable } from '../gpu/drawable.ts';
import type { Workshop } from '../resources/workshop.ts';
import type { Barriers } from '../solids/barriers.ts';
import type { Standing } from './cast.ts';

const ARCS = 4;
const STEPS_PER_ARC = 8;
const ARC_SHARE = 0.8;
const WIDTH = 0.13;
const TURN_MS = 9000;
const LIFT_M = 0.06;
const RADIUS_M = { least: 0.3, most: 4 };
/** Something higher than this above the ground stands on a floor of its own. */
const GROUNDED_M = 0.3;

const FINISH: Finish = {
  paint: { kind: 'colour', colour: [0.91, 0.76, 0.32] },
  blend: 'alpha',
  opacity: 0.9,
  luminosity: 1,
};

/** Each arc is widest in its middle. */
function arcs(): MeshSection {
  const [positions, indices]: [number[], number[]] = [[], []];
  for (let arc = 0; arc < ARCS; arc++) {
    for (let step = 0; step <= STEPS_PER_ARC; step++) {
      const share = step / STEPS_PER_ARC;
      const angle = ((arc + share * ARC_SHARE) * 2 * Math.PI) / ARCS;
      const at = positions.length / 3;
      for (const reach of [1 - WIDTH * (0.2 + 0.8 * Math.sin(share * Math.PI)), 1]) {
        positions.push(Math.cos(angle) * reach, Math.sin(angle) * reach, 0);
      }
      if (step < STEPS_PER_ARC) indices.push(at, at + 1, at + 3, at, at + 3, at + 2);
    }
  }
  return {
    finish: FINISH,
    positions: Float32Array.from(positions),
    normals: Float32Array.from(positions, (_, index) => Number(index % 3 === 2)),
    uvs: new Float32Array((positions.length / 3) * 2),
    indices: Uint32Array.from(indices),
  };
}

export class SelectionMarker {
  readonly #list: DrawList;
  readonly #drawable: Drawable;
  readonly #showing = new Showing();

  constructor({ holder, list, library }: Workshop) {
    this.#list = list;
    this.#showing.stage = STAGE.indoors;
    this.#drawable = library.ornament(holder, arcs());
  }

  draw({ figure, frame, cell }: Standing, barriers: Barriers, timeMs: number): void {
    if (!figure) return;
    const radiusM = Math.max(RADIUS_M.least, Math.min(RADIUS_M.most, figure.footprintM * 1.3));
    const up: Vec3 = isIndoors(cell) ? [0, 0, 1] : slopeUnder(frame.origin, barriers);
    const turn: [number, number, number, number] = [0, 0, 0, 1];
    quat.rotationTo(turn, [0, 0, 1], up);
    quat.rotateZ(turn, turn, (-2 * Math.PI * (timeMs % TURN_MS)) / TURN_MS);
    const centre = add(frame.origin, [0, 0, LIFT_M]);
    const matrix = mat4.fromRotationTranslationScale(mat4.create(), turn, centre, [
      radiusM,
      radiusM,
      1,
    ]);
    this.#list.add(this.#drawable, matrix, this.#showing);
  }
}

function slopeUnder(feet: Vec3, barriers: Barriers): Vec3 {
  const riseM = (eastM: number, northM: number) =>
    (barriers.groundHeightM(add(feet, [eastM, northM, 0])) ?? feet[2]) - feet[2];
  if (Math.abs(riseM(0, 0)) > GROUNDED_M) return [0, 0, 1];
  const [x, y] = [riseM(-0.5, 0) - riseM(0.5, 0), riseM(0, -0.5) - riseM(0, 0.5)];
  const size = Math.hypot(x, y, 1);
  return [x / size, y / size, 1 / size];
}
