// Record layouts: named fields in order, with parts that depend on the fields before them.

import type { Codec, Value } from './codec.ts';
import { EncodeError, within } from './errors.ts';
import type { Reader } from './reader.ts';
import type { Writer } from './writer.ts';

type Fields = Readonly<Record<string, Codec<unknown>>>;
type Values<F extends Fields> = { readonly [K in keyof F]: Value<F[K]> };
type Optional<F extends Fields> = { readonly [K in keyof F]?: Value<F[K]> | undefined };
type NumberKey<T> = { [K in keyof T]-?: NonNullable<T[K]> extends number ? K : never }[keyof T] &
  string;
type Cases<Key extends string, C extends Readonly<Record<string | number, Fields>>> = {
  [Tag in keyof C]: { readonly [K in Key]: Tag } & Values<C[Tag]>;
}[keyof C];

type Row = Record<string, unknown>;

interface Step {
  read(reader: Reader, row: Row): void;
  write(writer: Writer, row: Row): void;
  /** Brings earlier fields into line with this step's, before anything is written. */
  settle?(row: Row): void;
}

function fieldsStep(fields: Fields): Step {
  const entries = Object.entries(fields);
  return {
    read(reader, row) {
      for (const [name, codec] of entries) {
        try {
          row[name] = codec.read(reader);
        } catch (error) {
          throw within(name, error);
        }
      }
    },
    write(writer, row) {
      for (const [name, codec] of entries) {
        try {
          if (row[name] === undefined) throw new EncodeError('a value is missing');
          codec.write(writer, row[name]);
        } catch (error) {
          throw within(name, error);
        }
      }
    },
  };
}

function chosenStep(choose: (row: Row) => Step | undefined): Step {
  return {
    read: (reader, row) => choose(row)?.read(reader, row),
    write: (writer, row) => choose(row)?.write(writer, row),
  };
}

/** Built by `struct`. Each method returns a longer layout and leaves this one as it was. */
export class Struct<T> implements Codec<T> {
  readonly #steps: readonly Step[];
  readonly #settling: readonly Step[];

  constructor(steps: readonly Step[]) {
    this.#steps = steps;
    // Last first, since a flag word can itself be present by an earlier flag word.
    this.#settling = steps.filter((step) => 'settle' in step).reverse();
  }

  read(reader: Reader): T {
    const row: Row = {};
    for (const step of this.#steps) step.read(reader, row);
    return row as T;
  }

  write(writer: Writer, value: T): void {
    const row = (this.#settling.length > 0 ? { ...value } : value) as Row;
    for (const step of this.#settling) step.settle?.(row);
    for (const step of this.#steps) step.write(writer, row);
  }

  /** More fields. */
  and<F extends Fields>(fields: F): Struct<T & Values<F>> {
    return this.#plus(fieldsStep(fields));
  }

  /** Fields whose layout depends on earlier ones, such as an array counted further up. */
  using<F extends Fields>(fields: (earlier: T) => F): Struct<T & Values<F>> {
    return this.#plus(chosenStep((row) => fieldsStep(fields(row as T))));
  }

  /** The number of items in `name`, a field that `counted` declares further down. */
  countOf(name: string, count: Codec<number>): Struct<T> {
    return this.#plus({
      // The field holds its own count until its items are read.
      read: (reader, row) => void (row[name] = count.read(reader)),
      write: (writer, row) => count.write(writer, sizeOf(row[name])),
    });
  }

  /** A list or map whose `countOf` is stored further up. */
  counted<Name extends string, V>(
    name: Name,
    items: (count: number) => Codec<V>,
  ): Struct<T & { readonly [K in Name]: V }> {
    return this.#plus(chosenStep((row) => fieldsStep({ [name]: items(sizeOf(row[name])) })));
  }

  /** Fields that are present only when `test` holds for the earlier ones. */
  when<F extends Fields>(
    test: (earlier: T) => boolean,
    fields: F | ((earlier: T) => F),
  ): Struct<T & Optional<F>> {
    const stepFor = stepMaker(fields);
    return this.#plus(chosenStep((row) => (test(row as T) ? stepFor(row) : undefined)));
  }

  /**
   * Fields that are present when the flag word `word` has a bit of `mask`. The writer sets or
   * clears those bits from whether the fields are given, so callers pass only the other bits.
   */
  flagged<F extends Fields>(
    word: NumberKey<T>,
    mask: number,
    fields: F | ((earlier: T) => F),
  ): Struct<T & Optional<F>> {
    const stepFor = stepMaker(fields);
    const bits = (row: Row) => (row[word] as number | undefined) ?? 0;
    return this.#plus({
      ...chosenStep((row) => (bits(row) & mask ? stepFor(row) : undefined)),
      settle(row) {
        const names = Object.keys(typeof fields === 'function' ? fields(row as T) : fields);
        const given = names.some((name) => row[name] !== undefined);
        if (given === ((bits(row) & mask) !== 0)) return;
        row[word] = (given ? bits(row) | mask : bits(row) & ~mask) >>> 0;
      },
    });
  }

  /** Last fields that some writers leave off: read if any bytes remain, and written if given. */
  trailing<F extends Fields>(fields: F): Struct<T & Optional<F>> {
    const step = fieldsStep(fields);
    return this.#plus({
      read(reader, row) {
        if (reader.remaining > 0) step.read(reader, row);
      },
      write(writer, row) {
        if (Object.keys(fields).some((name) => row[name] !== undefined)) step.write(writer, row);
      },
    });
  }

  /** Fields chosen by the earlier field `key`, which makes a tagged union. Other tags fail. */
  variants<Key extends keyof T & string, C extends Readonly<Record<string | number, Fields>>>(
    key: Key,
    cases: C,
  ): Struct<Omit<T, Key> & Cases<Key, C>> {
    const steps = new Map(Object.entries(cases).map(([tag, fields]) => [tag, fieldsStep(fields)]));
    const unknown = (row: Row) => `${key} ${String(row[key])} is not a known kind`;
    return this.#plus({
      read: (reader, row) =>
        (steps.get(String(row[key])) ?? reader.fail(unknown(row))).read(reader, row),
      write(writer, row) {
        const step = steps.get(String(row[key]));
        if (!step) throw new EncodeError(unknown(row));
        step.write(writer, row);
      },
    });
  }

  /** Another layout's fields, in line. */
  include<U>(other: Struct<U>): Struct<T & U> {
    return new Struct([...this.#steps, ...other.#steps]);
  }

  /** A value that means nothing to us: skipped on reading, and written as `value`. */
  filler<V>(codec: Codec<V>, value: V): Struct<T> {
    return this.#plus({
      read: (reader) => void codec.read(reader),
      write: (writer) => codec.write(writer, value),
    });
  }

  /** Padding to a multiple of four bytes. */
  align(): Struct<T> {
    return this.#plus({ read: (reader) => reader.align(), write: (writer) => writer.align() });
  }

  #plus<U>(step: Step): Struct<U> {
    return new Struct([...this.#steps, step]);
  }
}

function sizeOf(field: unknown): number {
  if (typeof field === 'number') return field;
  return field instanceof Map
    ? field.size
    : ((field as ArrayLike<unknown> | undefined)?.length ?? 0);
}

function stepMaker(fields: Fields | ((earlier: never) => Fields)): (row: Row) => Step {
  if (typeof fields === 'function') return (row) => fieldsStep(fields(row as never));
  const step = fieldsStep(fields);
  return () => step;
}

/** Named fields, stored in the order in which they are listed. */
export function struct<F extends Fields>(fields: F): Struct<Values<F>> {
  return new Struct([fieldsStep(fields)]);
}
