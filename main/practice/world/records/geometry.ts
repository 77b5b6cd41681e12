import {
  packVertices,
  SIDES,
  STIPPLING,
  type Polygon,
  type Vertex,
} from '../../../../shared/records/index.ts';
import type { Material } from '../art/paint.ts';
import type { Outline } from '../mesh/clipping.ts';
import type { Corner, Face } from '../mesh/mesh.ts';
import type { Numbered } from './bsp.ts';

const NO_SURFACE = -1;
/** Without this bit of a polygon's stippling, retail clamps its texture. */
const REPEATS = 0x1;

/** What a polygon shows. One that spans a portal is `clear`. */
export type Facing = Material | 'clear';

/** The vertices and polygons of a model or a cell so far. */
export class Geometry {
  readonly materials: Facing[] = [];
  readonly #vertices: Vertex[] = [];
  readonly #vertexIds = new Map<string, number>();
  readonly #polygons: Polygon[] = [];
  readonly #physicsPolygons: Polygon[] = [];

  draw({ corners, material, back }: Face, scrolls = false): Numbered {
    const repeats = scrolls || corners.some(({ uv }) => uv.some((along) => along < 0 || along > 1));
    const count = this.#polygons.push({
      stippling: (repeats ? REPEATS : 0) | (typeof back === 'object' ? STIPPLING.noBackUvs : 0),
      sides: !back ? SIDES.front : back === 'alike' ? SIDES.both : SIDES.distinct,
      frontSurface: this.#surface(material),
      backSurface: typeof back === 'object' ? this.#surface(back) : NO_SURFACE,
      vertexIds: corners.map((corner) => this.#vertex(corner)),
      frontUvIndices: corners.map(() => 0),
    });
    return { id: count - 1, points: corners.map(({ point }) => point) };
  }

  /** Adds a portal's polygon, which goes among those that are drawn. */
  open(points: Outline): Numbered {
    return { id: this.#polygons.push(this.#bare(points, this.#surface('clear'))) - 1, points };
  }

  collide(points: Outline): Numbered {
    return { id: this.#physicsPolygons.push(this.#bare(points, 0)) - 1, points };
  }

  parts() {
    return {
      vertices: packVertices(this.#vertices),
      polygons: new Map(this.#polygons.entries()),
      physicsPolygons: new Map(this.#physicsPolygons.entries()),
    };
  }

  #bare(points: Outline, frontSurface: number): Polygon {
    return {
      stippling: STIPPLING.noFrontUvs,
      sides: SIDES.front,
      frontSurface,
      backSurface: NO_SURFACE,
      vertexIds: points.map((point) => this.#vertex({ point, normal: [0, 0, 1], uv: [0, 0] })),
    };
  }

  #surface(material: Facing): number {
    if (!this.materials.includes(material)) this.materials.push(material);
    return this.materials.indexOf(material);
  }

  #vertex({ point, normal, uv }: Corner): number {
    const key = [...point, ...normal, ...uv].map((value) => Math.round(value * 2 ** 16)).join();
    const id =
      this.#vertexIds.get(key) ?? this.#vertices.push({ position: point, normal, uvs: [uv] }) - 1;
    this.#vertexIds.set(key, id);
    return id;
  }
}
