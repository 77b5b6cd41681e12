// Entering, moving, talking and leaving, each as another player sees it.

import { expect } from 'vitest';
import { isIndoors, landblockOf } from '../../shared/space/position.ts';
import { PERSON, PLACES, SPAWN } from '../../main/practice/world/content.ts';
import { metresBetween } from '../support/distance.ts';
import { commandsIn } from '../support/motion-tables.ts';
import { freshName } from '../support/live-player.ts';
import { step, useParty, type Venue } from './party.ts';
import { landmarks } from './places.ts';

const SOAK_MINUTES = Number(process.env.ACDREAM_LIVE_SOAK_MINUTES ?? 0);

/** A server has one inn door, so only one of the suites that run together `mayUseDoors`. */
export function basics(venue: Venue, mayUseDoors = false) {
  const { practice } = venue;
  const names = [freshName('Ann'), freshName('Bob')];
  const { players, join, endCleanly } = useParty(venue);
  const pairs = () => [players, players.toReversed()];

  step('two new accounts each make a character, enter the world and see the other', async () => {
    for (const name of names) await join(name);
    for (const [player, other] of pairs()) {
      expect(metresBetween(player.positionOf(), SPAWN)).toBeLessThan(4);
      await player.sees(other);
    }
    expect(players[0].shown.get(players[1].guid).name).toContain(names[1]);
  });

  step('each runs across a landblock seam, and is seen to', async () => {
    await Promise.all(players.map((player) => player.type('/face 180', '/run 4')));
    for (const [player, other] of pairs()) {
      expect(landblockOf(player.positionOf().cell)).toBe(landblockOf(SPAWN.cell) - 1);
      await other.sees(player);
      expect(other.trailOf(player.guid).length).toBeGreaterThan(20);
    }
  });

  step('each jumps, and is seen in the air', async () => {
    for (const [player, other] of pairs()) {
      const floorM = player.positionOf().origin[2];
      const before = other.trailOf(player.guid).length;
      const seenAloft = () =>
        other
          .trailOf(player.guid)
          .slice(before)
          .some(({ origin }) => origin[2] > floorM + 0.25);
      await Promise.all([player.type('/jump'), other.until(seenAloft)]);
      expect(player.positionOf().origin[2]).toBeCloseTo(floorM, 1);
      await other.sees(player);
    }
  });

  step('each sits, waves and stands, and is seen to', async () => {
    const { asset } = practice.load({ kind: 'motion', table: PERSON.motionTable }) as never;
    const shows = { sit: 'sitting', wave: 'wave', stand: 'ready' } as const;
    for (const [player, other] of pairs()) {
      for (const [gesture, command] of Object.entries(shows)) {
        player.session.command({ name: 'gesture', gesture } as never);
        await other.until(() =>
          commandsIn(other.shown.get(player.guid).playback, asset).includes(command),
        );
      }
    }
    for (const player of players) await player.type('/run 0');
  });

  step('speech, emotes and tells arrive with their accents', async () => {
    const words = `Déjà vu, naïve Søren: 5 € <b>${names[0]}</b>`;
    for (const [player, other] of pairs()) {
      const [name, otherName] = [player, other].map(({ views }) => views.whereabouts.name);
      await player.type(words, ':bows à la mode', `/tell ${otherName}, señor`);
      await player.until(() => player.chat.includes(`You say, "${words}"`));
      await other.until(() => other.chat.includes(`${name} tells you, "señor"`));
      expect(other.chat).toContain(`${name} says, "${words}"`);
      expect(other.chat).toContain(`${name} bows à la mode`);
    }
  });

  step('each teleports far away, and they meet there', async () => {
    for (const [index, player] of players.entries()) {
      await player.teleport(landmarks(practice).farMeadow(index));
    }
    for (const [player, other] of pairs()) await player.sees(other);
  });

  step('they meet in the dungeon and in a far town, and walk there', async () => {
    for (const place of [PLACES.hub, PLACES.sandTown]) {
      for (const [index, player] of players.entries()) {
        await player.teleport(place);
        await player.type(`/face ${index * 90}`, '/run 0.5');
        expect(metresBetween(player.positionOf(), place)).toBeGreaterThan(2);
        expect(player.views.landblocks.length === 1).toBe(place === PLACES.hub);
      }
      for (const [player, other] of pairs()) await player.sees(other);
    }
  });

  if (mayUseDoors) {
    step('a shut door stops one, who opens it and is seen to go in', async () => {
      const [ann, bob] = players;
      for (const player of players) await player.teleport(PLACES.innDoor);
      await ann.until(() => [...ann.shown.values()].some(({ name }) => name === 'Inn Door'));
      await ann.type('/wait 1', '/run 1');
      expect(isIndoors(ann.positionOf().cell)).toBe(false);
      await ann.type('/use Inn Door', '/wait 1', '/run 0.5');
      expect(ann.positionOf().cell).toBe(PLACES.innHall.cell);
      await bob.sees(ann);
    });
  }

  step('one logs out, leaves the world, and comes back where they were', async () => {
    const [ann, bob] = players;
    const [guid, left] = [ann.guid, ann.positionOf()];
    ann.session.command({ name: 'log-out' });
    await ann.until(() => ann.views.screen.kind === 'characters');
    await bob.until(() => !bob.shown.has(guid));
    ann.session.command({ name: 'enter-world', guid });
    await ann.until(() => ann.session.client.idle && ann.positionOf());
    expect(metresBetween(ann.positionOf(), left)).toBeLessThan(0.25);
    await bob.sees(ann);
  });

  step('a wrong password is refused by name', async () => {
    await expect(join(names[0], 'not it')).rejects.toThrow(/password/);
  });

  if (SOAK_MINUTES > 0) {
    step(
      `both stay connected and in step for ${SOAK_MINUTES} minutes`,
      async () => {
        const endMs = performance.now() + SOAK_MINUTES * 60_000;
        for (let lap = 0; performance.now() < endMs; lap++) {
          for (const [index, player] of players.entries()) {
            const { town, farMeadow } = landmarks(practice);
            await player.teleport((lap % 2 ? farMeadow : town)(index));
            await player.type('/face 180', '/run 3', '/jump', `lap ${lap}`, '/wait 15');
          }
          for (const [player, other] of pairs()) await player.sees(other);
        }
      },
      (SOAK_MINUTES + 3) * 60_000,
    );
  }

  endCleanly();
}
