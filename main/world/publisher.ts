// Compares what should be shown with what the window was last told, and writes the receipts.

import type { PlaceReceipt, Receipt, Site } from '../../shared/ipc/receipts.ts';
import type { Entities } from './entities.ts';
import type { Entity } from './entity.ts';
import { presentationOf } from './presentation.ts';

interface Shown {
  /** The fold of this entity's receipts so far. */
  readonly receipt: PlaceReceipt;
  readonly jumps: number;
}

function sameSite(a: Site, b: Site): boolean {
  if (a.kind === 'cell') return b.kind === 'cell' && a.position === b.position;
  return b.kind === 'held' && a.parent === b.parent && a.location === b.location;
}

export class Publisher {
  readonly #shown = new Map<number, Shown>();
  #numbers = 0;

  /** What a window that has seen nothing needs, to show the same world. */
  snapshot(): PlaceReceipt[] {
    return Array.from(this.#shown.values(), ({ receipt }) => receipt).sort(
      (a, b) => a.number - b.number,
    );
  }

  publish(entities: Entities): Receipt[] {
    const receipts: Receipt[] = [];
    const gone = new Map(this.#shown);
    const find = (guid: number) => entities.get(guid);
    for (const entity of entities.all()) {
      const presentation = presentationOf(entity, find);
      if (!presentation.drawn) continue;
      gone.delete(entity.guid);
      const receipt = this.#show(entity, presentation.site);
      if (receipt) receipts.push(receipt);
    }
    for (const [guid, { receipt }] of gone) {
      this.#shown.delete(guid);
      const { incarnation } = receipt;
      receipts.push({ kind: 'withdraw', guid, incarnation, number: ++this.#numbers });
    }
    return receipts;
  }

  #show(entity: Entity, site: Site): Receipt | undefined {
    const { guid, incarnation, role, appearance, placed } = entity;
    const { playback } = entity.mover;
    const before = this.#shown.get(guid);
    const was = before?.receipt;
    const sameLook = was?.incarnation === incarnation && was.appearance === appearance;
    if (sameLook && sameSite(was.site, site) && was.playback === playback) return undefined;

    const stamp = { guid, incarnation, number: ++this.#numbers };
    const { name } = entity.weenie;
    const receipt: PlaceReceipt = {
      kind: 'place',
      ...stamp,
      name,
      role,
      selectable: true,
      colour: 'white',
      lit: false,
      appearance,
      site,
      playback,
    };
    const jumps = placed?.jumps ?? 0;
    this.#shown.set(guid, { receipt, jumps });
    if (!sameLook || was.site.kind !== 'cell' || site.kind !== 'cell') return receipt;
    const move = { ...stamp, position: site.position, snap: jumps !== before?.jumps };
    return { kind: 'move', ...move, ...(playback !== was.playback && { playback }) };
  }
}
