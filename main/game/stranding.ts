import { hex } from '../../shared/hex.ts';
import { landblockOf } from '../../shared/space/position.ts';
import type { World } from '../world/world.ts';

function obstacleTo({ player, streaming, solids: { space } }: World): string | undefined {
  if (!player?.placed) return undefined;
  const { cell } = player.placed.body.position;
  const failure = streaming.failureOf(landblockOf(cell));
  if (failure !== undefined) return `this land did not load from your DATs: ${failure}`;
  if (!space.holds(cell)) return `your DATs have no cell ${hex(cell)}`;
  if (!player.placed.settled) return `this spot is outside your DATs' cell ${hex(cell)}`;
  return space.isOpenSea(cell) ? 'this is open sea' : undefined;
}

/** Why a player who has just arrived can't walk, and the way out. */
export function strandingOf(world: World): string | undefined {
  const obstacle = obstacleTo(world);
  return obstacle && `You can't walk here, since ${obstacle}. Type /lifestone to go home.`;
}
