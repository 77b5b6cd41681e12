// All that ties an entity to where it was, undone before it is teleported.

import type { Entity } from './entity.ts';
import type { Realm } from './realm.ts';

type Action = (entity: Entity, realm: Realm) => void;

/** In retail's order. */
const ACTIONS: Readonly<Record<string, Action>> = {
  'cancel-move-to': ({ mover }) => mover.cancelPursuit(),
  unstick: ({ mover }) => mover.unstick(),
  'stop-interpolating': ({ waypoints }) => waypoints.clear(),
  unleash: (entity) => (entity.leash = undefined),
  'tell-watchers': ({ guid, placed }, { entities }) => {
    // One that is only now arriving has left nobody behind.
    if (placed) for (const { mover } of entities.pursuits.to(guid)) mover.lose(guid);
  },
  'end-collisions': (entity) => (entity.touching = []),
};

export function runTeleportHook(entity: Entity, realm: Realm): void {
  for (const [action, run] of Object.entries(ACTIONS)) {
    run(entity, realm);
    realm.chronicle.trace.at('teleport-hook', entity.guid)?.({ action });
  }
}
