// How the game speaks to the rest of the client.

import type { AssetOutcome, RequestOf } from '../../shared/assets/assets.ts';
import type { TransitCause, TransitState } from '../../shared/ipc/transit.ts';
import type { ChatLine } from '../../shared/ipc/chat.ts';
import type { Position } from '../../shared/space/position.ts';
import type { ClientMessage } from '../protocol/index.ts';
import type { Trace } from '../world/trace.ts';
import type { Explanation } from './why.ts';

export type GameAssetRequest = RequestOf<
  | 'collision'
  | 'shape'
  | 'model'
  | 'motion'
  | 'newcomer'
  | 'skills'
  | 'spells'
  | 'creation'
  | 'poses'
>;

export type AssetArrival = {
  [Kind in GameAssetRequest['kind']]: {
    readonly kind: Kind;
    readonly request: RequestOf<Kind>;
    readonly outcome: AssetOutcome<RequestOf<Kind>>;
  };
}[GameAssetRequest['kind']];

export interface Stats {
  /** Lost on purpose by the link, or received and found unusable. */
  readonly droppedDatagrams: number;
  readonly malformedDatagrams: number;
  readonly unknownMessages: number;
  readonly malformedMessages: number;
  readonly datagramsSent: number;
  readonly datagramsReceived: number;
  readonly resends: number;
  readonly resendRequests: number;
  readonly roundTripMs: number | undefined;
  readonly entities: number;
}

/** Something that happened, for the chat box or for a script to read. */
export type Report =
  | { readonly event: 'entered-world'; readonly guid: number; readonly name: string }
  | { readonly event: 'transit'; readonly state: TransitState; readonly cause: TransitCause }
  | { readonly event: 'chat'; readonly line: ChatLine }
  | { readonly event: 'location'; readonly position: Position }
  | { readonly event: 'stats'; readonly stats: Stats }
  | ({ readonly event: 'why' } & Explanation)
  /** The host answers these. `words` is what followed the command. */
  | { readonly event: 'probe'; readonly words: string }
  | { readonly event: 'bug-report' | 'log' | 'version' }
  | { readonly event: 'logged-out' }
  | { readonly event: 'error'; readonly message: string };

export interface Outlets {
  readonly trace: Trace;
  send(message: ClientMessage): void;
  request(request: GameAssetRequest): void;
  cancel(request: GameAssetRequest): void;
  report(report: Report): void;
  stats(): Stats;
}
