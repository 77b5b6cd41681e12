import { array, i32, struct, type Codec, type Value } from '../codec/index.ts';

export const ITERATION_ID = 0xffff0001;

const words: Codec<readonly number[]> = {
  read: (reader) => array(i32, reader.remaining >>> 2).read(reader),
  write: (writer, values) => array(i32, values.length).write(writer, values),
};

/**
 * The patches that a file has had. `runs` is as stored, and as the server wants it back: a
 * negative length, then the first iteration of that run, and so on. A lone iteration is one word.
 */
export const iteration = struct({ total: i32, runs: words });
export type Iteration = Value<typeof iteration>;
