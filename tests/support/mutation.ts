import * as fc from 'fast-check';

const edit = fc.record({
  kind: fc.constantFrom('flip', 'byte', 'word', 'cut', 'remove', 'insert'),
  at: fc.noBias(fc.nat()),
  value: fc.oneof(fc.nat(0xffffffff), fc.constantFrom(0, 1, 0xffff, 0x7fffffff, 0xffffffff)),
});

/** A few random edits, as a function that applies them to a copy of any bytes. */
export const mutation = fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => {
  const mutate = (original: Uint8Array) => {
    const bytes = [...original];
    for (const { kind, at: anywhere, value } of edits) {
      const at = anywhere % (bytes.length || 1);
      const word = [0, 8, 16, 24].map((shift) => (value >>> shift) & 0xff);
      if (kind === 'flip') bytes[at] ^= 1 << (value & 7);
      if (kind === 'byte') bytes[at] = word[0];
      if (kind === 'word') bytes.splice(at & ~3, 4, ...word);
      if (kind === 'cut') bytes.length = at;
      if (kind === 'remove') bytes.splice(at, 1 + (value & 7));
      if (kind === 'insert') bytes.splice(at, 0, ...word);
    }
    return Uint8Array.from(bytes);
  };
  return Object.assign(mutate, { toString: () => JSON.stringify(edits) });
});
