import type { SocialViews } from '../../../shared/ipc/views/social.ts';
import type { Character } from '../character/index.ts';
import { Departure } from '../departure.ts';
import type { Context, Domain, Faculty } from '../faculty.ts';
import type { Items } from '../items/index.ts';
import { Allies } from './allegiance.ts';
import { Fellows } from './fellowship.ts';
import { Friends } from './friends.ts';
import { Groups } from './groups.ts';
import { housing } from './housing.ts';
import { Personal } from './personal.ts';
import { Squelches } from './squelch.ts';
import { staffChannels } from './staff.ts';
import { Talk } from './talk.ts';

type Views = Omit<SocialViews, 'usages'>;

export class Social implements Domain<Views> {
  readonly faculties: readonly Faculty[];
  /** The same faculties, under the titles that /help gives them. */
  readonly topics: Readonly<Record<string, readonly Faculty[]>>;
  readonly talk: Talk;
  readonly squelches: Squelches;
  readonly #context: Context;
  readonly #allies: Allies;
  readonly #friends: Friends;

  constructor(context: Context, { options }: Character, { selector }: Items) {
    const departure = new Departure(context);
    this.#context = context;
    this.#allies = new Allies(context, selector, options, departure);
    this.#friends = new Friends(context, options);
    this.talk = new Talk(context, selector);
    this.squelches = new Squelches(context, options);
    this.topics = {
      Talk: [this.talk, new Groups(context, options), this.squelches],
      Company: [new Fellows(context, selector, options), this.#allies, this.#friends],
      'Home and self': [departure, housing(context, departure), new Personal(context, options)],
      Staff: [staffChannels(context)],
    };
    this.faculties = Object.values(this.topics).flat();
  }

  get views(): Views {
    return {
      fellowship: this.#context.world.company.fellowship,
      allegiance: this.#allies.view,
      friends: this.#friends.view,
      ...this.squelches.views,
      lastTeller: this.talk.lastTeller,
    };
  }
}
