// The page's commands that move things.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Context, Faculty } from '../faculty.ts';
import type { Parts } from './parts.ts';
import { isContainer, isCreature, nameOf, type Thing } from './thing.ts';

export function handling(context: Context, parts: Parts): Faculty {
  const { inventory, things, selector, moves, using } = parts;

  /** It was let go over the scene. */
  function release(thing: Thing, onto: Thing | undefined): void {
    const isSelf = onto?.guid === context.world.entities.playerGuid;
    if (onto && isCreature(onto) && !isSelf) return using.give(thing, onto);
    if (onto && (thing.weenie.targetType ?? 0) & onto.weenie.itemType && !isSelf) {
      return using.useOn(thing, onto);
    }
    const amount = selector.takeAmount(thing);
    if (isSelf && !inventory.owns(thing.guid)) moves.take(thing, amount);
    else if (!onto || !isContainer(onto)) moves.drop(thing, amount);
    else if (onto === inventory.opened) moves.put(thing, onto.guid, undefined, amount);
    else context.complain(`You must first open the ${nameOf(onto)}.`);
  }

  function actOn(thing: Thing, command: PlayerCommand): void {
    const other = (guid: number | undefined) => (guid === undefined ? undefined : things.get(guid));
    switch (command.name) {
      case 'pick-up':
        return moves.take(thing, selector.takeAmount(thing));
      case 'move-item':
        return moves.put(thing, command.container, command.slot, selector.takeAmount(thing));
      case 'wield':
        return moves.wield(thing, command.place, selector.takeAmount(thing));
      case 'split':
        return moves.split(thing, command.amount);
      case 'drop':
        return release(thing, other(command.onto));
      case 'give':
        return using.give(thing, other(command.target));
      default:
    }
  }

  return {
    command(command) {
      const guid = 'guid' in command ? command.guid : undefined;
      const thing = typeof guid === 'number' ? things.get(guid) : undefined;
      const subject = command.name === 'pick-up' && guid === undefined ? selector.thing : thing;
      if (subject) actOn(subject, command);
    },
  };
}
