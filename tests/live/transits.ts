// Every way into and out of portal space.

import { expect } from 'vitest';
import {
  LIFESTONE,
  LIFESTONES,
  PLACES,
  PORTALS,
  SPAWN,
} from '../../main/practice/world/content.ts';
import type { TransitCause } from '../../shared/ipc/transit.ts';
import { headingOfVector } from '../../shared/space/frame.ts';
import { displacement } from '../../shared/space/position.ts';
import { freshName, type LivePlayer } from '../support/live-player.ts';
import { handshakes, step, useParty, type Venue } from './party.ts';

const ARRIVING = ['tunnel', 'tunnel-continue', 'tunnel-fade-out', 'world-fade-in', 'off'];
/** ACE refuses a portal for 3.5 s after the last. */
const COOL_DOWN = '/wait 4';

/** Runs `depart`, and checks the one transit that follows, in the client and on the wire. */
async function travel(player: LivePlayer, cause: TransitCause, depart: () => unknown) {
  const [passagesBefore, messagesBefore] = [player.passages.length, player.traffic().length];
  await depart();
  await player.until(() => player.passages.length > passagesBefore && player.session.client.idle);
  await player.until(() => player.positionOf());
  expect(player.passages.slice(passagesBefore)).toEqual(
    ARRIVING.map((state) => `${cause} ${state}`),
  );
  expect(handshakes(player.traffic().slice(messagesBefore))).toMatch(/^>+<$/);
}

export function portals(venue: Venue) {
  const { players, join, endCleanly } = useParty(venue);
  const [toHub] = PORTALS;
  const toSand = PORTALS.find(({ destination }) => destination === PLACES.sandTown);

  step('one walks into a portal, and is seen to go and to arrive', async () => {
    const [walker, left, met] = [
      await join(freshName('Por')),
      await join(freshName('Lef')),
      await join(freshName('Met')),
    ];
    await met.teleport(toHub.destination);
    for (const player of [walker, left]) await player.teleport(PLACES.portalGreen);
    await left.sees(walker);
    const headingDeg = headingOfVector(displacement(walker.positionOf(), toHub.position));
    await walker.type(`/face ${headingDeg.toFixed(1)}`);
    walker.prefer({ quickPortals: false });
    await travel(walker, 'portal', async () => {
      walker.steer({ forward: 1, walk: true });
      await walker.until(() => walker.views.passage);
      walker.steer();
    });
    expect(walker.isNear(toHub.destination)).toBe(true);
    await met.sees(walker);
    await left.until(() => !left.views.radar.blips.some(({ guid }) => guid === walker.guid));
    expect(left.isNear(toHub.position, walker.guid)).toBe(false);
  });

  step('one uses a portal from across the hub, and is walked into it', async () => {
    const [walker] = players;
    await walker.type(COOL_DOWN);
    await travel(walker, 'portal', () => walker.type(`/use ${toSand.name}`));
    expect(walker.isNear(toSand.destination)).toBe(true);
  });

  step('one logs out, and enters as a new character with nothing left over', async () => {
    const [player] = players;
    const [first, before] = [player.guid, player.passages.length];
    const portalAtHand = () =>
      player.named(toHub.name).find(({ guid }) => player.isNear(toSand.destination, guid, 30));
    await player.until(portalAtHand);
    const portal = portalAtHand();
    player.session.command({ name: 'log-out' });
    await player.until(() => player.views.screen.kind === 'characters');
    expect(player.passages.slice(before)).toEqual([
      'logout world-fade-out',
      'logout tunnel-fade-in',
      'logout tunnel',
    ]);
    expect(player.views).toMatchObject({ passage: null, radar: null, landblocks: [] });
    const character = freshName('Twin');
    await travel(player, 'login', () =>
      player.session.command({ name: 'create-character', character }),
    );
    expect(player.guid).not.toBe(first);
    expect(player.name).toContain(character);
    expect(player.isNear(SPAWN, player.guid, 4)).toBe(true);
    expect(player.shown.has(portal.guid)).toBe(false);
    expect(player.shown.has(first)).toBe(false);
  });

  endCleanly();
}

export function lifestones(venue: Venue) {
  const { players, join, endCleanly } = useParty(venue);
  const { beside } = LIFESTONES[1];

  step('one attunes to a lifestone, recalls to it and is seen there', async () => {
    const [player, watcher] = [await join(freshName('Lif')), await join(freshName('Wat'))];
    for (const each of players) await each.teleport(beside);
    await player.until(() =>
      player.named(LIFESTONE.name).some(({ guid }) => player.isNear(beside, guid, 4)),
    );
    await player.type(`/use ${LIFESTONE.name}`);
    await player.teleport(PLACES.hub);
    player.prefer({ quickPortals: false });
    await travel(player, 'portal', () => player.type('/lifestone'));
    expect(player.isNear(beside)).toBe(true);
    await watcher.sees(player);
  });

  step('one dies, is seen to leave a corpse, and wakes at the lifestone', async () => {
    const [player, watcher] = players;
    await player.type('/face 90', '/run 1');
    const fell = player.positionOf();
    await travel(player, 'death', () => player.type('/die'));
    expect(player.isNear(beside)).toBe(true);
    await watcher.until(() =>
      watcher.named(`Corpse of ${player.name}`).some(({ guid }) => watcher.isNear(fell, guid)),
    );
    await player.type('/face 90', '/run 0.5');
    expect(player.isNear(beside)).toBe(false);
    await watcher.sees(player);
  });

  endCleanly();
}
