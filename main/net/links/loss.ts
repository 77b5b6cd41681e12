// Deliberate, seeded loss, for trying a client on a bad network.

import { UserError } from '../../../shared/errors.ts';
import { Isaac } from '../isaac.ts';

export interface LossOptions {
  /** The share of datagrams to drop in each direction, from 0 to 100. */
  readonly dropPct?: number;
  readonly dropSeed?: number;
}

type Env = Readonly<Record<string, string | undefined>>;

function numberIn(env: Env, name: string, shape: RegExp, max: number, what: string): number {
  const text = env[name]?.trim() ?? '';
  if (text === '') return 0;
  if (!shape.test(text) || Number(text) > max) {
    throw new UserError(`${name} must be ${what} from 0 to ${max}, not "${text}".`);
  }
  return Number(text);
}

/** Reads ACDREAM_NET_DROP_PCT and ACDREAM_NET_DROP_SEED. Throws a `UserError`. */
export function lossFromEnv(env: Env): Required<LossOptions> {
  return {
    dropPct: numberIn(env, 'ACDREAM_NET_DROP_PCT', /^(\d+|\d*\.\d+)$/, 100, 'a number'),
    dropSeed: numberIn(env, 'ACDREAM_NET_DROP_SEED', /^\d+$/, 0xffffffff, 'a whole number'),
  };
}

/** Each direction has its own stream, so the datagrams lost do not depend on how they interleave. */
export class Loss {
  readonly #threshold: number;
  readonly #streams: Record<'sent' | 'received', Isaac>;
  #dropped = 0;

  constructor({ dropPct = 0, dropSeed = 0 }: LossOptions) {
    this.#threshold = (dropPct / 100) * 2 ** 32;
    this.#streams = { sent: new Isaac(dropSeed), received: new Isaac(~dropSeed) };
  }

  get dropped(): number {
    return this.#dropped;
  }

  drops(direction: 'sent' | 'received'): boolean {
    const lost = this.#streams[direction].next() < this.#threshold;
    if (lost) this.#dropped++;
    return lost;
  }
}
