// Compares what should be shown with what the window was last told, and writes the receipts.

import { GuidMap } from '../../shared/guid-map.ts';
import { hex } from '../../shared/hex.ts';
import type { MoveReceipt, PlaceReceipt, Receipt, Site } from '../../shared/ipc/receipts.ts';
import type { Position } from '../../shared/space/position.ts';
import type { Company } from './company.ts';
import { whereaboutsOf, type Entity } from './entity.ts';
import { GATES, presentationOf, type Presentation } from './presentation.ts';
import type { Realm } from './realm.ts';

/** The fold of an entity's receipts so far: its last `place`, and what has moved on since. */
interface Shown {
  readonly placed: PlaceReceipt;
  number: number;
  site: Site;
  playback: PlaceReceipt['playback'];
  arrival: Position | undefined;
}

interface Told {
  readonly guid: number;
  presentation: Presentation;
  shown: Shown | undefined;
  /** Where its effects were last said to be, while it is Hidden or NoDraw. */
  unseen: { readonly entity: Entity; readonly position: Position } | undefined;
  /** The last tick that found the entity. */
  tick: number;
}

function samePresentation(a: Presentation, b: Presentation): boolean {
  const sameUses = a.onRadar === b.onRadar && a.selectable === b.selectable && a.solid === b.solid;
  return sameUses && a.gate === b.gate && a.lit === b.lit;
}

export class Publisher {
  readonly #realm: Realm;
  readonly #company: Company;
  readonly #told = new GuidMap<Told>();
  #numbers = 0;
  #ticks = 0;

  constructor(realm: Realm, company: Company) {
    this.#realm = realm;
    this.#company = company;
  }

  /** What a window that has seen nothing needs, to show the same world. */
  snapshot(): PlaceReceipt[] {
    return [...this.#told.values()]
      .flatMap(({ shown }) => shown ?? [])
      .map(({ placed, number, site, playback }) => ({ ...placed, number, site, playback }))
      .sort((a, b) => a.number - b.number);
  }

  publish(): Receipt[] {
    const { entities } = this.#realm;
    const receipts: Receipt[] = [];
    const tick = ++this.#ticks;
    for (const entity of entities.all()) {
      const told = this.#review(entity, presentationOf(entity, entities));
      const receipt = told.presentation.drawn
        ? this.#show(entity, told)
        : this.#withdraw(told, GATES[told.presentation.gate]);
      if (receipt) receipts.push(receipt);
      const { gate } = told.presentation;
      this.#cueUnseen(told, gate === 'hidden' || gate === 'noDraw' ? entity : undefined);
    }
    if (this.#told.size === entities.size) return receipts;
    for (const told of this.#told.values()) {
      if (told.tick === tick) continue;
      this.#told.delete(told.guid);
      this.#cueUnseen(told, undefined);
      const receipt = this.#withdraw(told, 'it is gone');
      if (receipt) receipts.push(receipt);
    }
    return receipts;
  }

  #review({ guid }: Entity, presentation: Presentation): Told {
    const before = this.#told.get(guid);
    if (!before || !samePresentation(before.presentation, presentation)) {
      const { gate, drawn, onRadar, selectable, solid, lit } = presentation;
      const fields = { gate, drawn, onRadar, selectable, solid, lit };
      this.#realm.chronicle.trace.at('vis-present', guid)?.(fields);
    }
    const told = before ?? { guid, presentation, shown: undefined, unseen: undefined, tick: 0 };
    if (!before) this.#told.set(guid, told);
    told.presentation = presentation;
    told.tick = this.#ticks;
    return told;
  }

  #cueUnseen(told: Told, entity: Entity | undefined): void {
    const before = told.unseen;
    const position = entity && whereaboutsOf(entity);
    if (position === before?.position) return;
    const { chronicle } = this.#realm;
    told.unseen = entity && position && { entity, position };
    if (entity && position) chronicle.cue(entity, position, { kind: 'unseen' });
    else if (before && !told.shown) chronicle.cue(before.entity, before.position, { kind: 'gone' });
  }

  #withdraw(told: Told, reason: string): Receipt | undefined {
    if (!told.shown) return undefined;
    const { guid, incarnation } = told.shown.placed;
    told.shown = undefined;
    const receipt = { kind: 'withdraw', guid, incarnation, number: ++this.#numbers } as const;
    const { kind, number } = receipt;
    this.#realm.chronicle.trace.at('vis-publish', guid)?.({ kind, incarnation, number, reason });
    return receipt;
  }

  /** It is the last one itself, if that still holds. */
  #siteOf(entity: Entity, last: Site | undefined): Site | undefined {
    const { holder, placed } = entity;
    if (holder) {
      const { guid: parent, location } = holder;
      const same = last?.kind === 'held' && last.parent === parent && last.location === location;
      return same ? last : { kind: 'held', parent, location };
    }
    if (!placed) return undefined;
    const { position } = placed.body;
    const was = last?.kind === 'cell' ? last : undefined;
    const overlaps = this.#realm.solids.space.overlapsOf(entity.guid, was?.overlaps);
    const same = was?.position === position && was.overlaps === overlaps;
    return same ? was : { kind: 'cell', position, overlaps };
  }

  #show(entity: Entity, told: Told): Receipt | undefined {
    const { guid, incarnation, role, appearance, weenie, mover } = entity;
    const { shown, presentation } = told;
    const { selectable, lit } = presentation;
    const colour = this.#company.colourOf(entity);
    const site = this.#siteOf(entity, shown?.site);
    if (!site) return undefined;
    const was = shown?.placed;
    const sameLook =
      was?.incarnation === incarnation &&
      was.appearance === appearance &&
      was.name === weenie.name &&
      was.role === role &&
      was.selectable === selectable &&
      was.colour === colour &&
      was.lit === lit;
    const { playback } = mover;
    if (shown && sameLook) {
      if (shown.site === site && shown.playback === playback) return undefined;
      if (site.kind === 'cell' && shown.site.kind === 'cell') {
        return this.#move(entity, shown, site, site.overlaps !== shown.site.overlaps);
      }
    }

    const number = ++this.#numbers;
    const look = { name: weenie.name, role, selectable, colour, lit, appearance };
    const placed: PlaceReceipt = {
      kind: 'place',
      guid,
      incarnation,
      number,
      ...look,
      site,
      playback,
    };
    told.shown = { placed, number, site, playback, arrival: entity.placed?.arrival };
    const at = site.kind === 'cell' ? site.position : `held by ${hex(site.parent)}`;
    this.#realm.chronicle.trace.at(
      'vis-publish',
      guid,
    )?.({ kind: 'place', incarnation, number, at });
    return placed;
  }

  #move(
    { guid, incarnation, placed, mover: { playback } }: Entity,
    shown: Shown,
    site: Extract<Site, { kind: 'cell' }>,
    overlapsAnew: boolean,
  ): MoveReceipt {
    const { position, overlaps } = site;
    const number = ++this.#numbers;
    const snap = placed?.arrival !== shown.arrival;
    let receipt: MoveReceipt = { kind: 'move', guid, incarnation, number, position, snap };
    if (overlapsAnew) receipt = { ...receipt, overlaps };
    if (playback !== shown.playback) receipt = { ...receipt, playback };
    shown.number = number;
    shown.site = site;
    shown.playback = playback;
    shown.arrival = placed?.arrival;
    return receipt;
  }
}
