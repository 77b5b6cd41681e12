import type { Blip, Radar } from '../../shared/ipc/radar.ts';
import { displacement, isIndoors } from '../../shared/space/position.ts';
import { presentationOf } from '../world/presentation.ts';
import type { World } from '../world/world.ts';

const RANGE_M = { outdoors: 75, indoors: 25 };
/** A blip stays this far inside the rim. */
const RIM_M = 1;
const DIM_FROM_M = 5;

const tenths = (metres: number) => Math.round(metres * 10) / 10 + 0;

export function radarRangeM(cell: number): number {
  return isIndoors(cell) ? RANGE_M.indoors : RANGE_M.outdoors;
}

export function radarOf({ entities, company, player }: World): Radar | null {
  const here = player?.placed?.body.position;
  if (!here) return null;
  const rangeM = radarRangeM(here.cell);
  const blips: Blip[] = [];
  for (const entity of entities.all()) {
    if (!entity.placed) continue;
    const way = displacement(here, entity.placed.body.position);
    const inRange = way[0] ** 2 + way[1] ** 2 < (rangeM - RIM_M) ** 2;
    if (!inRange || !presentationOf(entity, entities).onRadar) continue;
    blips.push({
      guid: entity.guid,
      name: entity.weenie.name,
      eastM: tenths(way[0]),
      northM: tenths(way[1]),
      shape: company.shapeOf(entity, player),
      colour: company.colourOf(entity),
      dim: Math.abs(way[2]) >= DIM_FROM_M,
    });
  }
  return { rangeM, blips };
}
