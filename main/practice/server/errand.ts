// A player's Use, as ACE carries it out: it turns them to the thing or sends them over to it, uses
// it, and answers UseDone whatever came of it.

import {
  headingOf,
  headingOfVector,
  length,
  RADIANS_PER_DEGREE,
  turnBetween,
} from '../../../shared/space/frame.ts';
import { displacement } from '../../../shared/space/position.ts';
import { ORDER_DEFAULTS, ORDER_FLAG, WEENIE_ERROR } from '../../protocol/index.ts';
import { AT_EASE, type Actor } from './actor.ts';
import type { Script } from './agenda.ts';
import { Door } from './door.ts';
import { Fixture } from './fixture.ts';
import type { Journeys } from './journeys.ts';
import { Lifestone, Portal } from './landmarks.ts';
import type { Zone } from './zone.ts';

const GIVE_UP_MS = 15_000;
const TURN_RAD_PER_S = 2.25;

export class Errand {
  readonly #actor: Actor;
  readonly #journeys: Journeys;
  readonly #zone: Zone;
  #stage: 'none' | 'turning' | 'walking' | 'using' = 'none';

  constructor(actor: Actor, journeys: Journeys, zone: Zone) {
    this.#actor = actor;
    this.#journeys = journeys;
    this.#zone = zone;
  }

  begin(target: number, runRate: number): void {
    if (this.#journeys.isBusy || this.#stage === 'using') return this.#answer(WEENIE_ERROR.tooBusy);
    if (this.#stage !== 'none') this.#finish();
    const fixture = this.#zone.inSightOf(this.#actor).find(({ guid }) => guid === target);
    if (!(fixture instanceof Fixture)) return this.#answer();
    this.#zone.agenda.run(this.#carryOut(fixture, runRate), this);
  }

  /** The player has moved of their own accord. */
  interrupt(): void {
    if (this.#stage === 'walking') this.#finish();
  }

  *#carryOut(fixture: Fixture, runRate: number): Script {
    const actor = this.#actor;
    yield* fixture.isWithinReachOf(actor) ? this.#turnTo(fixture) : this.#walkTo(fixture, runRate);
    this.#stage = 'using';
    if (this.#zone.has(actor) && fixture.isWithinReachOf(actor)) {
      if (fixture instanceof Door) fixture.use();
      if (fixture instanceof Portal) this.#journeys.enter(fixture);
      if (fixture instanceof Lifestone) yield* this.#journeys.attune(fixture);
    }
    this.#finish();
  }

  *#turnTo({ guid: target, position }: Fixture): Script {
    const actor = this.#actor;
    this.#stage = 'turning';
    const order = { ...AT_EASE, target, headingDeg: 0, params: ORDER_DEFAULTS };
    this.#zone.broadcast(actor, actor.announce({ kind: 'turnToObject', ...order }, false));
    const wayDeg = headingOfVector(displacement(actor.position, position));
    const turnDeg = Math.abs(turnBetween(headingOf(actor.position.rotation), wayDeg));
    yield (turnDeg * RADIANS_PER_DEGREE) / TURN_RAD_PER_S;
  }

  *#walkTo(fixture: Fixture, runRate: number): Script {
    const [actor, { agenda }] = [this.#actor, this.#zone];
    const { guid: target, position: destination } = fixture;
    this.#stage = 'walking';
    const isFar =
      length(displacement(actor.position, destination)) >= ORDER_DEFAULTS.runBeyondM / 2;
    const isPortal = fixture instanceof Portal;
    const params = {
      ...ORDER_DEFAULTS,
      flags: ORDER_DEFAULTS.flags | (isFar ? ORDER_FLAG.canCharge : 0),
      stopDistanceM: isPortal ? 0 : fixture.reach.useRadiusM,
    };
    const order = { ...AT_EASE, target, destination, params, runRate };
    const kind = isPortal ? 'moveToPosition' : 'moveToObject';
    this.#zone.broadcast(actor, actor.announce({ kind, ...order }, false));
    const endMs = agenda.nowMs + GIVE_UP_MS;
    while (agenda.nowMs < endMs && !actor.inPortalSpace && !fixture.isWithinReachOf(actor)) yield 0;
  }

  #finish(): void {
    this.#stage = 'none';
    this.#zone.agenda.cancel(this);
    this.#answer();
  }

  #answer(error = 0): void {
    this.#zone.sendTo(this.#actor, { name: 'UseDone', fields: { error } });
  }
}
