// What the client remembers, against ACE's own lists. `@knownobjs` and `@visibleobjs` print on ACE's console.

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { GEAR, PLACES } from '../../main/practice/world/content.ts';
import { hex } from '../../shared/hex.ts';
import { headingOfVector } from '../../shared/space/frame.ts';
import { freshName, type LivePlayer } from '../support/live-player.ts';
import { step, useParty, type Venue } from './party.ts';

const CHAMBERS_APART_M = 32;
/** Out by the north door, and round the eight chambers that ring the hub. East, then north. */
const RING = [
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
];
/** Laps of different lengths bring things back into sight on both sides of ACE's 25 s. */
const PAUSES_S = [0, 0, 1, 3];
/** ACE forgets 25 to 30 s after losing sight, and hears of our steps up to a second late. */
const LONGEST_LAG_S = 6;
const PLAYER_GUIDS = 5;

/** Less players, who come and go between the list and our reading it. */
async function listed(player: LivePlayer, consolePath: string, kind: 'Known' | 'Visible') {
  await player.type(`@${kind.toLowerCase()}objs`);
  const log = readFileSync(consolePath, 'utf8');
  const list = log.slice(log.lastIndexOf(`${kind} objects to ${player.name}:`));
  const count = Number(/: (\d+)/.exec(list)[1]);
  return [...list.matchAll(/^[^:\n]* \((\w{8})\)\r?$/gm)]
    .slice(0, count)
    .map(([, digits]) => parseInt(digits, 16))
    .filter((guid) => guid >>> 28 !== PLAYER_GUIDS);
}

export function memory(venue: Venue, consolePath: string) {
  const { join, endCleanly } = useParty(venue);

  step(
    'walking the dungeon, we never forget what ACE thinks we know',
    async () => {
      const player = await join(freshName('Mem'));
      await player.teleport(PLACES.hub);
      await player.type('/wait 2');
      const { entities } = player.session.client.world;
      const lastKnownMs = new Map<number, number>();
      const tally = { comparisons: 0, forgotten: 0, longestLagS: 0 };

      // What lies on the floor rots after five minutes, perhaps just after it was listed.
      const wasDeleted = (guid: number) =>
        player
          .traffic()
          .some(({ name, fields }) => name === 'DeleteObject' && fields.guid === guid);

      const compare = async () => {
        const known = await listed(player, consolePath, 'Known');
        const lost = known.filter((guid) => !entities.get(guid) && !wasDeleted(guid));
        expect(lost.map((guid) => hex(guid))).toEqual([]);
        const visible = await listed(player, consolePath, 'Visible');
        await player.comesTo(
          () => visible.filter((guid) => !player.shown.has(guid) && !wasDeleted(guid)),
          [],
        );
        for (const guid of known) lastKnownMs.set(guid, performance.now());
        for (const [guid, sinceMs] of lastKnownMs) {
          if (player.shown.has(guid)) {
            tally.longestLagS = Math.max(tally.longestLagS, (performance.now() - sinceMs) / 1000);
          } else if (!known.includes(guid)) {
            lastKnownMs.delete(guid);
            tally.forgotten++;
          }
        }
        tally.comparisons++;
      };

      const runTo = async ([east, north]: number[]) => {
        const way = () => {
          const [[hubX, hubY], [x, y]] = [PLACES.hub.origin, player.positionOf().origin];
          return [
            hubX + east * CHAMBERS_APART_M - x,
            hubY + north * CHAMBERS_APART_M - y,
            0,
          ] as const;
        };
        for (let stride = 0; Math.hypot(...way()) > 0.6; stride++) {
          expect(stride, `stuck on the way to ${east}, ${north}`).toBeLessThan(20);
          const seconds = Math.min(1, Math.hypot(...way()) / 9);
          await player.type(
            `/face ${headingOfVector(way()).toFixed(1)}`,
            `/run ${seconds.toFixed(2)}`,
          );
          await compare();
        }
      };

      for (const [lap, pauseS] of PAUSES_S.entries()) {
        for (const chamber of RING) {
          await runTo(chamber);
          if (lap === 0) await player.type(`@create ${GEAR.shield.weenie}`);
          for (let waitedS = 0; waitedS < pauseS; waitedS++)
            await player.type('/wait 1').then(compare);
        }
      }
      console.log('@knownobjs:', tally);
      expect(tally.forgotten).toBeGreaterThan(RING.length);
      expect(tally.longestLagS).toBeLessThan(LONGEST_LAG_S);
    },
    900_000,
  );

  endCleanly();
}
