// The server's world without a network. Every message still passes through its layout.

import { raiseLandmarks } from '../../../../main/practice/server/landmarks.ts';
import { Roster } from '../../../../main/practice/server/roster.ts';
import { Visit } from '../../../../main/practice/server/visit.ts';
import { Zone } from '../../../../main/practice/server/zone.ts';
import { SPAWN } from '../../../../main/practice/world/content.ts';
import { decodeServerMessage, encodeServerMessage } from '../../../../main/protocol/index.ts';
import { formatPosition } from '../../../../shared/space/coordinates.ts';

const TICK_MS = 50;

export class Stage {
  readonly zone = new Zone(() => {});
  readonly #roster = new Roster();
  nowMs = 0;

  constructor() {
    raiseLandmarks(this.zone);
  }

  /** A player who has arrived, and has not yet taken anything that they were sent. */
  join(name: string, position = SPAWN) {
    const { character } = this.#roster.create(this.#roster.accountFor(name, 'secret'), name);
    character.position = position;
    const inbox = [];
    const visit = new Visit(character, this.zone, (message) => {
      const { bytes } = encodeServerMessage(message, { guid: 0, nextSequence: () => 0 });
      inbox.push({ ...decodeServerMessage(bytes).message, atS: this.nowMs / 1000 });
    });
    const send = (name, fields = {}) => visit.receive({ name, fields });
    send('LoginComplete');
    return {
      visit,
      actor: visit.actor,
      guid: character.guid,
      send,
      say: (text: string) => send('Talk', { text }),
      step: (position) => send('AutonomousPosition', { position, grounded: true }),
      teleport(position) {
        send('Talk', { text: `@teleloc ${formatPosition(position)}` });
        send('LoginComplete');
      },
      /** What has been sent since the last call. */
      take: () => inbox.splice(0),
    };
  }

  wait(seconds: number) {
    for (let ticks = Math.round((seconds * 1000) / TICK_MS); ticks > 0; ticks--) {
      this.zone.tick((this.nowMs += TICK_MS));
    }
  }
}

export const namesOf = (messages) => messages.map(({ name }) => name);

export const about = (guid: number, messages) =>
  messages.filter(({ fields }) => (fields.guid ?? fields.child) === guid);

export const created = (messages) =>
  messages.flatMap(({ name, fields }) => (name === 'CreateObject' ? fields : []));

export const createdNames = (messages) => created(messages).map(({ weenie }) => weenie.name);
