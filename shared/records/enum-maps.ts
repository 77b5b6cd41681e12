import { struct, u32 } from '../codec/index.ts';
import { packedTable, packedText } from './primitives.ts';

const names = packedTable(u32, packedText);
const targets = packedTable(u32, u32);

/** Names for an enum's values, added to those of the mapper `base`. */
export const enumMapper = struct({ id: u32, base: u32, names });

/** The `enumIdMap` that leads to all the others. */
export const MASTER_MAP_ID = 0x25000000;

/** An enum's values as ids. 0x27000002 gives each spell component's weenie. */
export const enumIdMap = struct({
  id: u32,
  clientIds: targets,
  clientNames: names,
  serverIds: targets,
  serverNames: names,
});
