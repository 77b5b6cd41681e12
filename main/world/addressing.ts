// Finds the entity that a message is for, and accounts for each message that is not acted on.

import { hex } from '../../shared/hex.ts';
import type { ServerMessage } from '../protocol/index.ts';
import type { Chronicle } from './chronicle.ts';
import type { EarlyMessages } from './early-messages.ts';
import type { Entities } from './entities.ts';
import type { Entity } from './entity.ts';
import { describeStaleness, isNewer, type Staleness } from './stamps.ts';

export class Addressing {
  readonly #early: EarlyMessages;
  readonly #entities: Entities;
  readonly #chronicle: Chronicle;

  constructor(entities: Entities, chronicle: Chronicle, early: EarlyMessages) {
    this.#early = early;
    this.#entities = entities;
    this.#chronicle = chronicle;
  }

  /** The entity that a message is for. One for an object or instance yet to come is kept. */
  subjectOf(message: ServerMessage, guid: number, instance?: number): Entity | undefined {
    const entity = this.#entities.get(guid);
    if (entity && !isNewer(instance ?? entity.stamps.instance, entity.stamps.instance)) {
      entity.heardMs = this.#chronicle.nowMs;
      return entity;
    }
    this.#early.keep(guid, message, this.#chronicle.nowMs);
    this.traceDrop(guid, message, 'it is kept until the create');
    return undefined;
  }

  drop(entity: Entity, message: ServerMessage, staleness: Staleness): void {
    const reason = describeStaleness(staleness);
    this.#chronicle.note(entity, 'dropped', `${message.name} was dropped: ${reason}`);
    this.traceDrop(entity.guid, message, reason);
  }

  traceDrop(guid: number, { name, fields }: ServerMessage, reason: string): void {
    const { trace } = this.#chronicle;
    if (name === 'SetState') {
      const held = this.#entities.get(guid)?.state;
      const previous = held === undefined ? undefined : hex(held);
      const bits = { previous, requested: hex(fields.state), final: previous };
      trace.at('vis-state', guid)?.({ source: name, ...bits, dropped: reason });
    } else {
      trace.at('dropped', guid)?.({ message: name, reason });
    }
  }
}
