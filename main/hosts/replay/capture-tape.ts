// A packet capture as a tape: one session's messages from the server, with ticks between them.

import { UserError } from '../../../shared/errors.ts';
import { TICK_MS } from '../../../shared/ipc/receipts.ts';
import { DEFAULT_SETTINGS } from '../../../shared/ipc/settings.ts';
import type { Ending } from '../../net/capture/frame.ts';
import { Capture } from '../../net/capture/index.ts';
import { decodeServerMessage } from '../../protocol/index.ts';
import type { Entry } from '../recording/format.ts';

/** A longer silence is cut to this, so that a wrong clock can't make a replay endless. */
const MAX_SILENCE_MS = 10_000;
/** For what the last message set going. */
const CODA_MS = 1000;
const NO_DAT = { total: 0, runs: [] };

function entersWorld(bytes: Uint8Array): boolean {
  const decoded = decodeServerMessage(bytes);
  return decoded.kind === 'message' && decoded.message.name === 'PlayerCreate';
}

function sessionToPlay(path: string, wanted: number | undefined): number {
  const capture = new Capture(path);
  for (const { session, direction, bytes } of capture.messages()) {
    if (session === (wanted ?? session) && direction === 's2c' && entersWorld(bytes))
      return session;
  }
  if (capture.counts.datagrams === 0)
    throw new UserError(`${path} holds no Asheron's Call traffic.`);
  throw new UserError(
    `${path} does not show a character entering the world${wanted ? ` in session ${wanted}` : ''}, so it has no world to replay; "acdream capture" lists its messages.`,
  );
}

function* entriesOf(path: string, wanted: number): Generator<Entry, Ending> {
  const capture = new Capture(path);
  let [atMs, ticks] = [0, 0];
  /** The clock starts when the world is entered. */
  let lastS: number | undefined;
  function* ticksUntil(untilMs: number): Generator<Entry> {
    while ((ticks + 1) * TICK_MS <= untilMs) {
      yield { atMs: ++ticks * TICK_MS, event: { type: 'tick', linkDrops: 0 } };
    }
  }
  // The captured client has had its own wait in portal space.
  const preferences = { quickPortals: true, viewDistance: DEFAULT_SETTINGS.viewDistance };
  yield { atMs, event: { type: 'preferences', preferences } };
  for (const { session, direction, bytes, unixS } of capture.messages()) {
    if (session !== wanted || direction !== 's2c') continue;
    if (lastS === undefined) lastS = entersWorld(bytes) ? unixS : undefined;
    else if (unixS > lastS) {
      atMs += Math.min((unixS - lastS) * 1000, MAX_SILENCE_MS);
      lastS = unixS;
    }
    yield* ticksUntil(atMs);
    yield { atMs, event: { type: 'overheard', bytes } };
  }
  yield* ticksUntil(atMs + CODA_MS);
  return capture.ending;
}

/** Of the given session, or else the first that enters the world. */
export function captureTape(path: string, session: number | undefined) {
  const chosen = sessionToPlay(path, session);
  const iterations = { portal: NO_DAT, cell: NO_DAT, language: NO_DAT };
  return {
    name: path,
    plan: { account: '', password: '', iterations, overhearing: true },
    startMs: 0,
    origin: undefined,
    entries: () => entriesOf(path, chosen),
  };
}
