// Talking to many at once: on the older channels, and in the chat rooms.

import { GROUP_NAMES } from '../../../shared/ipc/chat.ts';
import {
  CHANNEL,
  ROOM_FOUND_BY,
  ROOM_TYPE,
  type ServerFields,
  type ServerMessage,
} from '../../protocol/index.ts';
import type { Options } from '../character/options.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';

type Room = keyof typeof ROOM_TYPE;

const CHANNELS = [
  [['f', 'g', 'fellow', 'fellows', 'group', 'party'], CHANNEL.fellowship, 'your fellowship'],
  [['p', 'patron'], CHANNEL.patron, 'your patron'],
  [['v', 'vassal', 'vassals'], CHANNEL.vassals, 'your vassals'],
  [
    ['c', 'covassal', 'covassals', 'co-vassals'],
    CHANNEL.coVassals,
    'your patron and their other vassals',
  ],
  [['m', 'monarch'], CHANNEL.monarch, 'your monarch'],
  [['ab'], CHANNEL.allegianceBroadcast, 'the whole allegiance, as its monarch or an officer'],
] as const;

const ROOMS = [
  [['a', 'guild', 'gu'], 'allegiance'],
  [['general', 'cg'], 'general'],
  [['trade', 'ct'], 'trade'],
  [['lfg', 'clfg'], 'lfg'],
  [['roleplay', 'crp'], 'roleplay'],
  [['society', 'soc'], 'society'],
  [['olthoi', 'o'], 'olthoi'],
] as const;

/** An Olthoi is always in their room, and nobody else can be. */
const LISTENING = {
  allegiance: 'hearAllegiance',
  general: 'hearGeneral',
  trade: 'hearTrade',
  lfg: 'hearLfg',
  roleplay: 'hearRoleplay',
  society: 'hearSociety',
} as const;

const JOINABLE = Object.keys(LISTENING) as (keyof typeof LISTENING)[];

export class Groups implements Faculty {
  readonly verbs: readonly Verb[] = [
    ...CHANNELS.map(([names, channel, whom]) => ({
      names,
      takes: 'TEXT',
      does: `Speaks to ${whom}.`,
      run: (text: string) => {
        if (text) this.#context.ask({ name: 'ChatChannel', fields: { channel, text } });
      },
    })),
    ...ROOMS.map(([names, room]) => ({
      names,
      takes: 'TEXT',
      does: `Speaks in the ${GROUP_NAMES[room]} room.`,
      run: (text: string) => this.#speak(room, text),
    })),
    {
      names: ['join'],
      takes: 'ROOM',
      does: 'Listens to a room.',
      run: (room) => this.#listen('join', room),
    },
    {
      names: ['leave'],
      takes: 'ROOM',
      does: 'Stops listening to a room.',
      run: (room) => this.#listen('leave', room),
    },
  ];
  readonly #context: Context;
  readonly #options: Options;
  #ids: ServerFields<'SetTurbineChatChannels'> | undefined;
  #lines = 0;

  constructor(context: Context, options: Options) {
    this.#context = context;
    this.#options = options;
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'SetTurbineChatChannels') this.#ids = fields;
    return name === 'SetTurbineChatChannels' || name === 'TurbineChat';
  }

  #idOf(room: Room): number {
    return this.#ids?.[room === 'lfg' ? 'lookingForGroup' : room] ?? 0;
  }

  /** ACE drops such a line without a word. */
  #obstacle(room: Room): string | undefined {
    if (room === 'allegiance' && !this.#context.world.player?.weenie.monarch) {
      return 'You belong to no allegiance.';
    }
    if (room === 'society' && this.#idOf(room) === 0) return 'You belong to no society.';
    if (room !== 'olthoi' && !this.#options.has(LISTENING[room])) {
      return `You are not in the ${GROUP_NAMES[room]} room. Type /join ${room} first.`;
    }
    return this.#ids || room === 'allegiance' ? undefined : 'This server has no chat rooms.';
  }

  /** ACE never gives a new monarch the id of their room, so that one is found by its type. */
  #speak(room: Room, text: string): void {
    const context = this.#context;
    const obstacle = this.#obstacle(room);
    if (obstacle) return context.complain(obstacle);
    if (!text) return;
    const [id, sender] = [this.#idOf(room), context.world.entities.playerGuid];
    const line = { context: ++this.#lines, room: id, text, sender, roomType: ROOM_TYPE[room] };
    const method = id === 0 ? ROOM_FOUND_BY.type : ROOM_FOUND_BY.id;
    context.ask({ name: 'TurbineChat', fields: { kind: 'line', method, line } });
  }

  #listen(verb: 'join' | 'leave', typed: string): void {
    const room = JOINABLE.find((each) => each === typed.toLowerCase());
    if (!room) return this.#context.complain(`/${verb} takes one of: ${JOINABLE.join(', ')}.`);
    const wanted = verb === 'join';
    if (this.#options.has(LISTENING[room]) !== wanted) {
      return this.#options.set(LISTENING[room], wanted);
    }
    const text = `You ${wanted ? 'have joined' : 'are out of'} ${GROUP_NAMES[room]} already.`;
    this.#context.say({ channel: 'system', text });
  }
}
