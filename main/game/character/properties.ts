// The player's own properties, which no other client is told of.

import type { ServerMessage } from '../../protocol/index.ts';

type Table<Value> = Record<number, Value | undefined>;

/** Each table is by property id. */
export class Properties {
  ints: Table<number> = {};
  int64s: Table<number> = {};
  bools: Table<boolean> = {};
  floats: Table<number> = {};
  strings: Table<string> = {};
  dataIds: Table<number> = {};
  guids: Table<number> = {};

  /** Says whether the message changed any. */
  receive({ name, fields }: ServerMessage): boolean {
    switch (name) {
      case 'PlayerDescription': {
        const { ints, int64s, bools, floats, strings, dataIds, guids } = fields.properties;
        [this.ints, this.int64s, this.floats] = [{ ...ints }, { ...int64s }, { ...floats }];
        [this.bools, this.strings] = [{ ...bools }, { ...strings }];
        [this.dataIds, this.guids] = [{ ...dataIds }, { ...guids }];
        return true;
      }
      case 'PrivateUpdatePropertyInt':
        return put(this.ints, fields);
      case 'PrivateUpdatePropertyInt64':
        return put(this.int64s, fields);
      case 'PrivateUpdatePropertyBool':
        return put(this.bools, fields);
      case 'PrivateUpdatePropertyFloat':
        return put(this.floats, fields);
      case 'PrivateUpdatePropertyString':
        return put(this.strings, fields);
      case 'PrivateUpdatePropertyDataID':
        return put(this.dataIds, fields);
      case 'PrivateUpdatePropertyInstanceID':
        return put(this.guids, fields);
      default:
        return false;
    }
  }
}

function put<Value>(table: Table<Value>, update: { property: number; value: Value }): true {
  table[update.property] = update.value;
  return true;
}
