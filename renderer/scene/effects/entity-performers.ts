// The entities that have something to play: when each gets a performer, and when it loses it.

import type { Cue } from '../../../shared/ipc/cues.ts';
import type { ReceiptBatch } from '../../../shared/ipc/receipts.ts';
import { HOOK } from '../../../shared/records/hook.ts';
import { add } from '../../../shared/space/frame.ts';
import { landblockOf, landblockOffset, type Position } from '../../../shared/space/position.ts';
import type { Standing } from '../entities/cast.ts';
import type { Shown } from '../entities/roster.ts';
import { isSound, Performer, type Backstage, type Identity, type Moment } from './performer.ts';

/** How long effects play on an entity that is neither drawn nor known to be unseen. */
const STRAY_S = 5;

interface Engagement {
  readonly performer: Performer;
  /** That of its last receipt, if it has had one. */
  incarnation: number | undefined;
  /** Where the last cue put it, and until when it stays there with no receipt. */
  position?: Position;
  untilS: number;
}

export class EntityPerformers {
  readonly #backstage: Backstage;
  readonly #roster: ReadonlyMap<number, Shown>;
  readonly #engagements = new Map<number, Engagement>();
  #standings: ReadonlyMap<number, Standing> = new Map();

  constructor(backstage: Backstage, roster: ReadonlyMap<number, Shown>) {
    this.#backstage = backstage;
    this.#roster = roster;
  }

  get all(): Iterable<Performer> {
    return this.#engagements.values().map(({ performer }) => performer);
  }

  /** After the roster has taken the same batch. */
  apply({ receipts, cues = [] }: ReceiptBatch, nowS: number): void {
    for (const receipt of receipts) {
      const known = receipt.kind === 'place' && this.#engagements.get(receipt.guid);
      if (!known) continue;
      const { guid, incarnation, appearance } = receipt;
      const anew = (known.incarnation ?? incarnation) !== incarnation;
      if (anew || known.performer.identity.setup !== appearance.setup) this.#dismiss(guid);
      known.performer.identity = appearance;
      known.incarnation = incarnation;
      known.untilS = -Infinity;
    }
    for (const cue of cues) this.#take(cue, nowS);
  }

  advance(moment: Moment, standings: ReadonlyMap<number, Standing>): void {
    const { nowS, origin } = moment;
    this.#standings = standings;
    standings.forEach(({ figure, shown }, guid) => {
      const { appearance } = shown.placed;
      if (figure?.model.script || figure?.playsOwnAnimation) this.#engage(guid, appearance, nowS);
    });
    this.#engagements.forEach(({ performer, position, untilS }, guid) => {
      if (this.#roster.has(guid)) performer.station = standings.get(guid);
      else if (!position || nowS > untilS) return this.#dismiss(guid);
      else {
        const { cell, rotation } = position;
        const shift = landblockOffset(origin, landblockOf(cell));
        performer.station = { cell, frame: { origin: add(position.origin, shift), rotation } };
      }
      performer.advance(moment);
    });
  }

  clear(): void {
    for (const guid of this.#engagements.keys()) this.#dismiss(guid);
    this.#standings = new Map();
  }

  /** The sounds among cues are played from the batch itself. */
  #take(cue: Cue, nowS: number): void {
    if (cue.kind === 'gone') return this.#dismiss(cue.guid);
    if (cue.kind === 'sound' || cue.setup === 0) return;
    if (cue.kind === 'hook' && (isSound(cue.hook) || cue.hook.type === HOOK.attack)) return;
    const shown = this.#roster.get(cue.guid);
    const engagement = this.#engage(cue.guid, shown?.placed.appearance ?? cue, nowS);
    const { performer } = engagement;
    if (!shown) {
      engagement.position = cue.position;
      const forS = cue.kind === 'unseen' ? Infinity : STRAY_S;
      engagement.untilS = Math.max(engagement.untilS, nowS + forS);
    }
    if (cue.kind === 'effect') performer.playEffect(cue.effect, cue.intensity, nowS);
    if (cue.kind === 'hook') performer.fire(cue.hook, nowS);
  }

  #engage(guid: number, identity: Identity, nowS: number): Engagement {
    const known = this.#engagements.get(guid);
    if (known) return known;
    const performer = new Performer(this.#backstage, identity, nowS);
    const incarnation = this.#roster.get(guid)?.placed.incarnation;
    const engagement = { performer, incarnation, untilS: -Infinity };
    performer.heldBy = (part) => this.#heldBy(guid, part, nowS);
    this.#engagements.set(guid, engagement);
    return engagement;
  }

  #heldBy(guid: number, part: number, nowS: number): Performer | undefined {
    const holdings = this.#standings.get(guid)?.figure?.model.holdingLocations;
    for (const [child, { placed }] of this.#roster) {
      const { site, appearance } = placed;
      if (site.kind !== 'held' || site.parent !== guid) continue;
      if (holdings?.get(site.location)?.part !== part) continue;
      return this.#engage(child, appearance, nowS).performer;
    }
    return undefined;
  }

  #dismiss(guid: number): void {
    this.#engagements.get(guid)?.performer.dispose();
    this.#engagements.delete(guid);
  }
}
