// A seeded walker drags the camera round the practice world, and the DAT records judge each shot.

import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { DatLibrary } from '../../../dat-cache/dat-library.ts';
import { isGrounded, placeBody, Space, stepBody } from '../../../main/physics/collision/index.ts';
import { PERSON, PLACES, SPAWN } from '../../../main/practice/world/content.ts';
import { EYE_RADIUS_M } from '../../../renderer/scene/camera-boom.ts';
import { ChaseCamera } from '../../../renderer/scene/chase-camera.ts';
import { Barriers, type Spot } from '../../../renderer/scene/solids/barriers.ts';
import { SolidBlock } from '../../../renderer/scene/solids/solid-block.ts';
import { formatPosition } from '../../../shared/space/coordinates.ts';
import { add, length, rotate, subtract, UNROTATED, ZERO } from '../../../shared/space/frame.ts';
import { cellId, isIndoors, landblockOf, outdoorPosition } from '../../../shared/space/position.ts';
import { sampleGround } from '../../../shared/terrain/surface.ts';
import { Judge } from '../../support/collision-judge.ts';
import { colliderOf, TICK_S } from '../../support/collision.ts';
import { usePractice } from '../../support/practice.ts';

const OUTINGS = Number(process.env.ACDREAM_CAMERA_OUTINGS ?? 24);
const STEPS_PER_OUTING = 60;
const TOWN = landblockOf(SPAWN.cell);
/** Balls of this radius, set in a row, leave no gap for a wall. */
const BEAD_M = 0.12;

const practice = usePractice();
const load = (request) => (practice.load(request) as { asset? }).asset;
const around = (centre) =>
  [-0x100, 0, 0x100].flatMap((east) => [-1, 0, 1].map((north) => centre + east + north));

function besideSolid(land, random) {
  const [x, y] = land.solids[Math.floor(random() * land.solids.length)].frame.origin.map(
    (metres) => metres + random() * 16 - 8,
  );
  const origin = [x, y, sampleGround(land, x, y).heightM + 0.1] as const;
  return outdoorPosition(land.landblock, { origin, rotation: UNROTATED });
}

function inRoom(land, random) {
  const [low, { frame, shape }] = [...land.rooms][Math.floor(random() * land.rooms.size)];
  const middle = rotate(land.roomShapes[shape].walls.bounds.centre, frame.rotation);
  const origin = add(add(frame.origin, middle), [0, 0, -0.9]);
  return { cell: cellId(land.landblock, low), origin, rotation: UNROTATED };
}

test.each([
  ['the town', TOWN, besideSolid],
  ['the inn and the cottages', TOWN, inRoom],
  ['the doorway of the inn', TOWN, () => PLACES.innDoor],
  ['the cliffs', landblockOf(PLACES.cliffFoot.cell), () => PLACES.cliffFoot, true],
  ['the mountains', TOWN + 2, besideSolid, true],
  ['the dungeon', landblockOf(PLACES.hub.cell), inRoom],
])('in %s, the eye is in the clear and sees the head', (_, home, start, isOpen = false) => {
  const generator = xoroshiro128plus(home);
  const random = () => uniformFloat64(generator);
  const lands = around(home).flatMap((landblock) => load({ kind: 'collision', landblock }) ?? []);
  const blocks = new Map(lands.map((land) => [land.landblock, new SolidBlock(land)]));
  const space = new Space();
  for (const land of lands) space.addLandblock(land);
  const library = DatLibrary.open(practice.datDir);
  const judge = new Judge(library, lands);
  library.close();
  const collider = colliderOf({ shape: load({ kind: 'shape', id: PERSON.setup }) });

  const faults: string[] = [];
  const seen = { shots: 0, pulledIn: 0 };
  for (let outing = 0; outing < OUTINGS; outing++) {
    const position = start(load({ kind: 'collision', landblock: home }), random);
    const placed = placeBody(space, collider, position, 'search');
    if (placed.kind !== 'placed') continue;
    let { body } = placed;
    const camera = new ChaseCamera();
    const unhindered = new ChaseCamera();
    const turn = { zoom: 0.4 + random() ** 3 * 6, pitchDeg: random() * 130 - 65 };
    const angle = random() * 2 * Math.PI;
    const travel = [Math.sin(angle) / 6, Math.cos(angle) / 6, 0] as const;
    for (let step = 0; step < STEPS_PER_OUTING; step++) {
      const launch = isGrounded(body) && random() < 0.02 ? ([0, 0, 6] as const) : undefined;
      const outcome = stepBody(space, collider, body, {
        travel,
        turnDeg: 0,
        launch,
        elapsedS: TICK_S,
      });
      if (outcome.kind !== 'stepped') break;
      ({ body } = outcome);
      for (const each of [camera, unhindered]) {
        each.orbit(9, step === 0 ? turn.pitchDeg : 0);
        if (step === 0) each.zoom(turn.zoom);
      }
      const { cell, origin: feet } = body.position;
      const origin = landblockOf(cell);
      const barriers = new Barriers(origin, blocks);
      const subject = { cell, feet, headingDeg: 0, heightM: PERSON.heightM };
      const { eye, pivot } = camera.shoot(subject, 1000 * TICK_S, barriers);
      const free = unhindered.shoot(
        { ...subject, cell: 0 },
        1000 * TICK_S,
        new Barriers(0, new Map()),
      );

      const faultAt = ({ cell, point }: Spot, radiusM) => {
        const frame = { origin: point, rotation: UNROTATED };
        const place = isIndoors(cell) ? { cell, ...frame } : outdoorPosition(origin, frame);
        return judge.faultOf(place, [{ centre: ZERO, radiusM }]);
      };
      // The passage only names each bead's cell, and the judge checks that too.
      const line = barriers.trace(pivot, eye.point, 0);
      const between = Array.from({ length: Math.ceil(line.lengthM / BEAD_M / 1.9) }, (_, bead) =>
        faultAt(line.spotAt(bead * BEAD_M * 1.9), BEAD_M),
      ).find((fault) => fault && !/ (static|scenery) /.test(fault));
      // With no boom left, the eye is wherever the body has put its head.
      const fault = (line.lengthM > 0 && faultAt(eye, EYE_RADIUS_M - 0.01)) || between;
      if (fault) faults.push(`${fault}, from ${formatPosition(body.position)} to ${eye.point}`);
      if (length(subtract(pivot.point, add(feet, [0, 0, 1.6]))) > 0.5) faults.push('off the head');
      seen.shots++;
      seen.pulledIn += Number(line.lengthM < length(subtract(free.eye.point, pivot.point)) / 2);
    }
  }
  expect(faults.slice(0, 5)).toEqual([]);
  expect(seen.shots).toBeGreaterThan((OUTINGS * STEPS_PER_OUTING) / 2);
  // Among walls, a test in which the camera met none would prove nothing.
  if (!isOpen) expect(seen.pulledIn).toBeGreaterThan(seen.shots / 10);
});
