/** A server gives its players the guids from 0x50000001 to 0x5FFFFFFF. */
export function isPlayerGuid(guid: number): boolean {
  return guid >>> 28 === 5;
}
