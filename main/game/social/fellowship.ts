// What the player can do about their fellowship. The world's `Company` holds who is in it.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { MAX_NAME_LENGTH } from '../../../shared/ipc/limits.ts';
import { SHARING_TEXT, type Fellowship } from '../../../shared/ipc/views/social.ts';
import type { ClientMessage, ServerMessage } from '../../protocol/index.ts';
import { presentationOf } from '../../world/presentation.ts';
import type { Options } from '../character/options.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { family, onAndOff, shorthand, type Form } from '../verb-forms.ts';
import { among, playerAtHand, type Selection } from './acquaintances.ts';
import { switched } from './switched.ts';

const NO_FELLOWSHIP = 'You are in no fellowship. To found one, type /fellowship create NAME.';

function describe({ name, leader, open, sharing, fellows }: Fellowship): string {
  return [
    `${name}, ${open ? 'open' : 'closed'}. ${SHARING_TEXT[sharing]}.`,
    ...fellows.map((fellow) =>
      [
        `  ${fellow.name}${fellow.guid === leader ? ' (leader)' : ''}: level ${fellow.level}`,
        `health ${fellow.health}/${fellow.maxHealth}`,
        `stamina ${fellow.stamina}/${fellow.maxStamina}`,
        `mana ${fellow.mana}/${fellow.maxMana}`,
      ].join(', '),
    ),
  ].join('\n');
}

export class Fellows implements Faculty {
  readonly verbs: readonly Verb[];
  readonly #context: Context;
  readonly #selection: Selection;
  readonly #options: Options;
  /** As the player was last told of it. */
  #told: Fellowship | null = null;
  #watching = false;
  #listing = false;

  constructor(context: Context, selection: Selection, options: Options) {
    this.#context = context;
    this.#selection = selection;
    this.#options = options;
    const forms = this.#forms;
    this.verbs = [
      family(context, ['fellowship'], forms),
      shorthand(context, 'recruit', forms, 'recruit'),
    ];
  }

  receive(message: ServerMessage): boolean {
    if (!message.name.startsWith('Fellowship')) return false;
    const [before, now] = [this.#told, this.#fellowship];
    this.#told = now;
    for (const text of this.#news(message, before, now)) this.#inform(text);
    if (message.name === 'FellowshipFullUpdate' && this.#listing) {
      this.#listing = false;
      this.#inform(now ? describe(now) : NO_FELLOWSHIP);
    }
    return true;
  }

  command(command: PlayerCommand): void {
    if (command.name === 'select-fellow') this.#select(command.step);
    if (command.name === 'watch-company' && command.of === 'fellowship') {
      this.#watching = command.watching;
      this.#context.send(this.#updates(command.watching));
    }
  }

  get #fellowship(): Fellowship | null {
    return this.#context.world.company.fellowship;
  }

  get #player(): number {
    return this.#context.world.entities.playerGuid;
  }

  get #recruiting(): Form {
    return {
      words: 'recruit',
      takes: '[NAME]',
      does: 'Invites a player nearby, or the one selected, into your fellowship.',
      act: (name) =>
        this.#asMember(() => {
          const guid = playerAtHand(this.#context, this.#selection, name)?.guid;
          return guid === undefined ? undefined : { name: 'FellowshipRecruit', fields: { guid } };
        }),
    };
  }

  get #forms(): Form[] {
    const [context, options] = [this.#context, this.#options];
    const opening = (words: string, does: string, open: boolean): Form => ({
      words,
      does,
      act: () => this.#asLeader(() => ({ name: 'FellowshipChangeOpenness', fields: { open } })),
    });
    return [
      { words: '', does: 'Lists the fellows and their vitals.', act: () => this.#list() },
      {
        words: 'create',
        takes: 'NAME',
        does: 'Founds a fellowship.',
        act: (name) => this.#create(name),
      },
      this.#recruiting,
      this.#choosing('dismiss', 'Puts a fellow out.', 'FellowshipDismiss'),
      this.#choosing('leader', 'Makes another fellow the leader.', 'FellowshipAssignNewLeader'),
      opening('open', 'Lets any fellow recruit.', true),
      opening('close', 'Lets only the leader recruit.', false),
      {
        words: 'quit',
        does: 'Leaves the fellowship.',
        act: () => this.#asMember(() => ({ name: 'FellowshipQuit', fields: { disband: false } })),
      },
      {
        words: 'disband',
        does: 'Ends the fellowship for everyone.',
        act: () => this.#asLeader(() => ({ name: 'FellowshipQuit', fields: { disband: true } })),
      },
      ...onAndOff('invitations', ['Lets others invite you.', 'Refuses all invitations.'], (on) =>
        switched(context, options, 'ignoreFellowship', !on, [
          'You will refuse all invitations to a fellowship.',
          'Others can invite you into a fellowship.',
        ]),
      ),
      ...onAndOff(
        'share',
        [
          'Shares experience in the next fellowship that you found.',
          'Keeps experience apart in the next.',
        ],
        (on) =>
          switched(context, options, 'shareExperience', on, [
            'A fellowship that you found will share experience.',
            'A fellowship that you found will not share experience.',
          ]),
      ),
    ];
  }

  #choosing(words: string, does: string, name: 'FellowshipDismiss' | 'FellowshipAssignNewLeader') {
    const act = (wanted: string) =>
      this.#asLeader(({ fellows }) => {
        const guid = among(fellows, wanted)?.guid;
        if (guid !== undefined && guid !== this.#player) return { name, fields: { guid } };
        return this.#refuse(`No other fellow is called ${wanted}.`);
      });
    return { words, takes: 'NAME', does, act };
  }

  /** ACE would found a second, and leave the player's name in the first. */
  #create(name: string): ClientMessage | undefined {
    if (this.#fellowship) return this.#refuse('You are in a fellowship already.');
    if (name.length > MAX_NAME_LENGTH) {
      return this.#refuse(`A fellowship's name has up to ${MAX_NAME_LENGTH} characters.`);
    }
    const sharesExperience = this.#options.has('shareExperience');
    return { name: 'FellowshipCreate', fields: { name, sharesExperience } };
  }

  #list(): ClientMessage | undefined {
    return this.#asMember(() => {
      this.#listing = true;
      if (this.#watching) return this.#updates(true);
      this.#context.send(this.#updates(true));
      return this.#updates(false);
    });
  }

  #updates(panelOpen: boolean): ClientMessage {
    return { name: 'FellowshipUpdateRequest', fields: { panelOpen } };
  }

  #asMember(act: (fellowship: Fellowship) => ClientMessage | undefined) {
    return this.#fellowship ? act(this.#fellowship) : this.#refuse(NO_FELLOWSHIP);
  }

  #asLeader(act: (fellowship: Fellowship) => ClientMessage | undefined) {
    return this.#asMember((fellowship) =>
      fellowship.leader === this.#player
        ? act(fellowship)
        : this.#refuse("That is for the fellowship's leader to do."),
    );
  }

  /** Among those in sight, in the order of the list. */
  #select(step: 'next' | 'previous'): void {
    const { entities } = this.#context.world;
    const guids = (this.#fellowship?.fellows ?? [])
      .map(({ guid }) => guid)
      .filter((guid) => {
        const entity = entities.get(guid);
        return guid !== this.#player && entity && presentationOf(entity, entities).selectable;
      });
    const at = guids.indexOf(this.#selection.selected?.guid ?? 0);
    const guid = guids.at(step === 'next' ? (at + 1) % guids.length : Math.max(at, 0) - 1);
    if (guid !== undefined) this.#selection.select(guid);
  }

  /** The server has words of its own for a dismissal, a new leader and a change of openness. */
  #news({ name }: ServerMessage, before: Fellowship | null, now: Fellowship | null): string[] {
    if (name === 'FellowshipDismiss') return [];
    if (!before) return now ? [`You are now in the fellowship ${now.name}.`] : [];
    if (name === 'FellowshipDisband') return [`The fellowship ${before.name} has been disbanded.`];
    if (!now) return [`You have left the fellowship ${before.name}.`];
    const onlyIn = (one: Fellowship, other: Fellowship) =>
      one.fellows.filter(({ guid }) => !other.fellows.some((fellow) => fellow.guid === guid));
    return [
      ...onlyIn(now, before).map((fellow) => `${fellow.name} has joined the fellowship.`),
      ...onlyIn(before, now).map((fellow) => `${fellow.name} has left the fellowship.`),
    ];
  }

  #inform(text: string): void {
    this.#context.say({ channel: 'fellowship', text });
  }

  #refuse(reason: string): ClientMessage | undefined {
    this.#context.complain(reason);
    return undefined;
  }
}
