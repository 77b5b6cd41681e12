import type { LandblockCollision } from '../../shared/assets/index.ts';
import { UNROTATED } from '../../shared/space/frame.ts';
import { landblockOf, outdoorPosition } from '../../shared/space/position.ts';
import { sampleGround } from '../../shared/terrain/surface.ts';
import { SPAWN } from '../../main/practice/world/content.ts';
import type { Practice } from '../support/practice.ts';
import { fromSpawn } from '../support/puppet-server.ts';

/** Out of sight of the town. */
const FAR_LANDBLOCK = landblockOf(SPAWN.cell) + 3;

/** The spot in a landblock that is furthest from anything solid, among those that are level. */
function clearing(land: LandblockCollision) {
  const steps = Array.from({ length: 17 }, (_, index) => 32 + index * 8);
  const room = (x: number, y: number) =>
    Math.min(
      ...land.solids.map(({ frame: { origin } }) => Math.hypot(origin[0] - x, origin[1] - y)),
    );
  return steps
    .flatMap((x) => steps.map((y) => ({ x, y, roomM: room(x, y) })))
    .filter(({ x, y }) => sampleGround(land, x, y).normal[2] > 0.98)
    .sort((a, b) => b.roomM - a.roomM)[0];
}

/** Places to teleport to, with a spot at each for the first and the second player. */
export function landmarks(practice: Practice) {
  const outcome = practice.load({ kind: 'collision', landblock: FAR_LANDBLOCK });
  const land = (outcome.ok && outcome.asset) as LandblockCollision;
  const { x, y } = clearing(land);
  return {
    town: (index: number) => fromSpawn([index * 2 - 1, 10, 0]),
    farMeadow(index: number) {
      const origin = [x + index * 2, y, sampleGround(land, x + index * 2, y).heightM] as const;
      return outdoorPosition(FAR_LANDBLOCK, { origin, rotation: UNROTATED });
    },
  };
}
