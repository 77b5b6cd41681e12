/** A server puts a plus sign before the names of its staff. */
export function sameName(a: string, b: string): boolean {
  const plain = (name: string) => name.toLowerCase().replace(/^\+/, '');
  return plain(a) === plain(b);
}
