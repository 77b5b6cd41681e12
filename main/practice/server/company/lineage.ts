// Who is sworn to whom. Each character keeps only their patron, and the rest follows from that.

import type { Character, Roster } from '../roster.ts';

export class Lineage {
  readonly #patrons = new Map<Character, Character>();

  /** A patron who has been deleted is none, and so is one who would close a ring. */
  constructor({ characters }: Roster) {
    const byGuid = new Map(characters.map((character) => [character.guid, character]));
    for (const character of characters) {
      const patron = byGuid.get(character.company?.patron ?? 0);
      if (patron && this.headOf(patron) !== character) this.#patrons.set(character, patron);
    }
  }

  patronOf(character: Character): Character | undefined {
    return this.#patrons.get(character);
  }

  vassalsOf(character: Character): Character[] {
    return [...this.#patrons].flatMap(([vassal, patron]) => (patron === character ? vassal : []));
  }

  followersOf(character: Character): Character[] {
    return this.vassalsOf(character).flatMap((vassal) => [vassal, ...this.followersOf(vassal)]);
  }

  /** The character themselves, if they have no patron. */
  headOf(character: Character): Character {
    const patron = this.patronOf(character);
    return patron ? this.headOf(patron) : character;
  }

  /** Someone with neither patron nor vassal has none. */
  monarchOf(character: Character): Character | undefined {
    const head = this.headOf(character);
    return this.vassalsOf(head).length > 0 ? head : undefined;
  }

  /** That of the best vassal, or one more than that of the second best. */
  rankOf(character: Character): number {
    const ranks = this.vassalsOf(character).map((vassal) => this.rankOf(vassal));
    const [best = 1, second = 0] = ranks.sort((a, b) => b - a);
    return Math.max(best, second + 1);
  }
}
