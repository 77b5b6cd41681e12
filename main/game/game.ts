// A whole session as the player sees it: the lobby, the world, and how it ends.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/ipc/settings.ts';
import { NO_WORLD, type GameViews, type Screen } from '../../shared/ipc/views.ts';
import type { ServerMessage } from '../protocol/index.ts';
import { endingIn } from './endings.ts';
import { lineHeard, repeats } from './hearing.ts';
import { Lobby, type LobbyPlan } from './lobby/lobby.ts';
import type { AssetArrival, Outlets } from './outlets.ts';
import { Play } from './play.ts';

/** Longer than any limit of the connection's own, and than the 20 s that follow a fight. */
const PATIENCE_MS = 60_000;
/** ACE sends about five. */
const MAX_PRELUDE_MESSAGES = 256;

export type Preferences = Pick<Settings, 'quickPortals' | 'viewDistance'>;

/** What the player is left waiting for, if anything. */
function awaitedOn({ screen, passage }: Pick<GameViews, 'screen' | 'passage'>): string | undefined {
  const label =
    screen.kind === 'waiting' ? screen.label : screen.kind === 'characters' && screen.awaited;
  if (label) return label.replace(/^./, (first) => first.toLowerCase());
  if (passage?.cause === 'logout') return 'logging out';
  return passage?.awaiting === 'server' || passage?.awaiting === 'land'
    ? 'in portal space'
    : undefined;
}

export class Game {
  readonly #outlets: Outlets;
  readonly #lobby: Lobby;
  #preferences: Preferences = DEFAULT_SETTINGS;
  #watched = false;
  #play: Play | undefined;
  /** The server describes a character, and their friends, before it says which is entering. */
  #prelude: ServerMessage[] | undefined;
  #lastMessage: ServerMessage | undefined;
  #ending: Screen | undefined;
  #wait: { readonly what: string; readonly sinceMs: number } | undefined;

  constructor(plan: LobbyPlan, outlets: Outlets) {
    this.#outlets = outlets;
    this.#lobby = new Lobby(plan, outlets);
  }

  get play(): Play | undefined {
    return this.#play;
  }

  get ended(): boolean {
    return this.#ending !== undefined;
  }

  get views(): Omit<GameViews, 'serverTimeS'> {
    return this.#play?.views ?? { ...NO_WORLD, screen: this.#ending ?? this.#lobby.screen };
  }

  /** Says whether anything acted on the message. */
  receive(message: ServerMessage): boolean {
    if (this.ended) return true;
    const problem = endingIn(message, this.#lobby);
    if (problem) {
      this.end(problem);
      return true;
    }

    const player = this.#play?.world.entities.playerGuid;
    const line = lineHeard(message, player ?? 0);
    const unwanted = this.#play?.hushes(message) || repeats(message, this.#lastMessage);
    if (line && !unwanted) this.#outlets.report({ event: 'chat', line });
    this.#lastMessage = message;
    const takers = [this.#lobby, this.#play].filter((part) => part?.receive(message));

    if (message.name === 'PlayerDescription' && !this.#play) this.#prelude = [];
    if (message.name === 'PlayerCreate') this.#enter(message.fields.guid);
    if (message.name === 'CharacterLogOff' && this.#play) {
      this.#play = undefined;
      this.#outlets.report({ event: 'logged-out' });
    }
    if (this.#prelude && this.#prelude.length < MAX_PRELUDE_MESSAGES) {
      this.#prelude.push(message);
      return true;
    }
    return takers.length > 0 || line !== undefined || message.name === 'PlayerCreate';
  }

  command(command: PlayerCommand): void {
    if (command.name === 'watch') {
      this.#watched = command.showing;
      this.#configure();
    } else if (!this.ended) {
      (this.#play ?? this.#lobby).command(command);
    }
  }

  prefer(preferences: Preferences): void {
    this.#preferences = preferences;
    this.#configure();
  }

  takeAsset(arrival: AssetArrival): void {
    (this.#play ?? this.#lobby).takeAsset(arrival);
  }

  tick(timeMs: number): ReceiptBatch | undefined {
    const { views } = this;
    const awaited = awaitedOn(views);
    const what = `${awaited} ${views.passage?.trip}`;
    if (this.#wait?.what !== what) this.#wait = { what, sinceMs: timeMs };
    if (awaited && timeMs - this.#wait.sinceMs > PATIENCE_MS) {
      this.end(
        views.passage?.awaiting === 'land'
          ? 'Your surroundings were still loading from your DATs after a minute.'
          : `The server left you ${awaited} for over a minute.`,
      );
    }
    return this.#play?.tick(timeMs);
  }

  /** The first cause stands. Someone who had been let in is offered the way back. */
  end(problem: string): void {
    this.#ending ??= { kind: this.#lobby.admitted ? 'dropped' : 'launcher', problem };
    this.#play = undefined;
  }

  #enter(guid: number): void {
    this.#play ??= new Play(guid, this.#outlets);
    for (const message of this.#prelude ?? []) this.#play.receive(message);
    this.#prelude = undefined;
    if (this.#play.world.entities.playerGuid === guid) this.#configure();
    else this.end('The server entered a second character without logging out the first.');
  }

  #configure(): void {
    if (!this.#play) return;
    const { transit, streaming } = this.#play.world;
    transit.watched = this.#watched;
    transit.quick = this.#preferences.quickPortals;
    streaming.viewDistance = this.#preferences.viewDistance;
  }
}
