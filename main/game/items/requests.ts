// Asks the server to move things, one request at a time. Nothing is moved here: a thing stays where
// the server last said, so a refusal has nothing to undo.

import { WEENIE_ERROR, type ClientMessage, type ServerMessage } from '../../protocol/index.ts';
import { describeError } from '../error-words/index.ts';
import type { Context, Faculty } from '../faculty.ts';
import { Patience } from '../patience.ts';

export interface Request {
  readonly message: ClientMessage;
  /** What is being moved. */
  readonly guid: number;
  /** What to say if it is refused, ahead of the server's reason. */
  readonly refusal: string;
  isAnswer(message: ServerMessage): boolean;
}

/** `abandoned` is when the player walked off, or the server never answered. */
export type Outcome = 'done' | 'refused' | 'abandoned';

/** It yields requests, or conditions to wait out, and may end with a complaint. */
export type Job = Generator<Request | (() => boolean), string | undefined, Outcome>;

/** Far more than can be asked by hand while one request is answered. */
export const MAX_JOBS = 64;
/** ACE gives up walking us somewhere after 15 s, and has a few failures that it never reports. */
const ANSWER_MS = 20_000;
/** Some of those failures also leave the player bent over. */
const SETTLING_MS = 3000;
/** The server times the rise by its own ticks, so it may end a few of ours later. */
const RISEN_MS = 150;
/** Reaching for a thing, at five heights. */
const STOOPS = [0x18, 0x136, 0x137, 0x138, 0x139];

type Phase =
  | { readonly kind: 'asked'; readonly request: Request }
  | { readonly kind: 'waiting'; readonly holds: () => boolean }
  | { readonly kind: 'settling'; readonly guid: number; readonly outcome: Outcome };

export class Requests implements Faculty {
  readonly #context: Context;
  #jobs: { readonly guid: number; readonly job: Job }[] = [];
  #phase: Phase | undefined;
  readonly #answer = new Patience(ANSWER_MS);
  readonly #settling = new Patience(SETTLING_MS);
  /** ACE calls a player too busy until they have straightened up. */
  readonly #rising = new Patience(RISEN_MS);

  constructor(context: Context) {
    this.#context = context;
  }

  get busy(): boolean {
    return this.#jobs.length > 0;
  }

  get underWay(): number[] {
    const phase = this.#phase;
    const settled = phase?.kind === 'settling' ? phase.guid : undefined;
    const guids = this.#jobs.map(({ guid }) => guid).filter((guid, n) => n > 0 || guid !== settled);
    return [...new Set(phase?.kind === 'asked' ? [...guids, phase.request.guid] : guids)];
  }

  /** A job looks at the inventory only when its turn comes. One thing has one job at a time. */
  add(guid: number, job: Job): void {
    if (this.underWay.includes(guid)) return;
    if (this.#jobs.length >= MAX_JOBS) {
      return this.#context.complain(`${MAX_JOBS} things are waiting to be moved already.`);
    }
    this.#jobs.push({ guid, job });
    if (this.#jobs.length === 1) this.#advance('done');
  }

  /** At once, unless the player is stooping for something, when the server would refuse it. */
  whenUpright(guid: number, act: () => void): void {
    const isStooping = this.#phase?.kind === 'settling' || (this.busy && this.#rising.busy);
    if (!isStooping) return act();
    this.add(guid, this.#afterRising(act));
  }

  receive(message: ServerMessage): boolean {
    const request = this.#phase?.kind === 'asked' ? this.#phase.request : undefined;
    if (message.name !== 'InventoryServerSaveFailed') {
      if (request?.isAnswer(message)) this.#settle(request, 'done');
      return false;
    }
    // ACE may name the thing, the stack that it was to join, the player or nothing.
    const { error } = message.fields;
    const text = [request?.refusal, describeError(error)].filter(Boolean).join(' ');
    if (text) this.#context.say({ channel: 'problem', text });
    if (request) this.#settle(request, error === WEENIE_ERROR.cancelled ? 'abandoned' : 'refused');
    return true;
  }

  tick(): void {
    const phase = this.#phase;
    if (!phase) return;
    const mover = this.#context.world.player?.mover;
    const stooped = STOOPS.includes((mover?.bearing.pose.command ?? 0) & 0xffff);
    if (stooped || (this.#rising.busy && mover?.busy)) this.#rising.wait();
    else this.#rising.tick();
    this.#answer.tick();
    this.#settling.tick();
    if (phase.kind === 'settling') {
      if (!this.#rising.busy || !this.#settling.busy) this.#advance(phase.outcome);
    } else if (phase.kind === 'waiting' && !phase.holds()) {
      this.#advance('done');
    } else if (!this.#answer.busy) {
      const { refusal } = phase.kind === 'asked' ? phase.request : { refusal: '' };
      this.#context.complain(`${refusal} The server did not answer.`.trim());
      this.#advance('abandoned');
    }
  }

  *#afterRising(act: () => void): Job {
    yield () => this.#rising.busy;
    act();
    return undefined;
  }

  #settle({ guid }: Request, outcome: Outcome): void {
    this.#phase = { kind: 'settling', guid, outcome };
    this.#settling.wait();
    this.#context.catchUp();
  }

  #advance(outcome: Outcome): void {
    this.#phase = undefined;
    for (let first = this.#jobs[0]; first; first = this.#jobs[0]) {
      const { done, value } = first.job.next(outcome);
      if (!done) return this.#begin(value);
      if (value !== undefined) this.#context.complain(value);
      this.#jobs.shift();
    }
  }

  #begin(step: Request | (() => boolean)): void {
    this.#answer.wait();
    if (typeof step === 'function') {
      this.#phase = { kind: 'waiting', holds: step };
    } else {
      this.#phase = { kind: 'asked', request: step };
      this.#context.send(step.message);
    }
  }
}
