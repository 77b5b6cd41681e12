// The player's monarch, patron and vassals.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Allegiance, Ally } from '../../../shared/ipc/views/social.ts';
import {
  MONARCH_PROPERTY,
  type ClientMessage,
  type ServerFields,
  type ServerMessage,
} from '../../protocol/index.ts';
import type { Options } from '../character/options.ts';
import type { Departure } from '../departure.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { family, onAndOff, shorthand, type Form } from '../verb-forms.ts';
import { among, playerAtHand, type Selection } from './acquaintances.ts';
import { officeForms } from './allegiance-office.ts';
import { switched } from './switched.ts';

type Profile = ServerFields<'AllegianceUpdate'>['profile'];

const ONLINE = 0x1;
const NO_ALLEGIANCE = 'You belong to no allegiance.';

function allyOf(member: NonNullable<Profile['monarch']>): Ally {
  const { guid, name, flags, rank, level = null, passedUpExperience } = member;
  return { guid, name, online: (flags & ONLINE) !== 0, rank, level, passedUpExperience };
}

/** As the member `guid` sees it. */
function allegianceOf(profile: Profile, guid: number): Allegiance | null {
  const { monarch, members } = profile;
  if (!monarch || members.length === 0) return null;
  const find = (wanted: number | undefined) =>
    [monarch, ...members].find((each) => each.guid === wanted);
  const [self, patron] = [find(guid), find(members.find((each) => each.guid === guid)?.patron)];
  if (!self) return null;
  return {
    name: profile.name || monarch.name,
    members: profile.totalMembers,
    followers: profile.totalVassals,
    monarch: allyOf(monarch),
    patron: patron ? allyOf(patron) : null,
    self: allyOf(self),
    vassals: members.filter((each) => each.patron === guid).map(allyOf),
  };
}

function describe(allegiance: Allegiance | null): string {
  if (!allegiance) return NO_ALLEGIANCE;
  const { name, members, followers, monarch, patron, self, vassals } = allegiance;
  const line = (standing: string, ally: Ally) =>
    `  ${standing}: ${ally.name}, rank ${ally.rank}, ${ally.online ? 'online' : 'offline'}`;
  return [
    `Allegiance: ${name}. Members: ${members}. Followers of ${self.name}: ${followers}.`,
    line('Monarch', monarch),
    ...(patron ? [line('Patron', patron)] : []),
    ...vassals.map((vassal) => line('Vassal', vassal)),
  ].join('\n');
}

export class Allies implements Faculty {
  readonly verbs: readonly Verb[];
  readonly #context: Context;
  #view: Allegiance | null = null;
  #watching = false;
  #listing = false;
  #stale = false;

  constructor(context: Context, selection: Selection, options: Options, departure: Departure) {
    this.#context = context;
    const swear: Form = {
      words: 'swear',
      takes: '[NAME]',
      does: 'Offers your allegiance to a player nearby, or the one selected.',
      act(name) {
        const guid = playerAtHand(context, selection, name)?.guid;
        return guid === undefined ? undefined : { name: 'SwearAllegiance', fields: { guid } };
      },
    };
    const forms: Form[] = [
      {
        words: '',
        does: 'Lists your monarch, patron and vassals.',
        act: () => {
          this.#listing = true;
          return this.#request;
        },
      },
      swear,
      {
        words: 'break',
        takes: '[NAME]',
        does: 'Breaks with your patron, or with the vassal named.',
        warning: {
          title: 'Break allegiance?',
          text: 'It takes a new oath, made face to face, to restore the tie.',
          yes: 'Break',
        },
        act: (name) => this.#break(name),
      },
      ...onAndOff('offers', ['Lets others swear to you.', 'Refuses all vassals.'], (on) =>
        switched(context, options, 'ignoreAllegiance', !on, [
          'You will refuse all vassals.',
          'Others can offer you their allegiance.',
        ]),
      ),
      ...onAndOff('chat', ['Joins its chat room.', 'Leaves its chat room.'], (on) => {
        options.set('hearAllegiance', on);
        return undefined;
      }),
      {
        words: 'hometown',
        does: 'Recalls you to its home town.',
        act: () => departure.begin('RecallAllegianceHometown'),
      },
      ...officeForms(context),
    ];
    this.verbs = [
      family(context, ['allegiance', 'all'], forms),
      shorthand(context, 'swear', forms, 'swear'),
      shorthand(context, 'motd', forms, 'motd'),
    ];
  }

  get view(): Allegiance | null {
    return this.#view;
  }

  receive({ name, fields }: ServerMessage): boolean {
    const { playerGuid } = this.#context.world.entities;
    switch (name) {
      case 'AllegianceUpdate':
        this.#view = allegianceOf(fields.profile, playerGuid);
        if (this.#listing) this.#inform(describe(this.#view));
        this.#listing = false;
        return true;
      case 'AllegianceInfoResponse':
        this.#inform(describe(allegianceOf(fields.profile, fields.guid)));
        return true;
      case 'AllegianceLoginNotification': {
        const ally = this.#known.find(({ guid }) => guid === fields.guid);
        if (ally) this.#inform(`${ally.name} has logged ${fields.online ? 'in' : 'out'}.`);
        this.#stale ||= ally !== undefined;
        return true;
      }
      case 'AllegianceAllegianceUpdateDone':
        return true;
      // ACE sends an allegiance only when asked, so we ask at any sign that ours has changed.
      case 'CreateObject':
        this.#stale ||= fields.guid === playerGuid && Boolean(fields.weenie.monarch);
        return false;
      case 'PublicUpdateInstanceId':
        this.#stale ||=
          fields.property === MONARCH_PROPERTY &&
          (fields.guid === playerGuid ||
            fields.value === this.#view?.monarch.guid ||
            this.#known.some(({ guid }) => guid === fields.guid));
        return false;
      default:
        return false;
    }
  }

  command(command: PlayerCommand): void {
    if (command.name !== 'watch-company' || command.of !== 'allegiance') return;
    this.#watching = command.watching;
    this.#stale = true;
  }

  tick(): void {
    if (this.#stale) this.#context.ask(this.#request);
    this.#stale = false;
  }

  get #request(): ClientMessage {
    return { name: 'AllegianceUpdateRequest', fields: { panelOpen: this.#watching } };
  }

  get #known(): Ally[] {
    const view = this.#view;
    return view ? [view.monarch, view.patron ?? view.monarch, ...view.vassals] : [];
  }

  #break(name: string): ClientMessage | undefined {
    const { patron = null, vassals = [] } = this.#view ?? {};
    const ally = name ? among(patron ? [patron, ...vassals] : vassals, name) : patron;
    if (ally) return { name: 'BreakAllegiance', fields: { guid: ally.guid } };
    this.#context.complain(
      name ? `${name} is neither your patron nor your vassal.` : 'You have no patron.',
    );
    return undefined;
  }

  #inform(text: string): void {
    this.#context.say({ channel: 'allegiance', text });
  }
}
