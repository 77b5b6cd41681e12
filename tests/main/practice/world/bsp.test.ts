import { describe, expect, it } from 'vitest';
import { built, type Design, type Solid } from '../../../../main/practice/world/mesh/mesh.ts';
import { areaNormal, boundsOf, dot, unit } from '../../../../main/practice/world/mesh/vectors.ts';
import { HOUSES } from '../../../../main/practice/world/models/house.ts';
import { FOUNTAIN } from '../../../../main/practice/world/models/plaza.ts';
import { FENCE } from '../../../../main/practice/world/models/garden.ts';
import { CLOCK_TOWER, LIGHTHOUSE } from '../../../../main/practice/world/models/towers.ts';
import { JETTY } from '../../../../main/practice/world/models/waysides.ts';
import { BRIDGE } from '../../../../main/practice/world/models/bridge.ts';
import { homes } from '../../../../main/practice/world/town/homes.ts';
import { between, randomFrom } from '../../../../main/practice/world/random.ts';
import { meshRecord } from '../../../../main/practice/world/records/mesh-record.ts';
import { decode, encode } from '../../../../shared/codec/index.ts';
import {
  gfxObj,
  vertexFinder,
  type DrawingBsp,
  type PhysicsBsp,
  type Plane,
  type Polygon,
} from '../../../../shared/records/index.ts';
import { add, length, scale, subtract, type Vec3 } from '../../../../shared/space/frame.ts';
import { middleOf } from '../../../../shared/space/outline.ts';

const above = ({ normal, d }: Plane, point: Vec3) => dot(normal, point) + d;

/** How far outside the nearest solid a point is, by its planes. Negative inside. */
function outsideM(solids: readonly Solid[], point: Vec3) {
  const beyond = (side: readonly Vec3[]) =>
    dot(unit(areaNormal(side)), subtract(point, middleOf(side)));
  return Math.min(...solids.map((solid) => Math.max(...solid.map(beyond))));
}

/** The leaves that a sphere reaches, found as a server finds them: by bounds, then by planes. */
function leavesTouched(
  node: PhysicsBsp | undefined,
  centre: Vec3,
  radius: number,
): Extract<PhysicsBsp, { tag: 'LEAF' }>[] {
  if (!node) throw new Error('ACE would follow a missing child');
  if (length(subtract(centre, node.sphere.center)) > node.sphere.radius + radius) return [];
  if (node.tag === 'LEAF') return [node];
  const distance = above(node.plane, centre);
  return [
    ...(distance > -radius ? leavesTouched(node.positive, centre, radius) : []),
    ...(distance <= radius ? leavesTouched(node.negative, centre, radius) : []),
  ];
}

describe.each(
  Object.entries<Design>({
    ...HOUSES,
    inn: homes()[0].shell,
    BRIDGE,
    CLOCK_TOWER,
    LIGHTHOUSE,
    FOUNTAIN,
    JETTY,
    FENCE,
  }),
)('%s', (_, design) => {
  const mesh = built(design);
  const { solids } = mesh.contents;
  const record = decode(
    gfxObj,
    encode(
      gfxObj,
      meshRecord(1, mesh, () => 0),
    ),
  );
  const find = vertexFinder(record.vertices);
  const cornersOf = (polygon: Polygon | undefined) =>
    (polygon?.vertexIds ?? []).flatMap((id) => [find(id)?.position ?? ([NaN, NaN, NaN] as const)]);

  it('has a physics tree that calls a point solid exactly when it is', () => {
    const random = randomFrom(1);
    const { low, high } = boundsOf(solids.flat(2));
    const along = (axis: 0 | 1 | 2) => between(random, low[axis] - 0.5, high[axis] + 0.5);
    const points = Array.from({ length: 600 }, (): Vec3 => [along(0), along(1), along(2)]);
    const clear = points.filter((point) => Math.abs(outsideM(solids, point)) > 0.002);
    const truth = clear.map((point) => outsideM(solids, point) < 0);
    const verdicts = clear.map((point) =>
      leavesTouched(record.physicsBsp, point, 0).some((leaf) => leaf.solid),
    );
    expect(verdicts).toEqual(truth);
    expect(new Set(truth).size).toBe(2);
  });

  it('leads a sphere that rests on an outer face to that face', () => {
    let outerFaces = 0;
    for (const [id, polygon] of record.physicsPolygons ?? []) {
      const corners = cornersOf(polygon);
      const offBy = (metres: number) =>
        add(middleOf(corners), scale(unit(areaNormal(corners)), metres));
      expect(outsideM(solids, offBy(-0.01)), `polygon ${id} faces out`).toBeLessThan(0);
      if (outsideM(solids, offBy(0.01)) < 0) continue;
      outerFaces++;
      const reached = leavesTouched(record.physicsBsp, offBy(0.39), 0.4);
      expect(reached.flatMap((leaf) => leaf.polygonIds)).toContain(id);
    }
    expect(outerFaces).toBeGreaterThan(4);
  });

  it('has a drawing tree that holds each polygon once, on its plane and within its bounds', () => {
    const faults: string[] = [];
    const idsUnder = (node: DrawingBsp | undefined): number[] => {
      if (!node || node.tag === 'LEAF') return [];
      const corners = (ids: readonly number[]) =>
        ids.map((id) => cornersOf(record.polygons?.get(id)));
      const heights = (ids: readonly number[]) =>
        corners(ids).map((each) => above(node.plane, middleOf(each)));
      const [front, back] = [idsUnder(node.positive), idsUnder(node.negative)];
      const doorways = (node.portals ?? []).map(({ polygonId }) => polygonId);
      const all = [...node.polygonIds, ...front, ...back];
      const strays = (point: Vec3) =>
        length(subtract(point, node.sphere.center)) > node.sphere.radius;
      if (heights(node.polygonIds).some((height) => Math.abs(height) > 0.002))
        faults.push('off its plane');
      if (heights(front).some((height) => height < -0.002)) faults.push('not in front');
      if (heights(back).some((height) => height > 0.002)) faults.push('not behind');
      if (corners(all).flat().some(strays)) faults.push('out of bounds');
      return [...all, ...doorways];
    };
    expect(idsUnder(record.drawingBsp).sort((a, b) => a - b)).toEqual([
      ...[...mesh.contents.faces, ...mesh.contents.doorways].keys(),
    ]);
    expect(faults).toEqual([]);
  });
});
