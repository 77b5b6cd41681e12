// The two bars of shortcuts, which the server keeps with the character.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { SHORTCUT_COUNT, type ItemView } from '../../../shared/ipc/views/items.ts';
import type { ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import type { Parts } from './parts.ts';
import { labelOf, type Thing } from './thing.ts';

const SLOTS = Array.from({ length: SHORTCUT_COUNT }, (_, slot) => slot);

export class Shortcuts implements Faculty {
  readonly verbs: readonly Verb[] = [
    {
      names: ['shortcut'],
      takes: 'NUMBER [NAME|none]',
      does: 'Uses a shortcut, or sets or clears it.',
      run: (rest) => this.#typed(rest),
    },
    { names: ['shortcuts'], does: 'Lists your shortcuts.', run: () => this.#list() },
  ];
  readonly #context: Context;
  readonly #parts: Parts;
  /** By slot. One for something that has gone shows again if that comes back, as from a corpse. */
  readonly #guids = new Map<number, number>();
  readonly #view = new Cached(() =>
    SLOTS.map((slot) => {
      const thing = this.#at(slot);
      return thing ? this.#parts.things.viewOf(thing) : null;
    }),
  );

  constructor(context: Context, parts: Parts) {
    this.#context = context;
    this.#parts = parts;
    parts.inventory.onChange(() => this.#view.expire());
  }

  get view(): readonly (ItemView | null)[] {
    return this.#view.value;
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name !== 'PlayerDescription') return false;
    this.#guids.clear();
    for (const { slot, guid } of fields.options.shortcuts ?? []) this.#guids.set(slot, guid);
    this.#view.expire();
    return true;
  }

  command(command: PlayerCommand): void {
    const { things, selector } = this.#parts;
    if (command.name === 'use-shortcut') this.#use(command.slot);
    else if (command.name === 'remove-shortcut') this.#keep(command.slot, undefined);
    else if (command.name === 'set-shortcut') {
      const { guid, slot } = command;
      this.#set(guid === undefined ? selector.thing : things.get(guid), slot);
    }
  }

  #at(slot: number): Thing | undefined {
    const guid = this.#guids.get(slot) ?? 0;
    return this.#parts.inventory.owns(guid) ? this.#parts.things.get(guid) : undefined;
  }

  /** While aiming at something else, a shortcut is a way to point at its thing. */
  #use(slot: number): void {
    const { selector, using } = this.#parts;
    const thing = this.#at(slot);
    if (!thing) return;
    const { guid } = thing;
    if (using.view && using.view.item.guid !== guid) selector.command({ name: 'select', guid });
    else using.command({ name: 'use', guid });
  }

  /** A thing has one shortcut. What it displaces takes its old slot, or else the first free one. */
  #set(thing: Thing | undefined, wanted: number | undefined): void {
    if (!thing || !this.#parts.inventory.owns(thing.guid)) {
      return this.#context.complain('A shortcut is to something that you carry.');
    }
    const from = SLOTS.find((slot) => this.#guids.get(slot) === thing.guid);
    const free = SLOTS.find((slot) => !this.#at(slot));
    const slot = wanted ?? from ?? free;
    if (slot === undefined) return this.#context.complain('Every shortcut is taken.');
    if (slot === from) return;
    const displaced = this.#at(slot);
    const spare = from ?? (displaced && free);
    this.#keep(slot, thing.guid);
    if (spare !== undefined) this.#keep(spare, displaced?.guid);
  }

  /** The server does not answer. */
  #keep(slot: number, guid: number | undefined): void {
    if (this.#guids.delete(slot)) this.#context.ask({ name: 'RemoveShortCut', fields: { slot } });
    if (guid !== undefined) {
      this.#guids.set(slot, guid);
      this.#context.ask({ name: 'AddShortCut', fields: { slot, guid, spell: 0, layer: 0 } });
    }
    this.#view.expire();
  }

  #typed(rest: string): void {
    const context = this.#context;
    const [, number, name] = /^(\d+)(?:\s+(.+))?$/.exec(rest) ?? [];
    const slot = Number(number) - 1;
    if (!SLOTS.includes(slot)) {
      return context.complain(`/shortcut takes a number from 1 to ${SHORTCUT_COUNT}.`);
    }
    if (name?.toLowerCase() === 'none') this.#keep(slot, undefined);
    else if (name) this.#set(this.#parts.things.find(name, ['packed', 'worn']), slot);
    else if (this.#at(slot)) this.#use(slot);
    else context.complain(`Shortcut ${slot + 1} is empty.`);
  }

  #list(): void {
    const lines = SLOTS.flatMap((slot) => {
      const thing = this.#at(slot);
      return thing ? `${slot + 1}: ${labelOf(thing)}` : [];
    });
    this.#context.say({ channel: 'system', text: lines.join('\n') || 'You have no shortcuts.' });
  }
}
