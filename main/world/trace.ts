// How the core tells probes what it does. Nothing comes back, so a probe can't change the game.

import type { Vec3 } from '../../shared/space/frame.ts';
import type { Position } from '../../shared/space/position.ts';

export type TraceTag =
  | 'vis-create'
  | 'vis-state'
  | 'vis-present'
  | 'vis-publish'
  | 'vis-residence'
  | 'park'
  | 'park-restore'
  | 'remote-slide-up'
  | 'remote-slide-enq'
  | 'remote-slide-vec'
  | 'remote-slide-tick'
  | 'teleport-hook'
  | 'cell-transit'
  | 'snap'
  | 'stream'
  | 'spawn'
  | 'impact'
  | 'dropped'
  | 'resolve'
  | 'building'
  | 'net'
  | 'opcode';

export type TraceFields = Readonly<
  Record<string, string | number | boolean | Vec3 | Position | undefined>
>;

export interface Trace {
  /** Whether any probe is on. */
  readonly active: boolean;
  /**
   * The writer of one line, if anyone wants it. Call it as `at(tag, guid)?.({ … })`, so that the
   * fields are never made otherwise.
   */
  at(tag: TraceTag, guid?: number): ((fields: TraceFields) => void) | undefined;
  /** The same for a whole collision resolve, with all that is needed to run it again. */
  capture(guid: number): ((record: object) => void) | undefined;
  /** Names the local player. */
  follow(guid: number): void;
}

export const NO_TRACE: Trace = {
  active: false,
  at: () => undefined,
  capture: () => undefined,
  follow: () => undefined,
};
