import type { ClientOutput } from '../../main/client/events.ts';
import type { Report } from '../../main/game/outlets.ts';
import type { Cue } from '../../shared/ipc/cues.ts';
import type { PlaceReceipt, Receipt } from '../../shared/ipc/receipts.ts';
import { FIRST_VIEWS, leavesWorld } from '../../shared/ipc/views.ts';

/** Folds a client's output as a window would, and keeps all of it. */
export class Observer {
  views = FIRST_VIEWS;
  readonly reports: Report[] = [];
  readonly receipts: Receipt[] = [];
  readonly cues: Cue[] = [];
  readonly shown = new Map<number, PlaceReceipt>();

  take({ views, batches, reports }: ClientOutput) {
    if (leavesWorld(this.views.screen, views.screen)) this.shown.clear();
    this.views = { ...this.views, ...views };
    this.reports.push(...reports);
    this.cues.push(...batches.flatMap(({ cues = [] }) => cues));
    for (const receipt of batches.flatMap((batch) => batch.receipts)) this.#fold(receipt);
  }

  get chat() {
    return this.reports.flatMap((report) => (report.event === 'chat' ? report.line.text : []));
  }

  get problem() {
    const { screen } = this.views;
    return 'problem' in screen ? screen.problem : undefined;
  }

  get guid() {
    const { screen } = this.views;
    return screen.kind === 'world' ? screen.player : undefined;
  }

  /** Where an entity is drawn. The player, unless another is named. */
  positionOf(guid = this.guid) {
    const site = this.shown.get(guid)?.site;
    return site?.kind === 'cell' ? site.position : undefined;
  }

  /** Everywhere that an entity has been drawn. */
  trailOf(guid = this.guid) {
    return this.receipts.flatMap((receipt) =>
      receipt.kind === 'move' && receipt.guid === guid ? receipt.position : [],
    );
  }

  #fold(receipt: Receipt) {
    this.receipts.push(receipt);
    if (receipt.kind === 'place') return void this.shown.set(receipt.guid, receipt);
    const before = this.shown.get(receipt.guid);
    if (before?.incarnation !== receipt.incarnation) {
      throw new Error(`A ${receipt.kind} receipt came for ${receipt.guid}, which is not placed.`);
    }
    if (receipt.kind === 'withdraw') return void this.shown.delete(receipt.guid);
    const { position, overlaps = before.site.overlaps, playback = before.playback } = receipt;
    const site = { kind: 'cell', position, overlaps } as const;
    this.shown.set(receipt.guid, { ...before, number: receipt.number, playback, site });
  }
}
