// The one port between main and the page. Electron and the browser host each supply it.

import type { AssetOutcome } from '../assets/assets.ts';
import type { ReceiptBatch } from './receipts.ts';
import type { ChatLine } from './chat.ts';
import type { Views } from './views.ts';

export type ToPage =
  | { readonly kind: 'views'; readonly views: Partial<Views> }
  | { readonly kind: 'receipts'; readonly batch: ReceiptBatch }
  | { readonly kind: 'chat'; readonly lines: readonly ChatLine[] }
  | { readonly kind: 'asset'; readonly id: number; readonly outcome: AssetOutcome };

/** One end of the port. Values are copied: nothing is transferred, and nothing stays frozen. */
export interface PortEnd<Outgoing> {
  post(message: Outgoing): void;
}

export interface PortListener<Incoming> {
  onMessage(message: Incoming): void;
  onClose(): void;
}

/** The Electron IPC channel, and the window messages, by which a page asks for its port. */
export const PORT_REQUEST = 'acdream-port-request';
export const PORT_GRANT = 'acdream-port-grant';

/** Where Electron serves the page. */
export const APP_SCHEME = 'acdream';
export const PAGE_URL = `${APP_SCHEME}://app/`;

/** Where the browser host's WebSocket is, relative to the page. */
export const SOCKET_PATH = 'port';
