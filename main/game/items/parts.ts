import type { Inventory } from './inventory.ts';
import type { Moves } from './moves.ts';
import type { Requests } from './requests.ts';
import type { Selector } from './selector.ts';
import type { Things } from './things.ts';
import type { Using } from './using.ts';

/** What the rest of the items' faculties work with. */
export interface Parts {
  readonly inventory: Inventory;
  readonly things: Things;
  readonly selector: Selector;
  readonly requests: Requests;
  readonly moves: Moves;
  readonly using: Using;
}
