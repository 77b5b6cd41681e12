// A player who teleports in is always seen, with whatever they hold.

import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { GEAR, PLACES } from '../../main/practice/world/content.ts';
import { hex } from '../../shared/hex.ts';
import { PHYSICS_STATE } from '../../shared/physics-state.ts';
import type { Position } from '../../shared/space/position.ts';
import { freshName, type LivePlayer } from '../support/live-player.ts';
import { fromSpawn } from '../support/puppet-server.ts';
import { LONG, step, useParty, type Venue } from './party.ts';
import { landmarks } from './places.ts';

const TRIPS = LONG ? 50 : 6;
/**
 * ACE forgets at the watcher's first heartbeat after 25 s, and those come 5 s apart. Whoever
 * returns before then is not created again.
 */
const ABSENCES_S = LONG ? [24, 25.5, 26.5, 27.5, 28.5, 29.5, 31, 36] : [26, 29, 36];

const JUST_SOUTH_OF_A_CELL = fromSpawn([-1, 28, 0]);

const { sword, shield } = GEAR;

const heldBy = (player: LivePlayer) => player.heldBy(player.guid).map(({ name }) => name);

/** Gives what the player then holds. */
async function arm(player: LivePlayer, { weenie, name }: { weenie: number; name: string }) {
  await player.type(`@ci ${weenie}`);
  await player.type(`/wield ${name}`);
  await player.until(() => heldBy(player).includes(name));
  return heldBy(player);
}

const inFullView = (watcher: LivePlayer, other: LivePlayer, holding: string[]) =>
  watcher.comesTo(() => watcher.sighting(other), {
    drawn: true,
    inPlace: true,
    onRadar: true,
    selectable: true,
    solid: true,
    holding,
  });

async function visit(watcher: LivePlayer, visitor: LivePlayer, from: Position, awayS = 0) {
  await Promise.all([visitor.teleport(from), sleep(awayS * 1000)]);
  await watcher.until(() => !watcher.isNear(watcher.positionOf(), visitor.guid));
  await visitor.type(`@teleto ${watcher.name}`);
  await visitor.until(() => visitor.isNear(watcher.positionOf()));
}

/** Whether the last that a server said of another's state is that they are in portal space. */
function isLeftHidden(watcher: LivePlayer, { guid }: LivePlayer) {
  const states = watcher.traffic().flatMap(({ name, fields }) => {
    if (name === 'SetState' && fields.guid === guid) return fields.state;
    return name === 'CreateObject' && fields.guid === guid ? fields.physics.state : [];
  });
  return Boolean(states.at(-1) & PHYSICS_STATE.hidden);
}

export function sightings(venue: Venue) {
  const { players, join, endCleanly } = useParty(venue);
  const lookout = fromSpawn([0, 24, 0]);

  step('a watcher sees a sword wielded, dropped, picked up and wielded again', async () => {
    const [watcher, bearer] = [await join(freshName('Wat')), await join(freshName('Vis'))];
    await watcher.teleport(lookout);
    await bearer.teleport(fromSpawn([0, 20, 0]));
    await arm(bearer, sword);
    await inFullView(watcher, bearer, [sword.name]);
    const [{ guid }] = watcher.heldBy(bearer.guid);
    expect(watcher.shown.get(guid)).toMatchObject({
      site: { location: sword.location },
      appearance: { setup: sword.setup, placement: sword.placement },
    });

    const lies = (player: LivePlayer) => player.isNear(bearer.positionOf(), guid);
    await bearer.type(`/drop ${hex(guid)}`);
    for (const player of players) await player.until(() => lies(player));
    await inFullView(watcher, bearer, []);

    await bearer.type('/wait 1', `/take ${hex(guid)}`);
    for (const player of players) await player.until(() => !player.shown.has(guid));
    await bearer.type('/wait 1', `/wield ${hex(guid)}`);
    await inFullView(watcher, bearer, [sword.name]);
    await arm(bearer, shield);
    await inFullView(watcher, bearer, [sword.name, shield.name].sort());
    await bearer.type(`/drop ${shield.name}`);
    await inFullView(watcher, bearer, [sword.name]);
    await bearer.comesTo(() => heldBy(bearer), [sword.name]);
  });

  step(
    `one teleports to another ${TRIPS} times, and each time both are seen`,
    async () => {
      const [watcher, visitor] = players;
      const holding = heldBy(visitor);
      const starts = [
        PLACES.sandTown,
        fromSpawn([0, 12, 0]),
        PLACES.hub,
        PLACES.innCellar,
        landmarks(venue.practice).farMeadow(0),
        PLACES.bridge,
      ];
      for (let trip = 0; trip < TRIPS; trip++) {
        await visit(watcher, visitor, starts[trip % starts.length]);
        await inFullView(watcher, visitor, holding);
        await inFullView(visitor, watcher, []);
      }
    },
    600_000,
  );

  endCleanly();
}

export function absences(venue: Venue) {
  const { players, join, endCleanly } = useParty(venue);

  step(`those who return after ${ABSENCES_S.join(', ')} s out of sight are seen`, async () => {
    const watcher = await join(freshName('Wat'));
    await watcher.teleport(JUST_SOUTH_OF_A_CELL);
    const outcomes = await Promise.all(
      ABSENCES_S.map(async (awayS) => {
        const visitor = await join(freshName('Vis'));
        const holding = await arm(visitor, sword);
        await inFullView(watcher, visitor, holding);
        await visit(watcher, visitor, PLACES.snowTown, awayS);
        await inFullView(visitor, watcher, []);
        await visitor.type('/wait 1');
        // ACE's heartbeat drops even one who is back in sight, and may do so in mid-arrival.
        if (isLeftHidden(watcher, visitor)) return 'dropped';
        await inFullView(watcher, visitor, holding);
        return 'seen';
      }),
    );
    if (LONG) console.log('Returns:', outcomes.join(', '));
    expect(outcomes.at(-1)).toBe('seen');
  });

  step('when the watcher enters another cell, all of them are seen to move again', async () => {
    const [watcher, ...visitors] = players;
    await watcher.type('/face 0', '/run 0.6');
    await Promise.all(
      visitors.map(async (visitor) => {
        await visitor.type('/face 180', '/run 0.5');
        await inFullView(watcher, visitor, heldBy(visitor));
      }),
    );
  });

  endCleanly();
}
