// What the page has been told, so that one which reloads or attaches late is told the same.

import type { AssetSource } from '../../../shared/assets/assets.ts';
import type { Command } from '../../../shared/ipc/commands.ts';
import type { ToPage } from '../../../shared/ipc/port.ts';
import type { ReceiptBatch } from '../../../shared/ipc/receipts.ts';
import { keptOf, type ChatLine } from '../../../shared/ipc/chat.ts';
import { FIRST_VIEWS, leavesWorld, type Views } from '../../../shared/ipc/views.ts';
import type { ClientOutput } from '../../client/events.ts';
import { lineFor } from '../../game/report-text.ts';
import { Loads } from '../runtime/loads.ts';
import type { PageEnd } from './page-host.ts';

const NO_DATS: AssetSource = {
  load: () => Promise.resolve({ ok: false, reason: 'no DAT files are open' }),
};

/** Without what would make the scene act on it again. */
function asHistory({ channel, text, speaker, heardAtMs }: ChatLine): ChatLine {
  return { channel, text, ...(speaker && { speaker }), ...(heardAtMs && { heardAtMs }) };
}

export class PageFeed {
  readonly #loads = new Loads<number>();
  #page: PageEnd | undefined;
  #views = FIRST_VIEWS;
  #chat: readonly ChatLine[] = [];

  /** One page at a time steers the player, so a newer one takes over. */
  attach(page: PageEnd, world: ReceiptBatch | undefined): void {
    this.#page?.close();
    this.#loads.cancelAll();
    this.#page = page;
    page.post({ kind: 'views', views: this.#views });
    this.#catchUp(world);
  }

  isAttached(page: PageEnd): boolean {
    return this.#page === page;
  }

  /** Says whether it was the attached page. */
  detach(page: PageEnd): boolean {
    if (!this.isAttached(page)) return false;
    this.#loads.cancelAll();
    this.#page = undefined;
    return true;
  }

  post(message: ToPage): void {
    this.#page?.post(message);
  }

  show(views: Partial<Views>): void {
    if (Object.keys(views).length === 0) return;
    if (leavesWorld(this.#views.screen, views.screen)) this.#chat = [];
    this.#views = { ...this.#views, ...views };
    this.post({ kind: 'views', views });
  }

  /** All that a step of the client has for the page. */
  pass({ views, batches, reports }: ClientOutput): void {
    this.show(views);
    for (const batch of batches) this.post({ kind: 'receipts', batch });
    this.say(reports.flatMap((report) => lineFor(report) ?? []));
  }

  /** For when a replay has jumped, and nothing that the page shows holds any longer. */
  startOver(views: Partial<Views>, chat: readonly ChatLine[], world: ReceiptBatch): void {
    this.show(views);
    this.#chat = chat;
    this.#catchUp(world);
  }

  say(heard: readonly ChatLine[]): void {
    if (heard.length === 0) return;
    const lines = heard.map((line) => ({ ...line, heardAtMs: Date.now() }));
    this.#chat = keptOf([...this.#chat, ...lines]);
    this.post({ kind: 'chat', lines });
  }

  serve({ id, request }: Extract<Command, { name: 'load-asset' }>, assets = NO_DATS): void {
    this.#loads.start(id, assets, request, (outcome) => this.post({ kind: 'asset', id, outcome }));
  }

  cancel(id: number): void {
    this.#loads.cancel(id);
  }

  #catchUp(world: ReceiptBatch | undefined): void {
    this.post({ kind: 'chat', lines: this.#chat.map(asHistory) });
    if (world) this.post({ kind: 'receipts', batch: world });
  }
}
