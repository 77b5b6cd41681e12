// Windows-1252, the game's own character set.

/** What bytes 0x80 to 0x9F stand for. The five unassigned ones keep their own number. */
const HIGH = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const QUESTION_MARK = 0x3f;

export function decodeWindows1252(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) text += HIGH[byte - 0x80] ?? String.fromCharCode(byte);
  return text;
}

/** A character that the set lacks becomes a question mark. */
export function encodeWindows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => {
    const code = character.charCodeAt(0);
    if (code < 0x80 || (code >= 0xa0 && code <= 0xff)) return code;
    const index = HIGH.indexOf(character);
    return index < 0 ? QUESTION_MARK : 0x80 + index;
  });
}
