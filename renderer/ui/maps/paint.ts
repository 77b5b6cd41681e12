import type { FloorPlan } from '../../../shared/assets/maps.ts';
import type { Blip } from '../../../shared/ipc/radar.ts';
import { RADIANS_PER_DEGREE } from '../../../shared/space/frame.ts';
import { LANDBLOCK_SIZE_M, type Position } from '../../../shared/space/position.ts';
import { cssColour } from '../blip-colours.ts';
import type { Atlas } from './atlas.ts';
import { placeOf, tilesFor, toScreen, type Point, type Viewport } from './viewport.ts';

type Pen = CanvasRenderingContext2D;

/** Floors within this of the player's feet are on their level. */
const STOREY_M = 3;
/** Fill and edge, in the order drawn. */
const STOREYS = [
  ['below', '#22344a', '#3a5677'],
  ['above', '#3d3a36', '#5e574d'],
  ['level', '#a3906a', '#f2c879'],
] as const;
const ARROW = 'M0-8 5.5 6 0 3-5.5 6z';

export function paintLand(pen: Pen, viewport: Viewport, atlas: Atlas): void {
  for (const tile of tilesFor(viewport)) {
    const picture = atlas.tile(tile);
    if (!picture) continue;
    const sideM = tile.span * LANDBLOCK_SIZE_M;
    // Whole pixels, or the seams would show.
    const corner = (east: number, north: number) =>
      toScreen(viewport, [(tile.column + east) * sideM, (tile.row + north) * sideM]).map(
        Math.round,
      );
    const [[left = 0, top = 0], [right = 0, bottom = 0]] = [corner(0, 1), corner(1, 0)];
    pen.drawImage(picture, left, top, right - left, bottom - top);
  }
}

export function paintFloors(
  pen: Pen,
  viewport: Viewport,
  { floors }: FloorPlan,
  here: Position,
): void {
  const [eastM, northM] = placeOf({ cell: here.cell, origin: [0, 0, 0] });
  const paths = { below: new Path2D(), above: new Path2D(), level: new Path2D() };
  for (const { outline, heightM } of floors) {
    const riseM = heightM - here.origin[2];
    const path = paths[Math.abs(riseM) < STOREY_M ? 'level' : riseM < 0 ? 'below' : 'above'];
    for (let at = 0; at <= outline.length; at += 2) {
      const [x = 0, y = 0] = outline.subarray(at % outline.length);
      path[at === 0 ? 'moveTo' : 'lineTo'](...toScreen(viewport, [eastM + x, northM + y]));
    }
  }
  pen.lineJoin = pen.lineCap = 'round';
  for (const [storey, fill, edge] of STOREYS) {
    // The fill hides every edge that two floors share.
    Object.assign(pen, { strokeStyle: edge, lineWidth: 3.5 });
    pen.stroke(paths[storey]);
    Object.assign(pen, { strokeStyle: fill, fillStyle: fill, lineWidth: 1 });
    pen.stroke(paths[storey]);
    pen.fill(paths[storey]);
  }
}

export interface Company {
  readonly place: Point;
  readonly headingDeg: number;
  readonly blips: readonly Blip[];
  /** Multiplies the marks. */
  readonly size: number;
}

export function paintCompany(
  pen: Pen,
  viewport: Viewport,
  { place, headingDeg, blips, size }: Company,
): void {
  const mark = (at: Point, path: Path2D, colour: string, turnDeg = 0) => {
    pen.save();
    pen.translate(...toScreen(viewport, at));
    pen.rotate(turnDeg * RADIANS_PER_DEGREE);
    pen.scale(size, size);
    Object.assign(pen, {
      fillStyle: colour,
      strokeStyle: '#0b1118',
      lineWidth: 2,
      lineJoin: 'round',
    });
    pen.stroke(path);
    pen.fill(path);
    pen.restore();
  };
  const dot = new Path2D();
  dot.arc(0, 0, 2.5, 0, 2 * Math.PI);
  for (const { eastM, northM, colour } of blips) {
    mark([place[0] + eastM, place[1] + northM], dot, cssColour(colour));
  }
  mark(place, new Path2D(ARROW), '#b9f0b4', headingDeg);
}
