import { NO_SOCIAL_VIEWS, type SocialViews } from '../../../shared/ipc/views/social.ts';
import type { Character } from '../character/index.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import type { Items } from '../items/index.ts';

export class Social implements Domain<SocialViews> {
  readonly faculties: readonly Faculty[] = [];
  readonly views = NO_SOCIAL_VIEWS;
  readonly given;

  constructor(context: Context, character: Character, items: Items) {
    this.given = { context, character, items };
  }
}
