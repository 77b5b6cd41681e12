/** The protocol's additive hash: the length, each whole word, then the odd bytes from the top. */
export function hash32(bytes: Uint8Array): number {
  const wholeBytes = bytes.length & ~3;
  let sum = bytes.length << 16;
  for (let at = 0; at < bytes.length; at++) {
    const lane = at < wholeBytes ? at & 3 : 3 - (at & 3);
    sum = (sum + ((bytes[at] ?? 0) << (8 * lane))) | 0;
  }
  return sum >>> 0;
}
