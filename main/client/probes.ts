// The probe flags: which there are, which are on, and how their lines are written.

import { hex } from '../../shared/hex.ts';
import type { Trace, TraceFields, TraceTag } from '../world/trace.ts';

interface Probe {
  /** Its name after `/probe`. */
  readonly name: string;
  readonly variable: string;
  readonly tags: readonly TraceTag[];
  readonly about: string;
}

const probe = (variable: string, tags: readonly TraceTag[], about: string): Probe => ({
  name: variable
    .replace(/^(PROBE|DUMP)_/, '')
    .toLowerCase()
    .replaceAll('_', '-'),
  variable: `ACDREAM_${variable}`,
  tags,
  about,
});

const ENT = probe(
  'PROBE_ENT',
  ['impact'],
  'every line about one entity, the local player by default',
);
const CAPTURE = probe(
  'CAPTURE_RESOLVE',
  [],
  "each resolve's input and result, as JSON lines in a file",
);

export const PROBES: readonly Probe[] = [
  probe(
    'PROBE_VISGATE',
    ['vis-create', 'vis-state', 'vis-present', 'vis-publish', 'vis-residence', 'dropped'],
    'creates and deletes, state updates, presentation, receipts, and waits for a cell or model',
  ),
  probe('PROBE_PARK', ['park', 'park-restore'], 'entities that wait for a cell, and why'),
  probe(
    'PROBE_REMOTE_SLIDE',
    ['remote-slide-up', 'remote-slide-enq', 'remote-slide-vec', 'remote-slide-tick'],
    "how remotes follow the server's positions",
  ),
  probe(
    'PROBE_CELL',
    ['cell-transit', 'snap', 'teleport-hook', 'stream'],
    'changes of cell, snaps, teleports and streaming',
  ),
  probe('PROBE_RESOLVE', ['resolve'], 'each collision resolve'),
  probe('PROBE_BUILDING', ['building'], 'each hit on a building'),
  ENT,
  probe('PROBE_NET', ['net'], 'loss, resends and round-trip time'),
  probe('DUMP_LIVE_SPAWNS', ['spawn'], 'each spawn, with success or why not'),
  probe('DUMP_OPCODES', ['opcode'], 'messages that nothing handled'),
  CAPTURE,
];

export const PROBE_HELP = [
  'Probes, each set to 1 or to a comma-separated list of guids, and the last also to a path:',
  ...PROBES.map(({ variable, about }) => `  ${variable.padEnd(27)} ${about}`),
].join('\n');

const USAGE = '/probe NAME [on|off|GUID,GUID] switches one, and /probe off stops them all.';

type Environment = Readonly<Record<string, string | undefined>>;

/** Every entity, or only some. */
type Scope = 'all' | ReadonlySet<number>;

/** A value that is neither on, off nor guids gives `unreadable`. */
function scopeIn(value: string): Scope | 'off' | 'unreadable' {
  const text = value.trim().toLowerCase();
  if (['', '0', 'off', 'false'].includes(text)) return 'off';
  if (['1', 'on', 'true'].includes(text)) return 'all';
  const words = text.split(/[\s,]+/).filter(Boolean);
  // Eight digits are hex with or without 0x. As a decimal guid, nine or ten are needed.
  const guids = words.map((word) =>
    /^(0x[\da-f]{1,8}|[\da-f]{8})$/.test(word)
      ? parseInt(word, 16)
      : /^\d{9,10}$/.test(word)
        ? Number(word)
        : NaN,
  );
  return guids.length > 0 && guids.every((guid) => guid < 2 ** 32) ? new Set(guids) : 'unreadable';
}

/** The file named for captured resolves. What switches any other probe is not a file's name. */
export function resolvesPathIn(env: Environment): string | undefined {
  const value = env[CAPTURE.variable] ?? '';
  return scopeIn(value) === 'unreadable' ? value : undefined;
}

/** Anything but a plain word is quoted, with nothing left in it that could end or restyle a line. */
function show(value: NonNullable<TraceFields[string]>): string {
  if (typeof value === 'number') return String(Math.round(value * 1e4) / 1e4);
  if (typeof value === 'object') {
    return 'cell' in value ? `${hex(value.cell)}:${show(value.origin)}` : value.map(show).join(',');
  }
  const text = String(value);
  if (/^[\w.,:|+/-]+$/.test(text)) return text;
  return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}[\]=]/gu, (raw) =>
    raw.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

export function probeLine(tag: string, fields: TraceFields): string {
  const pairs = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${show(value)}`,
  );
  return `[${tag}] ${pairs.join(' ')}`;
}

export class Probes {
  readonly #write: (line: string) => void;
  readonly #capture: ((record: object) => void) | undefined;
  readonly #on = new Map<Probe, Scope>();

  constructor(write: (line: string) => void, capture?: (record: object) => void) {
    this.#write = write;
    this.#capture = capture;
  }

  /** Turns on what the environment asks for, and gives a warning for each flag that it can't. */
  adopt(env: Environment): string[] {
    return Object.entries(env).flatMap(([name, value = '']) => {
      if (name === CAPTURE.variable) this.#set(CAPTURE, resolvesPathIn(env) ? 'on' : value);
      if (!/^ACDREAM_(PROBE|DUMP)_/.test(name)) return [];
      const found = PROBES.find(({ variable }) => variable === name);
      if (!found) return `${name} is not a probe; --help lists them.`;
      return this.#set(found, value) ? [] : `${name} takes 1 or a list of guids, not "${value}".`;
    });
  }

  /** Obeys what was typed after `/probe`, and gives the answer. */
  command(typed: string): string {
    const [, word = '', value = ''] = /^(\S*)\s*(.*)$/s.exec(typed.trim()) ?? [];
    const name = word.toLowerCase();
    if (name === 'off') {
      this.#on.clear();
      return 'All probes are off.';
    }
    if (name === '') {
      return [...PROBES.map((one) => `${this.#describe(one)}: ${one.about}`), USAGE].join('\n');
    }
    const found = PROBES.find((one) => [one.name, one.variable.toLowerCase()].includes(name));
    if (!found) return `There is no probe called ${word}; /probe lists them.`;
    if (!this.#set(found, value || 'on')) return `"${value}" is not a list of guids. ${USAGE}`;
    return `The probe ${this.#describe(found)}.`;
  }

  /** For one client. `tick` is asked only when there is something to write. */
  trace(tick: () => number): Trace {
    let player: number | undefined;
    const on = this.#on;
    return {
      get active() {
        return on.size > 0;
      },
      follow: (guid) => (player = guid),
      at: (tag, guid) => {
        if (on.size === 0 || !this.#wants(tag, guid, player)) return undefined;
        const lead = { guid: guid === undefined ? undefined : hex(guid), tick: tick() };
        return (fields) => this.#write(probeLine(tag, { ...lead, ...fields }));
      },
      capture: (guid) => {
        const scope = this.#on.get(CAPTURE);
        if (!scope || (scope !== 'all' && !scope.has(guid))) return undefined;
        return (record) => this.#capture?.({ guid: hex(guid), tick: tick(), ...record });
      },
    };
  }

  #wants(tag: TraceTag, guid: number | undefined, player: number | undefined): boolean {
    return this.#on.entries().some(([one, scope]) => {
      if (one === ENT)
        return guid !== undefined && (scope === 'all' ? guid === player : scope.has(guid));
      return one.tags.includes(tag) && (scope === 'all' || guid === undefined || scope.has(guid));
    });
  }

  #set(one: Probe, value: string): boolean {
    const scope = scopeIn(value);
    if (scope === 'unreadable') return false;
    if (scope === 'off') this.#on.delete(one);
    else this.#on.set(one, scope);
    return true;
  }

  #describe(one: Probe): string {
    const scope = this.#on.get(one);
    if (typeof scope !== 'object') return `${one.name} is ${scope ? 'on' : 'off'}`;
    return `${one.name} is on for ${Array.from(scope, (guid) => hex(guid)).join(', ')}`;
  }
}
