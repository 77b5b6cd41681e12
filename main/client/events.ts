// All that goes into the client's step function, and all that comes out.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { GameViews } from '../../shared/ipc/views.ts';
import type { Preferences } from '../game/game.ts';
import type { AssetArrival, GameAssetRequest, Report } from '../game/outlets.ts';
import type { Datagram } from '../net/datagram.ts';

export type ClientEvent =
  | { readonly type: 'datagram'; readonly bytes: Uint8Array }
  /** A whole message from a server, out of a capture. */
  | { readonly type: 'overheard'; readonly bytes: Uint8Array }
  /** `linkDrops` is how many datagrams the link has lost on purpose so far. */
  | { readonly type: 'tick'; readonly linkDrops: number }
  | { readonly type: 'command'; readonly command: PlayerCommand }
  | { readonly type: 'preferences'; readonly preferences: Preferences }
  | { readonly type: 'asset'; readonly arrival: AssetArrival }
  | { readonly type: 'link-failed'; readonly problem: string }
  /** The host is closing. */
  | { readonly type: 'leave' };

export interface ClientOutput {
  readonly datagrams: readonly Datagram[];
  /** What logs us off if we vanish. */
  readonly parting: readonly Datagram[];
  readonly assetRequests: readonly GameAssetRequest[];
  /** Earlier requests that are no longer wanted. They go before the new ones. */
  readonly assetCancellations: readonly GameAssetRequest[];
  /** Only the views that have changed. */
  readonly views: Partial<GameViews>;
  readonly batches: readonly ReceiptBatch[];
  readonly reports: readonly Report[];
}
