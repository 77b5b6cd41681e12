// Each request to move a thing, and the message that shows it was granted. Part of a stack goes
// by another request than the whole.

import type { ServerMessage } from '../../protocol/index.ts';
import type { Request } from './requests.ts';
import { countOf, labelOf, type Thing } from './thing.ts';

function about(guid: number, ...names: readonly ServerMessage['name'][]): Request['isAnswer'] {
  return ({ name, fields }) => names.includes(name) && 'guid' in fields && fields.guid === guid;
}

function asking(thing: Thing, amount: number, done: string) {
  const refusal = `The ${labelOf(thing, amount)} could not be ${done}.`;
  return { guid: thing.guid, refusal };
}

export function toPut(thing: Thing, amount: number, container: number, slot: number): Request {
  const { guid } = thing;
  const fields = { guid, container, slot };
  return amount < countOf(thing)
    ? {
        ...asking(thing, amount, 'split off'),
        message: { name: 'StackableSplitToContainer', fields: { ...fields, amount } },
        isAnswer: about(guid, 'SetStackSize'),
      }
    : {
        ...asking(thing, amount, 'moved'),
        message: { name: 'PutItemInContainer', fields },
        isAnswer: about(guid, 'InventoryPutObjInContainer'),
      };
}

export function toMerge(thing: Thing, amount: number, { guid: target }: Thing): Request {
  return {
    ...asking(thing, amount, 'added to that stack'),
    message: { name: 'StackableMerge', fields: { guid: thing.guid, target, amount } },
    isAnswer: about(target, 'SetStackSize'),
  };
}

export function toWield(thing: Thing, amount: number, location: number): Request {
  const fields = { guid: thing.guid, location };
  return {
    ...asking(thing, amount, 'equipped'),
    message:
      amount < countOf(thing)
        ? { name: 'StackableSplitToWield', fields: { ...fields, amount } }
        : { name: 'GetAndWieldItem', fields },
    isAnswer: ({ name }) => name === 'WieldObject',
  };
}

export function toDrop(thing: Thing, amount: number): Request {
  const { guid } = thing;
  const part = amount < countOf(thing);
  return {
    ...asking(thing, amount, 'dropped'),
    message: part
      ? { name: 'StackableSplitTo3D', fields: { guid, amount } }
      : { name: 'DropItem', fields: { guid } },
    isAnswer: about(guid, part ? 'SetStackSize' : 'InventoryPutObjectIn3D'),
  };
}

/** Townsfolk often take just one of a stack, however many are offered. */
export function toGive(thing: Thing, amount: number, receiver: Thing): Request {
  const { guid } = thing;
  return {
    ...asking(thing, amount, `given to ${receiver.weenie.name}`),
    message: { name: 'GiveObjectRequest', fields: { guid, target: receiver.guid, amount } },
    isAnswer: about(guid, 'SetStackSize', 'InventoryPutObjInContainer', 'InventoryRemoveObject'),
  };
}
