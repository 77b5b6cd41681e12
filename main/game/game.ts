// A whole session as the player sees it: the lobby, the world, and how it ends.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/ipc/settings.ts';
import { NO_WORLD, type GameViews, type Screen } from '../../shared/ipc/views.ts';
import type { ServerMessage } from '../protocol/index.ts';
import { Physique } from './abilities.ts';
import { endingIn } from './endings.ts';
import { lineHeard } from './hearing.ts';
import { Lobby, type LobbyPlan } from './lobby.ts';
import type { AssetArrival, Outlets } from './outlets.ts';
import { Play } from './play.ts';

/** Longer than any limit of the connection's own, and than the 20 s that follow a fight. */
const PATIENCE_MS = 60_000;

export type Preferences = Pick<Settings, 'quickPortals' | 'viewDistance'>;

/** What the player is left waiting for, if anything. */
function awaitedOn({ screen, passage }: Pick<GameViews, 'screen' | 'passage'>): string | undefined {
  if (screen.kind === 'waiting') return screen.label.replace(/^./, (first) => first.toLowerCase());
  if (passage?.cause === 'logout') return 'logging out';
  return passage?.awaiting === 'server' || passage?.awaiting === 'land'
    ? 'in portal space'
    : undefined;
}

export class Game {
  readonly #outlets: Outlets;
  readonly #lobby: Lobby;
  readonly #physique = new Physique();
  #preferences: Preferences = DEFAULT_SETTINGS;
  #watched = false;
  #play: Play | undefined;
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
    if (line) this.#outlets.report({ event: 'chat', line });
    const takers = [this.#physique, this.#lobby, this.#play].filter((part) =>
      part?.receive(message),
    );

    if (message.name === 'PlayerDescription') this.#outlets.request({ kind: 'skills' });
    if (message.name === 'PlayerCreate') this.#enter(message.fields.guid);
    if (message.name === 'CharacterLogOff' && this.#play) {
      this.#play = undefined;
      this.#outlets.report({ event: 'logged-out' });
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

  takeAsset({ kind, request, outcome }: AssetArrival): void {
    if (kind === 'newcomer') this.#lobby.takeNewcomer(outcome);
    else if (kind === 'skills') this.#physique.takeRules(outcome);
    else if (kind === 'model') this.#play?.world.animation.models.arrive(request.id, outcome);
    else if (kind === 'motion') this.#play?.world.animation.tables.arrive(request.table, outcome);
    else if (kind === 'shape') this.#play?.world.solids.arrive(request, outcome);
    else this.#play?.world.streaming.arrive(request, outcome);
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
    return this.#play?.tick(timeMs, this.#physique.abilities);
  }

  /** The first cause stands. Someone who had been let in is offered the way back. */
  end(problem: string): void {
    this.#ending ??= { kind: this.#lobby.admitted ? 'dropped' : 'launcher', problem };
    this.#play = undefined;
  }

  #enter(guid: number): void {
    this.#play ??= new Play(guid, this.#outlets);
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
