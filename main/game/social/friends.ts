// The list of friends. The server says in its own words when one comes or goes.

import type { Friend } from '../../../shared/ipc/views/social.ts';
import { FRIENDS_UPDATE, type ClientMessage, type ServerMessage } from '../../protocol/index.ts';
import type { Options } from '../character/options.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { family, naming, onAndOff, shorthand, type Form } from '../verb-forms.ts';
import { among } from './acquaintances.ts';
import { switched } from './switched.ts';

const onlineFirst = (a: Friend, b: Friend) =>
  Number(b.online) - Number(a.online) || (a.name < b.name ? -1 : 1);

export class Friends implements Faculty {
  readonly verbs: readonly Verb[];
  readonly #context: Context;
  #view: readonly Friend[] = [];

  constructor(context: Context, options: Options) {
    this.#context = context;
    const forms: Form[] = [
      { words: '', does: 'Lists your friends.', act: () => this.#list(this.#view) },
      {
        words: 'online',
        does: 'Lists the friends who are online.',
        act: () => this.#list(this.#view.filter(({ online }) => online)),
      },
      naming('add', 'Adds a friend.', 'AddFriend'),
      {
        words: 'remove',
        takes: 'NAME',
        does: 'Removes a friend.',
        act: (name) => this.#remove(name),
      },
      {
        words: 'remove -all',
        does: 'Removes every friend.',
        warning: { title: 'Remove all friends?', text: 'The list will be emptied.', yes: 'Remove' },
        act: () => this.#removeAll(),
      },
      ...onAndOff(
        'hide',
        ['Makes you seem offline to friends.', 'Lets friends see that you are online.'],
        (on) =>
          switched(context, options, 'appearOffline', on, [
            'You seem offline to those who count you as a friend.',
            'Those who count you as a friend can see that you are online.',
          ]),
      ),
    ];
    this.verbs = [
      family(context, ['friends', 'friend'], forms),
      shorthand(context, 'friends_add', forms, 'add'),
      shorthand(context, 'friends_remove', forms, 'remove'),
    ];
  }

  get view(): readonly Friend[] {
    return this.#view;
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name !== 'FriendsListUpdate') return false;
    const { friends, updateType } = fields;
    const before = updateType === FRIENDS_UPDATE.all ? [] : this.#view;
    const byGuid = new Map(before.map((friend) => [friend.guid, friend]));
    for (const friend of friends) {
      const { guid } = friend;
      if (updateType === FRIENDS_UPDATE.removed) byGuid.delete(guid);
      else byGuid.set(guid, { guid, name: friend.name, online: friend.online });
    }
    this.#view = [...byGuid.values()].sort(onlineFirst);
    return true;
  }

  #list(friends: readonly Friend[]): undefined {
    const names = friends.map(({ name, online }) => (online ? `${name} (online)` : name));
    this.#context.say({ channel: 'system', text: `Friends: ${names.join(', ') || 'none'}.` });
  }

  #remove(name: string): ClientMessage | undefined {
    const guid = among(this.#view, name)?.guid;
    if (guid !== undefined) return { name: 'RemoveFriend', fields: { guid } };
    this.#context.complain(`None of your friends is called ${name}.`);
    return undefined;
  }

  /** ACE does it without a word. */
  #removeAll(): ClientMessage {
    this.#view = [];
    this.#list(this.#view);
    return { name: 'RemoveAllFriends', fields: {} };
  }
}
