// Runs a line of ACDREAM_CAPTURE_RESOLVE again, so that a collision fault can become a test.

import { placeBody, Space, stepBody } from '../../main/physics/collision/index.ts';
import type { CapturedResolve } from '../../main/world/resolving.ts';
import { ZERO } from '../../shared/space/frame.ts';
import type { Practice } from './practice.ts';

/** `result` is as it was captured, and `again` as it is now. */
export function resolveAgain(line: string, { load }: Pick<Practice, 'load'>) {
  // The rules know a vector of nothing by its identity.
  const captured: CapturedResolve = JSON.parse(line, (_, value) =>
    Array.isArray(value) && value.length === 3 && value.every((part) => part === 0) ? ZERO : value,
  );
  const asset = (request) => {
    const outcome = load(request);
    if (!outcome.ok) throw new Error(outcome.reason);
    return outcome.asset as never;
  };
  const shaped = ({ setup, ...rest }) =>
    ({ ...rest, shape: asset({ kind: 'shape', id: setup }) }) as never;

  const space = new Space();
  for (const landblock of captured.landblocks)
    space.addLandblock(asset({ kind: 'collision', landblock }));
  for (const landblock of captured.absentLandblocks) space.addAbsentLandblock(landblock);
  for (const { collider, position } of captured.neighbours) space.enter(shaped(collider), position);
  const { input, collider } = captured;
  const again =
    input.kind === 'place'
      ? placeBody(space, shaped(collider), input.position, input.placing)
      : stepBody(space, shaped(collider), input.body, input.stride);
  return { result: captured.result, again: JSON.parse(JSON.stringify(again)) };
}
