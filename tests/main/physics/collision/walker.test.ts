// A seeded walker roams the practice world. ACDREAM_WALKER_STEPS and ACDREAM_WALKER_SEED change it.

import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { DatLibrary } from '../../../../dat-cache/dat-library.ts';
import {
  isGrounded,
  placeBody,
  Space,
  stepBody,
  type Body,
} from '../../../../main/physics/collision/index.ts';
import { DOOR, DOORS, PERSON, PLACES, SPAWN } from '../../../../main/practice/world/content.ts';
import type { LandblockCollision, SolidShape } from '../../../../shared/assets/index.ts';
import { formatPosition } from '../../../../shared/space/coordinates.ts';
import { add, length, rotate, UNROTATED, type Vec3 } from '../../../../shared/space/frame.ts';
import {
  cellId,
  displacement,
  isIndoors,
  landblockOf,
  outdoorPosition,
  type Position,
} from '../../../../shared/space/position.ts';
import { sampleGround } from '../../../../shared/terrain/surface.ts';
import { Judge } from '../../../support/collision-judge.ts';
import { colliderOf, TICK_S } from '../../../support/collision.ts';
import { usePractice } from '../../../support/practice.ts';

const STEPS = Number(process.env.ACDREAM_WALKER_STEPS ?? 40_000);
const SEED = Number(process.env.ACDREAM_WALKER_SEED ?? 1);
const STEPS_PER_OUTING = 400;
const TOWN = landblockOf(SPAWN.cell);
const DUNGEON = 0x0007;
/** No fall or slide on the island lasts this long. */
const LONGEST_FALL_S = 30;

/** A run, a hop for under a low ceiling, and a full jump. */
const WAYS_OUT = [
  [4, 0],
  [4, 2.6],
  [4, 7],
].flatMap(([speedMps, launchMps]) =>
  Array.from({ length: 16 }, (_, way) => ({
    angle: (way * Math.PI) / 8 + 0.1,
    speedMps,
    launchMps,
  })),
);

const practice = usePractice();

test('a walker is never in a solid, under the ground, stuck or in the wrong cell', () => {
  const generator = xoroshiro128plus(SEED);
  const random = () => uniformFloat64(generator);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const load = (request) => (practice.load(request) as { asset?: unknown }).asset;

  // The town, the bay, and the mountains to the north, walled in.
  const space = new Space();
  const lands: LandblockCollision[] = [];
  for (let east = -2; east <= 3; east++) {
    for (let north = -2; north <= 4; north++) {
      const landblock = TOWN + east * 0x100 + north;
      if (east === -2 || east === 3 || north === -2 || north === 4)
        space.addAbsentLandblock(landblock);
      else lands.push(load({ kind: 'collision', landblock }) as LandblockCollision);
    }
  }
  const dungeon = load({ kind: 'collision', landblock: DUNGEON }) as LandblockCollision;
  const all = [...lands, dungeon];
  for (const land of all) space.addLandblock(land);
  // The last door in town is shut.
  const { position: hinge } = DOORS.findLast(({ position }) => landblockOf(position.cell) === TOWN);
  const leaf = load({ kind: 'shape', id: DOOR.setup }) as SolidShape;
  space.enter(colliderOf({ id: 2, kind: 'thing', shape: leaf, state: DOOR.physicsState }), hinge);
  const library = DatLibrary.open(practice.datDir);
  const judge = new Judge(library, all);
  judge.addSolid(TOWN, { role: 'door', model: DOOR.setup, frame: hinge, scale: 1 });
  library.close();
  const collider = colliderOf({ shape: load({ kind: 'shape', id: PERSON.setup }) as SolidShape });

  const onLand = (land: LandblockCollision, x: number, y: number) =>
    outdoorPosition(land.landblock, {
      origin: [x, y, sampleGround(land, x, y).heightM + random() * 6],
      rotation: UNROTATED,
    });
  const inRoomOf = (land: LandblockCollision, withExit = false): Position => {
    const rooms = [...land.rooms].filter(([, { exits }]) => !withExit || exits.length > 0);
    const [low, { frame, shape }] = pick(rooms);
    const middle = rotate(land.roomShapes[shape].walls.bounds.centre, frame.rotation);
    const origin = add(add(frame.origin, middle), [0, 0, -0.9]);
    return { cell: cellId(land.landblock, low), origin, rotation: UNROTATED };
  };
  const town = lands.find(({ landblock }) => landblock === TOWN);
  const besideSolid = (land: LandblockCollision) => {
    const [x, y] = pick(land.solids)?.frame.origin ?? [96, 96];
    return onLand(land, x + random() * 8 - 4, y + random() * 8 - 4);
  };
  const starts = [
    () => besideSolid(town),
    () => besideSolid(pick(lands)),
    () =>
      onLand(
        pick(lands),
        ...pick<[number, number]>([
          [1, random() * 192],
          [random() * 192, 1],
        ]),
      ),
    () => inRoomOf(town),
    () => inRoomOf(town, true),
    () => inRoomOf(dungeon),
    () => pick([PLACES.innDoor, PLACES.bridge, PLACES.underBridge, PLACES.cliffFoot]),
  ];

  const step = (body: Body, velocity: Vec3, elapsedS: number, launchMps?: number): Body => {
    const travel = [velocity[0] * elapsedS, velocity[1] * elapsedS, 0] as const;
    const launch = launchMps ? add(velocity, [0, 0, launchMps]) : undefined;
    const outcome = stepBody(space, collider, body, { travel, turnDeg: 3, launch, elapsedS });
    if (outcome.kind !== 'stepped')
      throw new Error(`${outcome.kind}: ${formatPosition(body.position)}`);
    return outcome.body;
  };
  const toward = (angle: number, speedMps: number): Vec3 => [
    Math.sin(angle) * speedMps,
    Math.cos(angle) * speedMps,
    0,
  ];
  /** Left alone it comes to stand, and from there a run or a jump takes it a metre away. */
  const isFree = (from: Body) => {
    let body = from;
    for (let waitedS = 0; !isGrounded(body); waitedS += TICK_S) {
      if (waitedS > LONGEST_FALL_S) return false;
      body = step(body, [0, 0, 0], TICK_S);
    }
    return WAYS_OUT.some(({ angle, speedMps, launchMps }) => {
      let runner = body;
      for (let tick = 0; tick < 60; tick++) {
        runner = step(runner, toward(angle, speedMps), TICK_S, tick === 0 ? launchMps : 0);
      }
      return length(displacement(body.position, runner.position)) > 1;
    });
  };

  const seen = { steps: 0, jumps: 0, seams: 0, doorways: 0, roomChanges: 0, walls: 0 };
  const faults: string[] = [];
  for (let outing = 0; seen.steps < STEPS && faults.length < 20; outing++) {
    const placed = placeBody(space, collider, starts[outing % starts.length](), 'search');
    if (placed.kind !== 'placed') continue;
    let { body } = placed;
    let fault = judge.faultOf(body.position, collider.shape.spheres);
    let velocity: Vec3;
    let before = body;
    for (let count = 0; count < STEPS_PER_OUTING && !fault; count++) {
      if (count === 0 || random() < 0.05) {
        // Walls mostly run along the axes, and meeting one squarely is a case of its own.
        const angle = random() < 0.25 ? pick([0, 0.5, 1, 1.5]) : random() * 2;
        velocity = toward(angle * Math.PI, 1 + random() ** 2 * 17);
      }
      const jumps = isGrounded(body) && random() < 0.02;
      const elapsedS = random() < 0.9 ? TICK_S : TICK_S + random() / 6;
      before = body;
      body = step(body, velocity, elapsedS, jumps ? 2.6 + random() * 8 : undefined);
      fault = judge.faultOf(body.position, collider.shape.spheres);

      const [from, to] = [before.position.cell, body.position.cell];
      seen.steps++;
      seen.jumps += Number(jumps);
      seen.seams += Number(landblockOf(from) !== landblockOf(to));
      seen.doorways += Number(isIndoors(from) !== isIndoors(to));
      seen.roomChanges += Number(isIndoors(from) && isIndoors(to) && from !== to);
      seen.walls += Number(body.wall !== undefined);
    }
    fault ??= isFree(body) ? undefined : 'stuck';
    if (fault) {
      const [from, to] = [before, body].map(({ position }) => formatPosition(position));
      faults.push(`seed ${SEED}, step ${seen.steps}: ${fault} at ${to}, from ${from}`);
    }
  }
  expect(faults).toEqual([]);
  expect(Object.entries(seen).filter(([, count]) => count < STEPS / 5000)).toEqual([]);
}, 3_600_000);
