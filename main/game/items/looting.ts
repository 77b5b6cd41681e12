// Chests, corpses and packs on the ground. The server opens one at a time, and the client says when
// the player has walked away from it.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { nearest } from '../nearby.ts';
import type { Parts } from './parts.ts';
import { watchReach } from './reach.ts';
import type { Job } from './requests.ts';
import { hasFlag, isContainer, labelOf, nameOf, type Thing } from './thing.ts';

/** How far /loot looks for a corpse. */
const NEARBY_M = 25;

export class Looting implements Faculty {
  readonly verbs: readonly Verb[] = [
    {
      names: ['loot'],
      takes: '[NAME]',
      does: 'Takes everything from a container: the open one, or else the nearest corpse.',
      run: (name) => this.#lootNamed(name),
    },
    { names: ['shut'], does: 'Closes the open container.', run: () => this.#shut() },
  ];
  readonly #context: Context;
  readonly #parts: Parts;
  #isLeft: (() => boolean) | undefined;

  constructor(context: Context, parts: Parts) {
    this.#context = context;
    this.#parts = parts;
  }

  receive({ name, fields }: ServerMessage): boolean {
    const { inventory, things } = this.#parts;
    if (name === 'CloseGroundContainer') {
      if (fields.guid === inventory.opened?.guid) inventory.open(undefined);
      return true;
    }
    const entity = name === 'ViewContents' && this.#context.world.entities.get(fields.guid);
    // A pack that has just been picked up is listed too, perhaps before it has left the ground.
    if (!entity || entity.weenie.container || things.standingOf(entity) !== 'about') return false;
    this.#isLeft = watchReach(entity, this.#context.world);
    inventory.open(entity);
    return true;
  }

  command({ name }: PlayerCommand): void {
    const { opened } = this.#parts.inventory;
    if (name === 'close-container') this.#close();
    else if (name === 'loot-all' && opened) this.#loot(opened);
  }

  tick(): void {
    if (!this.#parts.inventory.opened) return;
    if (this.#isLeft?.() || this.#context.world.transit.state === 'tunnel') this.#close();
  }

  #close(): void {
    const { inventory } = this.#parts;
    if (!inventory.opened) return;
    this.#context.ask({ name: 'NoLongerViewingContents', fields: { guid: inventory.opened.guid } });
    inventory.open(undefined);
  }

  #shut(): void {
    if (this.#parts.inventory.opened) this.#close();
    else this.#context.complain('You have no container open.');
  }

  #lootNamed(name: string): void {
    const { inventory, things } = this.#parts;
    const corpses = () =>
      nearest(
        this.#context.world,
        ({ entity, distanceM }) =>
          distanceM < NEARBY_M &&
          hasFlag(entity, 'corpse') &&
          things.standingOf(entity) === 'about',
      );
    const container = name ? things.find(name, ['about']) : (inventory.opened ?? corpses()[0]);
    if (container && isContainer(container)) this.#loot(container);
    else this.#context.complain(`There is nothing ${name ? `called ${name} ` : ''}to loot here.`);
  }

  #loot(container: Thing): void {
    this.#parts.requests.add(container.guid, this.#looting(container));
  }

  /** A refusal of one thing does not stop the rest. */
  *#looting(container: Thing): Job {
    const { inventory, moves, using } = this.#parts;
    const isOpen = () => inventory.opened?.guid === container.guid;
    if (!isOpen()) {
      using.activate(container);
      yield () => using.busy && !isOpen();
    }
    yield () => inventory.awaitsContents;
    const [contents] = inventory.storedPacks;
    if (!contents || !isOpen()) return undefined;
    const { items, packs } = contents;

    const [taken, left]: [string[], string[]] = [[], []];
    for (const thing of [...packs, ...items]) {
      if (!inventory.stores(thing.guid)) continue;
      const [label, request] = [labelOf(thing), moves.requestToTake(thing)];
      const outcome = request && (yield request);
      if (outcome === 'abandoned') break;
      if (outcome !== 'refused') (request ? taken : left).push(label);
    }
    const empty = items.length + packs.length === 0;
    if (empty || taken.length > 0) {
      const text = empty ? `The ${nameOf(container)} is empty.` : `You take ${taken.join(', ')}.`;
      this.#context.say({ channel: 'system', text });
    }
    return left.length > 0 ? `You have no room for ${left.join(', ')}.` : undefined;
  }
}
