import { add, type Vec3 } from '../../../../shared/space/frame.ts';
import { MASONRY } from '../art/building.ts';
import type { Paint } from '../art/paint.ts';
import { plain } from '../art/swatches.ts';
import { EMITTERS } from '../effects/emitters.ts';
import { lathe, skin } from '../mesh/curves.ts';
import type { Design, Mesh } from '../mesh/mesh.ts';
import { beam, box, circle } from '../mesh/shapes.ts';
import { itemAt } from '../random.ts';

export interface Roof {
  /** Of the walls below: along the ridge, which runs along x, and across it. */
  readonly lengthM: number;
  readonly spanM: number;
  readonly riseM: number;
  readonly overhangM: number;
  readonly thicknessM: number;
  readonly covering: Paint;
  readonly edge: Paint;
}

/** A gabled roof on walls that end at z = 0. Its eaves kick out, and its ends sweep up. */
export function gabledRoof(mesh: Mesh, roof: Roof): void {
  const { lengthM, spanM, riseM, overhangM, thicknessM, covering, edge } = roof;
  const section = [
    [spanM / 2 + overhangM, -overhangM * 0.62, 0.25],
    [spanM / 2 - overhangM * 0.3, (riseM * overhangM * 0.6) / spanM, 0.4],
    [spanM / 4, riseM / 2, 0.7],
    [0, riseM, 1],
  ] as const;
  const underside = section.map(([y, z, sweep]) =>
    [1, 0.45, -0.45, -1].map((end): Vec3 => {
      const liftM = Math.abs(end) === 1 ? sweep * lengthM * 0.03 : 0;
      return [end * (lengthM / 2 + overhangM * (0.6 + sweep * 0.5)), y, z + liftM - 0.06];
    }),
  );
  const top = underside.map((row) => row.map((point) => add(point, [0, 0, thicknessM])));
  const open = { closed: false };
  const verge = (rows: Vec3[][], end: number) => rows.map((row) => itemAt(row, end));
  for (const slope of [mesh, mesh.at([0, 0, 0], 180)]) {
    skin(slope, top, covering, open);
    skin(slope, underside.toReversed(), edge, open);
    skin(slope, [itemAt(underside, 0), itemAt(top, 0)], edge, open);
    skin(slope, [verge(top, 0), verge(underside, 0)], edge, open);
    skin(slope, [verge(underside, -1), verge(top, -1)], edge, open);
  }
  const ridge = itemAt(top, -1);
  for (let n = 1; n < ridge.length; n++)
    beam(mesh, itemAt(ridge, n - 1), itemAt(ridge, n), thicknessM * 0.8, edge);
}

/** A pointed roof with a flared foot and a gilt finial, on walls that end at z = 0. */
export function spire(
  mesh: Mesh,
  radiusM: number,
  heightM: number,
  sides: number,
  covering: Paint,
): void {
  const flare = radiusM * 1.3;
  lathe(
    mesh,
    [
      [radiusM * 0.5, 0],
      [flare, -0.2],
      [flare, 0],
    ],
    sides,
    plain('timber'),
  );
  const profile = [
    [flare, 0],
    [radiusM * 0.8, heightM * 0.18],
    [radiusM * 0.36, heightM * 0.52],
    [0, heightM],
  ] as const;
  lathe(mesh, profile, sides, covering, sides > 6 ? 1 : 0.2);
  const finial = [
    [0.1, -0.5],
    [0.06, 0.1],
    [0.22, 0.32],
    [0.05, 0.55],
    [0, 1.3],
  ] as const;
  lathe(mesh.at([0, 0, heightM]), finial, 5, plain('gold', 0.65), 1);
}

/** The soot in a chimney pot, and what comes out of it. */
const SMOKE: Design = (mesh) => {
  mesh.polygon(circle(0.16, 0, 6), plain('iron', 0.1));
  mesh.emit(EMITTERS.chimneySmoke);
};

export function chimney(mesh: Mesh, heightM: number): void {
  mesh.at([0, 0, heightM + 0.69]).annex(SMOKE);
  box(mesh, [0, 0, 0], [0.85, 0.85, heightM], MASONRY);
  box(mesh, [0, 0, heightM], [1.08, 1.08, 0.2], plain('stone', 0.45));
  lathe(
    mesh.at([0, 0, heightM + 0.2]),
    [
      [0.24, 0],
      [0.18, 0.5],
      [0, 0.4],
    ],
    6,
    plain('amber', 0.3),
    0.6,
  );
}
