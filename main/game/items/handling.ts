// Taking, wielding and dropping a thing by its name.

import type { ClientMessage } from '../../protocol/index.ts';
import type { Entity } from '../../world/entity.ts';
import type { World } from '../../world/world.ts';
import type { Context, Verb } from '../faculty.ts';
import { isCalled } from '../names.ts';
import { nearest } from '../nearby.ts';

type Handling = 'take' | 'wield' | 'drop';

/** Clothes and armour cover all of their places at once. Anything else takes one. */
const WORN_LOCATIONS = 0x7fff;

function locationFor({ weenie: { validLocations = 0 } }: Entity): number {
  return validLocations & WORN_LOCATIONS ? validLocations : validLocations & -validLocations;
}

/** The request for the server, or a sentence that says why there is none. */
function handle(verb: Handling, name: string, world: World): ClientMessage | string {
  const player = world.entities.playerGuid;
  const named = nearest(world, ({ entity }) => isCalled(entity, name));
  const packed = named.find(({ weenie }) => weenie.container === player);
  const wielded = named.find(({ weenie, holder }) => (holder?.guid ?? weenie.wielder) === player);
  const entity = {
    take: named.find(({ placed }) => placed) ?? wielded,
    wield: packed,
    drop: packed ?? wielded,
  }[verb];
  if (!entity) return `There is nothing called ${name} that you can ${verb}.`;
  const { guid } = entity;
  if (verb === 'drop') return { name: 'DropItem', fields: { guid } };
  return verb === 'take'
    ? { name: 'PutItemInContainer', fields: { guid, container: player, slot: 0 } }
    : { name: 'GetAndWieldItem', fields: { guid, location: locationFor(entity) } };
}

export function handlingVerbs(context: Context): Verb[] {
  const verb = (handling: Handling, does: string): Verb => ({
    names: [handling],
    takes: 'NAME',
    does,
    run(name) {
      const request = name
        ? handle(handling, name, context.world)
        : `/${handling} takes a name or a guid.`;
      if (typeof request === 'string') context.complain(request);
      else context.ask(request);
    },
  });
  return [
    verb('take', 'Picks a thing up.'),
    verb('wield', 'Wields or wears it.'),
    verb('drop', 'Drops it.'),
  ];
}
