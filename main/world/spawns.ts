// Tells the spawn probe how each create turned out, once its model and cell have had their chance.

import { hex } from '../../shared/hex.ts';
import type { Animation } from './animation.ts';
import { GATES, presentationOf } from './presentation.ts';
import type { Realm } from './realm.ts';

export function traceSpawns(world: Realm & { readonly animation: Animation }): void {
  const { chronicle, entities, animation, solids } = world;
  for (const entity of chronicle.spawning) {
    const { guid, weenie, appearance, placed, parked } = entity;
    const alive = entities.get(guid) === entity;
    const loading = animation.awaits(entity) || (placed && solids.awaitsShapeOf(entity));
    if (alive && (parked ?? loading)) continue;
    chronicle.spawning.delete(entity);
    const { drawn, gate } = presentationOf(entity, entities);
    const failure = animation.models.failureOf(appearance.setup);
    const why = !alive ? 'it went before it was ready' : drawn ? failure : GATES[gate];
    chronicle.trace.at(
      'spawn',
      guid,
    )?.({
      name: weenie.name,
      wcid: weenie.wcid,
      setup: hex(appearance.setup),
      at: placed?.body.position,
      ok: why === undefined,
      why,
    });
  }
}
