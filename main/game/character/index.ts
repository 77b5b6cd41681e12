import { NO_CHARACTER_VIEWS, type CharacterViews } from '../../../shared/ipc/views/character.ts';
import type { Abilities } from '../../world/pilot.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import { Physique } from './abilities.ts';

export class Character implements Domain<CharacterViews> {
  readonly faculties: readonly Faculty[];
  readonly views = NO_CHARACTER_VIEWS;
  readonly #physique = new Physique();

  constructor(context: Context) {
    context.request({ kind: 'skills' });
    this.faculties = [this.#physique];
  }

  get abilities(): Abilities {
    return this.#physique.abilities;
  }
}
