import { vec3 } from 'gl-matrix';
import { scale, type Vec3 } from '../../shared/space/frame.ts';

type Row = readonly [x: number, y: number, z: number, w: number];

const HALF_DEPTH_M = 400;

/** The part of the scene that the shadow map covers: a box that lies along the sun's rays. */
export class ShadowBox {
  /** The rows of the matrix that takes the box to clip space. */
  readonly rows: readonly [Row, Row, Row];
  readonly texelM: number;
  readonly #reachM: number;

  constructor(centre: Vec3, sun: Vec3, reachM: number, mapSize: number) {
    const across: [number, number, number] = [-sun[1], sun[0], 0];
    const up: [number, number, number] = [0, 0, 0];
    vec3.cross(up, sun, vec3.normalize(across, across));
    this.texelM = (2 * reachM) / mapSize;
    this.#reachM = reachM;
    // The box moves by whole texels, or the edges of shadows would crawl as the player walks.
    const row = (axis: Vec3, halfM: number): Row => {
      const middleM = Math.round(vec3.dot(axis, centre) / this.texelM) * this.texelM;
      return [...scale(axis, 1 / halfM), -middleM / halfM];
    };
    this.rows = [row(across, reachM), row(up, reachM), row(scale(sun, -1), HALF_DEPTH_M)];
  }

  holds(x: number, y: number, z: number, radiusM: number): boolean {
    const limit = 1 + radiusM / this.#reachM;
    const [across, up] = this.rows;
    return (
      Math.abs(across[0] * x + across[1] * y + across[2] * z + across[3]) < limit &&
      Math.abs(up[0] * x + up[1] * y + up[2] * z + up[3]) < limit
    );
  }
}
