// An appraisal as the server sends it, and the makings of the facts that are read from it.

import type { Fact } from '../../../../shared/ipc/views/items.ts';
import type { ServerFields } from '../../../protocol/index.ts';
import type { Thing } from '../thing.ts';

type Response = ServerFields<'IdentifyObjectResponse'>;
type Table = 'ints' | 'int64s' | 'bools' | 'floats' | 'strings' | 'dataIds';

/** What the DATs call things. */
export interface Glossary {
  readonly skill: (id: number) => string;
  readonly spell: (id: number) => string;
  readonly title: (id: number) => string | undefined;
  readonly people: (heritage: number, gender: number) => string | undefined;
}

/** Every table is there, if only empty. */
export type Report = Omit<Response, Table> & {
  readonly [Name in Table]: NonNullable<Response[Name]>;
} & { readonly thing: Thing; readonly names: Glossary };

/** With a gap for each fact that an appraisal does not have. */
export type Facts = readonly (Fact | false | undefined)[];

export function reportOf(response: Response, thing: Thing, names: Glossary): Report {
  const { ints = {}, int64s = {}, bools = {}, floats = {}, strings = {}, dataIds = {} } = response;
  return { ...response, ints, int64s, bools, floats, strings, dataIds, thing, names };
}

/** There is none without a value, or for 0 or no text. */
export function fact<Value extends number | string>(
  label: string,
  value: Value | false | undefined,
  words: (value: Value) => string | undefined = String,
): Fact | undefined {
  const text = value ? words(value) : undefined;
  return text ? { label, text } : undefined;
}

export function sentence(text: string | false | undefined): Fact | undefined {
  return text ? { text } : undefined;
}

/** Marks a fact that a spell has changed. */
export function toned(
  plain: Fact | undefined,
  highlights: Response['armorHighlights'],
  bits: number,
): Fact | undefined {
  if (!plain || !highlights || !(highlights.changed & bits)) return plain;
  return { ...plain, tone: highlights.raised & bits ? 'better' : 'worse' };
}

export function rounded(value: number, places = 1): string {
  return String(Number(value.toFixed(places)));
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${rounded(value)}`;
}

/** Of a factor, such as `+15%` for 1.15. There is none for no change. */
export function bonus(factor: number): string | undefined {
  return Math.abs(factor - 1) < 0.0005 ? undefined : `${signed((factor - 1) * 100)}%`;
}

/** In its two largest units. */
export function duration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  const amounts = [whole / 86_400, (whole / 3600) % 24, (whole / 60) % 60, whole % 60];
  const parts = ['d', 'h', 'min', 's'].map((unit, n) => [Math.floor(amounts[n] ?? 0), unit]);
  const said = parts.filter(([amount]) => amount !== 0).slice(0, 2);
  return said.flat().join(' ') || '0 s';
}

/** Each of `labels` that the table has, by its property's number. */
export function tabled(
  table: Readonly<Record<number, number>>,
  labels: Readonly<Record<number, string>>,
  words?: (value: number) => string | undefined,
): Facts {
  return Object.entries(labels).map(([id, label]) => fact(label, table[Number(id)], words));
}
