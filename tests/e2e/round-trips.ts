// Round trips from the dungeon to the towns, and a count of what the client holds afterwards.

import { PLACES, SPAWN } from '../../main/practice/world/content.ts';
import type { Position } from '../../shared/space/position.ts';
import type { View } from './view.ts';

export const DESTINATIONS = [SPAWN, PLACES.sandTown, PLACES.snowTown];
/** Drawing in software costs by the pixel, and nothing that is counted depends on them. */
export const TRIP_VIEWPORT = { width: 320, height: 240 };

/** People come and go in every town, so the trips end at `quiet`, where counts can be compared. */
export async function makeRoundTrips(view: View, count: number, quiet: Position) {
  await view.teleport(PLACES.hub);
  for (let trip = 0; trip < count; trip++) {
    await view.teleport(DESTINATIONS[trip % DESTINATIONS.length]);
    await view.teleport(PLACES.hub);
  }
  await view.teleport(quiet);
}

/** One of the open debug panel's figures. */
export async function debugFigure(view: View, label: string) {
  const term = view.page.getByRole('region', { name: 'Debug' }).getByText(label, { exact: true });
  return Number.parseFloat((await term.locator('+ dd').textContent()).replaceAll(',', ''));
}

/** On the window and all that is in it. Each sound that is playing has one too, and is left out. */
async function countListeners({ page }: View) {
  const inspector = await page.context().newCDPSession(page);
  let count = 0;
  for (const expression of ['window', 'document']) {
    const { objectId } = (await inspector.send('Runtime.evaluate', { expression })).result;
    const found = await inspector.send('DOMDebugger.getEventListeners', { objectId, depth: -1 });
    count += found.listeners.length;
  }
  await inspector.detach();
  return count;
}

/** Main's counts come from the debug panel, which is opened for the purpose. */
export async function census(view: View) {
  await view.page.keyboard.press('F2');
  const landblocks = await debugFigure(view, 'Landblocks');
  const known = await debugFigure(view, 'Entities');
  const pending = await debugFigure(view, 'Pending');
  await view.page.keyboard.press('F2');
  await view.afterFrames(1);

  const { landblocksShown, entities, meshes, textures, pendingLoads } = await view.stats();
  return {
    landblocks,
    entities: known,
    pending: pending + pendingLoads,
    landblocksShown,
    figures: entities.length,
    meshes,
    textures,
    listeners: await countListeners(view),
  };
}
