// Speech, tells, emotes and poses.

import type { Pose, Poses } from '../../../shared/assets/poses.ts';
import { isPlayerGuid } from '../../../shared/player-guid.ts';
import { CHANNEL, type ServerMessage } from '../../protocol/index.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { speakerName } from '../hearing.ts';
import type { AssetArrival } from '../outlets.ts';
import type { Selection } from './acquaintances.ts';

/** In one line. Any more are spoken as they stand. */
const MAX_POSES = 3;
const UPWARD: readonly number[] = [CHANNEL.monarch, CHANNEL.patron];

export class Talk implements Faculty {
  readonly #say: Verb = {
    names: ['say', 's'],
    takes: 'TEXT',
    does: 'Speaks to those nearby.',
    run: (text) => this.#speak(text),
  };
  readonly verbs: readonly Verb[] = [
    this.#say,
    {
      names: ['tell', 't', 'w', 'send', 'whisper'],
      takes: 'NAME, TEXT',
      does: 'Speaks to one player, anywhere.',
      run: (rest) => {
        const [, name, text] = /^([^,]+),\s*(.+)$/s.exec(rest) ?? [];
        const problem = '/tell needs a comma after the name, as in /tell Ann, hello.';
        this.#tell(name?.trim(), text ?? '', problem);
      },
    },
    {
      names: ['reply', 'r', 'rp'],
      takes: 'TEXT',
      does: 'Tells the player who last told you something.',
      run: (text) => this.#tell(this.#lastTeller, text, 'Nobody has sent you a tell yet.'),
    },
    {
      names: ['retell', 'rt'],
      takes: 'TEXT',
      does: 'Tells the player whom you last told something.',
      run: (text) => this.#tell(this.#lastTold, text, 'You have sent nobody a tell yet.'),
    },
    {
      names: ['mr'],
      takes: 'TEXT',
      does: 'Tells the follower who last spoke to you with /m.',
      run: (text) =>
        this.#tell(this.#lastOn.get(CHANNEL.monarch), text, 'No follower has spoken to you yet.'),
    },
    {
      names: ['pr'],
      takes: 'TEXT',
      does: 'Tells the vassal who last spoke to you with /p.',
      run: (text) =>
        this.#tell(this.#lastOn.get(CHANNEL.patron), text, 'No vassal has spoken to you yet.'),
    },
    {
      names: ['ts'],
      takes: 'TEXT',
      does: 'Tells whoever is selected, player or not.',
      run: (text) => this.#tellSelected(text),
    },
    {
      names: ['emote', 'e', 'em', 'me'],
      takes: 'TEXT',
      does: 'Shows your name and the text to those nearby.',
      run: (text) => {
        if (text) this.#context.ask({ name: 'Emote', fields: { text } });
      },
    },
    {
      names: ['emotes', 'poses'],
      does: 'Lists the words that strike a pose between asterisks.',
      run: () => {
        const words = [...this.#poses.keys()].sort().map((word) => `*${word}*`);
        const text = words.join(' ') || 'These DAT files have no poses.';
        this.#context.say({ channel: 'system', text });
      },
    },
  ];
  readonly #context: Context;
  readonly #selection: Selection;
  /** The last speaker, by channel. */
  readonly #lastOn = new Map<number, string>();
  #poses: Poses = new Map();
  #lastTeller: string | undefined;
  #lastTold: string | undefined;

  constructor(context: Context, selection: Selection) {
    this.#context = context;
    this.#selection = selection;
    context.request({ kind: 'poses' });
  }

  get lastTeller(): string | null {
    return this.#lastTeller ?? null;
  }

  receive({ name, fields }: ServerMessage): boolean {
    const { playerGuid } = this.#context.world.entities;
    if (name === 'Tell' && isPlayerGuid(fields.sender) && fields.sender !== playerGuid) {
      this.#lastTeller = speakerName(fields.senderName);
    }
    const isUpward = name === 'ChannelBroadcast' && UPWARD.includes(fields.channel);
    if (isUpward && fields.senderName) {
      this.#lastOn.set(fields.channel, speakerName(fields.senderName));
    }
    return false;
  }

  takeAsset({ kind, outcome }: AssetArrival): void {
    if (kind === 'poses' && outcome.ok) this.#poses = outcome.asset;
  }

  /** A line that strikes the same poses as this one, and says nothing. */
  posesOf(verb: Verb, text: string): string {
    const poses = verb === this.#say ? this.#sift(text).poses : [];
    return poses.map(([word]) => `*${word}*`).join(' ');
  }

  #sift(text: string): { spoken: string; poses: [word: string, Pose][] } {
    const [first = '', ...parts] = text.split('*');
    const poses: [string, Pose][] = [];
    let spoken = first;
    for (let part = parts.shift(); part !== undefined; part = parts.shift()) {
      const word = part.toLowerCase();
      const may = parts.length > 0 && poses.length < MAX_POSES && !text.startsWith('@');
      const pose = may ? this.#poses.get(word) : undefined;
      if (pose) poses.push([word, pose]);
      spoken = pose ? spoken.trimEnd() + (parts.shift() ?? '') : `${spoken}*${part}`;
    }
    return { spoken: spoken.trim(), poses };
  }

  #speak(text: string): void {
    const context = this.#context;
    const { spoken, poses } = this.#sift(text);
    for (const [, pose] of poses) {
      if (pose.command !== undefined) context.world.pilot.pose(pose.command);
      if (pose.text) context.ask({ name: 'SoulEmote', fields: { text: pose.text } });
    }
    if (spoken) context.ask({ name: 'Talk', fields: { text: spoken } });
  }

  #tell(targetName: string | undefined, text: string, problem: string): void {
    if (!targetName) return this.#context.complain(problem);
    if (!text) return;
    this.#lastTold = targetName;
    this.#context.ask({ name: 'Tell', fields: { targetName, text } });
  }

  #tellSelected(text: string): void {
    const { selected } = this.#selection;
    const problem = 'Select someone to speak to.';
    if (selected?.role !== 'creature') {
      return this.#tell(selected?.role === 'player' ? selected.weenie.name : '', text, problem);
    }
    if (text) this.#context.ask({ name: 'TalkDirect', fields: { text, target: selected.guid } });
  }
}
