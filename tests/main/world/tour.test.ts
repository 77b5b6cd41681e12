import { expect, test } from 'vitest';
import { isGrounded, stepBody } from '../../../main/physics/collision/index.ts';
import { STANDING } from '../../../main/physics/locomotion.ts';
import { PLACES, SPAWN } from '../../../main/practice/world/content.ts';
import { hex } from '../../../shared/hex.ts';
import { headingOfVector, UNROTATED } from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';
import { metresBetween } from '../../support/distance.ts';
import { seededRandom } from '../../support/network.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, puppetShow } from '../../support/puppet-server.ts';
import { Rig, type Seat } from '../../support/rig.ts';

const practice = usePractice();
const GRID_M = 0.5;

const teleloc = ({ cell, origin }: Position) => `@teleloc ${hex(cell)} ${origin.join(' ')}`;

/** A way on foot, found by trying short steps along the inn's own axes. */
function wayTo(goal: Position, seat: Seat): Position[] {
  const { solids, player } = seat.client.world;
  const collider = player.collider;
  const sideM = GRID_M * Math.SQRT1_2;
  const queue = [{ body: player.placed.body, way: [] as Position[] }];
  const seen = new Set<string>();
  for (const { body, way } of queue) {
    if (metresBetween(body.position, goal) < GRID_M) return way;
    for (const [east, north] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      const stride = {
        travel: [east * sideM, north * sideM, 0],
        turnDeg: 0,
        elapsedS: 0.1,
      } as const;
      const step = stepBody(solids.space, collider, body, stride);
      if (step.kind !== 'stepped' || !isGrounded(step.body)) continue;
      const { position } = step.body;
      const key = position.origin.map((metres) => Math.round(metres / sideM)).join();
      if (seen.has(key) || metresBetween(position, PLACES.innHall) > 15) continue;
      seen.add(key);
      queue.push({ body: step.body, way: [...way, position] });
    }
  }
  throw new Error(`There is no way to ${hex(goal.cell)}.`);
}

function walkTo(goal: Position, seat: Seat, rig: Rig) {
  for (const spot of wayTo(goal, seat)) {
    const ahead = () => displacement(seat.positionOf(), spot);
    const [east, north] = ahead();
    seat.type(`/face ${headingOfVector(ahead()).toFixed(3)}`);
    seat.steer({ forward: 1, walk: true });
    rig.until(() => ahead()[0] * east + ahead()[1] * north < 0.05, 3);
  }
  seat.steer();
  rig.run(2);
}

test('a player walks from the street to the top and bottom of the inn, and is seen all the way', () => {
  const rig = new Rig(practice);
  const [ann, bob] = [rig.join('Ann'), rig.join('Bob')];
  bob.type(teleloc(PLACES.innHall));
  ann.type(teleloc(PLACES.innDoor), '/wait 2', '/use Inn Door', '/wait 1');
  const visit = (goal: Position) => {
    walkTo(goal, ann, rig);
    expect(ann.positionOf().cell).toBe(goal.cell);
    expect(bob.positionOf(ann.guid).cell).toBe(goal.cell);
    expect(metresBetween(bob.positionOf(ann.guid), ann.positionOf())).toBeLessThan(0.06);
  };
  for (const goal of [PLACES.innUpstairs, PLACES.innCellar, PLACES.innHall]) visit(goal);
  ann.type('/wait 30');
  expect(() => wayTo(PLACES.innDoor, ann)).toThrow(/no way/);
  ann.type('/use Inn Door', '/wait 1');
  visit(PLACES.innDoor);
});

test('trips begun in mid-jump, with loads in any order, leave nothing behind', () => {
  const rig = new Rig(practice);
  const seat = rig.join('Ann');
  const { solids, animation } = seat.client.world;
  const random = seededRandom(5);
  seat.load = (request) => (random() < 0.03 ? practice.load(request) : undefined);
  // No portal or creature shows from the room beneath the hub.
  const { rooms } = practice.load({ kind: 'collision', landblock: 7 }).asset;
  const [heart] = [...rooms].find(([, { frame }]) => String(frame.origin) === '96,-96,-12');
  const alone = { ...PLACES.hub, cell: 0x70000 + heart, origin: [96, -93, -12] };
  for (const place of [PLACES.sandTown, PLACES.innCellar, SPAWN, PLACES.snowTown, alone]) {
    seat.command({ name: 'charge-jump' });
    rig.run(0.5);
    seat.command({ name: 'release-jump' });
    rig.run(0.2);
    seat.type(teleloc(place), '/wait 2');
    expect(metresBetween(seat.positionOf(), place)).toBeLessThan(0.1);
    // The server goes on reporting Larkhaven's people, one of whom visits the dungeon.
    if (place === PLACES.snowTown) rig.run(31);
  }
  rig.run(41);
  expect(solids.space.counts).toEqual({ landblocks: 1, objects: 1 });
  expect([animation.models.size, animation.tables.size, seat.shown.size]).toEqual([1, 1, 1]);
});

test('a remote moves however far off it is, and follows the server past the edge of the loaded land', () => {
  const { rig, seat, say, arrive } = puppetShow(practice, PLACES.sandTown);
  arrive();
  const walker = actorAt(0x50000002, {
    rotation: UNROTATED,
    cell: 0xc98d0028,
    origin: [113, 170, 32],
  });
  say(walker.creation(), walker.move({ ...STANDING, forward: 1 }, false));
  rig.run(10);
  const { cell, origin } = seat.positionOf(walker.guid);
  expect([cell, Math.round(origin[1] / 2) * 2]).toEqual([0xc98d0028, 192]);
  walker.position = { rotation: UNROTATED, cell: 0xc98e0021, origin: [113, 10, 32] };
  say(walker.reportPosition());
  expect(seat.positionOf(walker.guid)).toEqual(walker.position);
});
