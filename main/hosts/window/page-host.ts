import type { PortEnd, PortListener, ToPage } from '../../../shared/ipc/port.ts';

export interface PageEnd extends PortEnd<ToPage> {
  close(): void;
}

/** What a host hands each page's port to. Messages from a page are untrusted. */
export interface PageHost {
  attach(page: PageEnd): PortListener<unknown>;
}
