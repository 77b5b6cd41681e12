import type { PortEnd, PortListener, ToPage } from '../../../shared/ipc/port.ts';
import type { Desktop } from '../launcher/desktop.ts';

export interface PageEnd extends PortEnd<ToPage> {
  close(): void;
}

/** What a host hands each page's port to. Messages from a page are untrusted. */
export interface PageHost {
  attach(page: PageEnd): PortListener<unknown>;
}

/** Electron's window, or the server that a browser is pointed at. */
export interface Shell {
  readonly desktop: Desktop;
  /** Resolves when the player has closed it. `onFault` hears of the page's errors and crashes. */
  show(pages: PageHost, onFault: (text: string) => void): Promise<void>;
  close(): Promise<void> | void;
}
