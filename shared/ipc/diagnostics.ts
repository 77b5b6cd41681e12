// What testers' tools show.

/** Main's half of the debug panel. */
export interface Diagnostics {
  /** The mean and the longest over the last second. */
  readonly tickMs: number;
  readonly longestTickMs: number;
  /** Those that have collision. */
  readonly landblocks: number;
  readonly entities: number;
  readonly parked: number;
  /** Loads, orders and early messages that are still to be dealt with. */
  readonly pending: number;
  readonly heapBytes: number;
  readonly residentBytes: number;
  readonly cacheHits: number;
  readonly cacheMisses: number;
  readonly roundTripMs: number | null;
  readonly datagramsReceived: number;
  readonly droppedDatagrams: number;
  readonly resends: number;
  readonly resendRequests: number;
  readonly recordedBytes: number;
}

export interface ReplayState {
  readonly file: string;
  readonly atMs: number;
  readonly lengthMs: number;
  readonly speed: number;
  readonly paused: boolean;
  /** Rises when a seek has discarded the world, whose receipts then come afresh. */
  readonly epoch: number;
  /** Why it is not, or may not be, what was recorded. */
  readonly problem: string | null;
}

export const REPLAY_SPEED = { least: 0.1, most: 32 } as const;

export type BugReportState =
  /** The last launch did not end cleanly. */
  | { readonly kind: 'offered' }
  /** Main waits for the page's `save-bug-report`. */
  | { readonly kind: 'gathering' }
  | { readonly kind: 'saved'; readonly path: string }
  | { readonly kind: 'failed'; readonly problem: string };
