// The fixture holds its own geometry, each body's state before a step, and where ACE's physics put
// it. An entry with a `cause` is one where we may differ; docs/physics.md explains each cause.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decode } from 'cbor-x';
import { expect, test } from 'vitest';
import {
  isGrounded,
  placeBody,
  REFUSAL_CODE,
  Space,
  stepBody,
} from '../../../../main/physics/collision/index.ts';
import { length, subtract } from '../../../../shared/space/frame.ts';

const file = new URL('../../../fixtures/ace-moves.cbor.gz', import.meta.url);
const { landblocks, objects, mover, moves, placements } = decode(gunzipSync(readFileSync(file)));

const space = new Space();
for (const landblock of landblocks) space.addLandblock(landblock);
for (const { collider, position } of objects) space.enter(collider, position);

const endsAt = (outcome, { cell, origin }) =>
  outcome.body?.position.cell === cell &&
  length(subtract(outcome.body.position.origin, origin)) <= 0.01;

const results = moves.map((move) => {
  const outcome = stepBody(space, mover, move.body, move.stride);
  return { ...move, outcome, agrees: endsAt(outcome, move.ace) };
});

test("99% of moves end in ACE's cell and within 1 cm, and the rest have a known cause", () => {
  for (const kind of ['slope', 'stairs', 'doorway', 'wall', 'seam']) {
    expect(results.filter((move) => move.kind === kind).length).toBeGreaterThanOrEqual(400);
  }
  expect(results.filter(({ agrees }) => agrees).length / results.length).toBeGreaterThanOrEqual(
    0.99,
  );
  expect(results.filter(({ agrees, cause }) => !agrees && !cause)).toEqual([]);
});

test("those moves leave ACE's contact and velocity", () => {
  const differing = results.filter(({ agrees, body, outcome, ace }) => {
    if (!agrees) return false;
    // ACE sets the velocity of a body that walks off the ground outside its transition code.
    const walkedOff = isGrounded(body) && !isGrounded(outcome.body);
    const alike = walkedOff || length(subtract(outcome.body.velocity, ace.velocity)) < 0.05;
    return !alike || (outcome.body.contact !== undefined) !== ace.touching;
  });
  expect(differing).toEqual([]);
});

test("placements end at ACE's spot or with its code, unless they begin in a wall", () => {
  const differing = placements.filter(({ position, ace }) => {
    const outcome = placeBody(space, mover, position, 'search');
    return outcome.kind === 'refused'
      ? REFUSAL_CODE[outcome.reason] !== ace.code
      : !endsAt(outcome, ace);
  });
  expect(differing.filter(({ cause }) => !cause)).toEqual([]);
});
