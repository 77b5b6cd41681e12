// Arrows and bolts. A server sends each one's start and its end, and the flight is ours.

import { expect } from 'vitest';
import { GEAR, RANGE } from '../../main/practice/world/content.ts';
import { flightsOf } from '../support/flights.ts';
import { freshName } from '../support/live-player.ts';
import { LONG, step, useParty, type Venue } from './party.ts';

const HITS = LONG ? 20 : 2;
const LANES = [
  [GEAR.arrow.name, RANGE.archer.target],
  [GEAR.bolt.name, RANGE.caster.target],
] as const;

export function shots(venue: Venue) {
  const { join, endCleanly } = useParty(venue);

  step(
    `${HITS} arrows and ${HITS} bolts fly from their shooters to the targets`,
    async () => {
      const watcher = await join(freshName('Ran'));
      for (const [name, target] of LANES) {
        // A stall or a resend brings a shot's start and end together, so not every shot gets there.
        for (let waits = 0; ; waits++) {
          const flights = flightsOf(watcher, watcher.traffic(), name, target);
          for (const { offPathM } of flights) expect(offPathM).toBeLessThan(0.3);
          const hits = flights.filter(({ missM }) => missM < 2).length;
          const tally = `${hits} of ${flights.length} of ${name} reached the target`;
          if (hits >= HITS && LONG) console.log(tally);
          if (hits >= HITS) break;
          expect(waits, tally).toBeLessThan(20 + HITS * 3);
          await watcher.type('/wait 5');
        }
      }
    },
    900_000,
  );

  endCleanly();
}
