// Whom, and what kinds of line, the player has chosen not to hear. The server keeps the list.

import type { Squelch } from '../../../shared/ipc/views/social.ts';
import {
  CHAT_TYPE,
  isSquelched,
  SQUELCH_ALL,
  SQUELCH_KINDS,
  type ClientMessage,
  type ServerFields,
  type ServerMessage,
} from '../../protocol/index.ts';
import type { Options } from '../character/options.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { PK_DEATH_MARK } from '../hearing.ts';
import { family, onAndOff } from '../verb-forms.ts';
import { among } from './acquaintances.ts';

const KINDS: ReadonlyMap<string, number> = new Map([
  ['all', CHAT_TYPE.allChannels],
  ...Object.entries(SQUELCH_KINDS),
]);
const KIND_NAMES = [...KINDS.keys()].join(', ');

function kindsIn([mask = 0]: readonly number[]): string[] {
  if (mask === SQUELCH_ALL) return ['all'];
  return [...KINDS].flatMap(([kind, chatType]) => (isSquelched(mask, chatType) ? kind : []));
}

const filtering = (squelched: boolean, chatType: number): ClientMessage => ({
  name: 'ModifyGlobalSquelch',
  fields: { squelched, chatType },
});

export class Squelches implements Faculty {
  readonly verbs: readonly Verb[];
  readonly #context: Context;
  readonly #options: Options;
  #squelches: readonly Squelch[] = [];
  #filters: readonly string[] = [];

  constructor(context: Context, options: Options) {
    this.#context = context;
    this.#options = options;
    this.verbs = [
      {
        names: ['squelch'],
        takes: '[-account | -KIND] [NAME]',
        does: 'Stops you hearing a player, their account, or one kind of line from them.',
        run: (rest) => this.#squelch(true, rest),
      },
      {
        names: ['unsquelch'],
        takes: '[-account | -KIND] [NAME]',
        does: 'Lets you hear a player again. With no name, lists who is squelched.',
        run: (rest) => this.#squelch(false, rest),
      },
      {
        names: ['filter'],
        takes: '[KIND]',
        does: 'Stops you hearing one kind of line from anyone.',
        run: (kind) => this.#filter(true, kind),
      },
      {
        names: ['unfilter'],
        takes: '[KIND]',
        does: 'Lets you hear one kind of line again. With none, lists the kinds.',
        run: (kind) => this.#filter(false, kind),
      },
      {
        names: ['messagetypes', 'message_types', 'msgtypes', 'msg_types'],
        does: 'Lists the kinds of line.',
        run: () => this.#filter(false, ''),
      },
      family(
        context,
        ['chat'],
        onAndOff('', ['Lets you hear speech.', 'Stops you hearing speech.'], (on) =>
          filtering(!on, CHAT_TYPE.speech),
        ),
      ),
      family(
        context,
        ['notell'],
        [
          {
            words: '',
            does: 'Refuses all tells, or takes them again.',
            act: () => filtering(!this.#filters.includes('tell'), CHAT_TYPE.tell),
          },
          ...onAndOff('', ['Refuses all tells.', 'Takes tells again.'], (on) =>
            filtering(on, CHAT_TYPE.tell),
          ),
        ],
      ),
    ];
  }

  get views() {
    return { squelches: this.#squelches, filters: this.#filters };
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'SetSquelchDB') this.#take(fields);
    return name === 'SetSquelchDB';
  }

  /** ACE holds back every other kind of line itself, but passes on all emotes and killings. */
  hushes({ name, fields }: ServerMessage): boolean {
    if (name === 'ServerMessage') {
      return PK_DEATH_MARK.test(fields.text) && !this.#options.has('hearPkDeaths');
    }
    if (name !== 'EmoteText' && name !== 'SoulEmote') return false;
    if (fields.sender === this.#context.world.entities.playerGuid) return false;
    const squelch = this.#squelches.find(({ guid }) => guid === fields.sender);
    const kinds = [...this.#filters, ...(squelch?.kinds ?? [])];
    return kinds.includes('emote') || kinds.includes('all');
  }

  #take({ characters, everyone }: ServerFields<'SetSquelchDB'>): void {
    this.#filters = kindsIn(everyone.filters);
    this.#squelches = Object.entries(characters).map(([guid, { name, wholeAccount, filters }]) => ({
      guid: Number(guid),
      name,
      wholeAccount,
      kinds: wholeAccount ? ['all'] : kindsIn(filters),
    }));
  }

  #squelch(squelched: boolean, rest: string): void {
    const context = this.#context;
    const [, flag, wanted = ''] = /^(?:-(\S+)\s*)?(.*)$/s.exec(rest) ?? [];
    if (!wanted) return this.#list();
    const listed = among(this.#squelches, wanted);
    const [guid, playerName] = [listed?.guid ?? 0, listed?.name ?? wanted];
    const kind = flag?.toLowerCase() ?? (!squelched && listed?.wholeAccount ? 'account' : 'all');
    if (kind === 'account') {
      return context.ask({ name: 'ModifyAccountSquelch', fields: { squelched, playerName } });
    }
    const chatType = KINDS.get(kind);
    if (chatType === undefined) return context.complain(`The kinds are ${KIND_NAMES}.`);
    const fields = { squelched, guid, playerName, chatType };
    context.ask({ name: 'ModifyCharacterSquelch', fields });
  }

  #list(): void {
    const entries = this.#squelches.map(
      ({ name, wholeAccount, kinds }) => `${name} (${wholeAccount ? 'account' : kinds.join(', ')})`,
    );
    this.#context.say({ channel: 'system', text: `Squelched: ${entries.join('; ') || 'nobody'}.` });
  }

  #filter(squelched: boolean, typed: string): void {
    const context = this.#context;
    const chatType = KINDS.get(typed.replace(/^-/, '').toLowerCase());
    if (chatType !== undefined) return context.ask(filtering(squelched, chatType));
    if (typed) return context.complain(`The kinds are ${KIND_NAMES}.`);
    const text = `Filtered: ${this.#filters.join(', ') || 'nothing'}. The kinds are ${KIND_NAMES}.`;
    context.say({ channel: 'system', text });
  }
}
