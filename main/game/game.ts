// A whole session as the player sees it: the lobby, the world, and how it ends.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { Receipt } from '../../shared/ipc/receipts.ts';
import { FIRST_VIEWS, NO_WORLD, type GameViews, type Screen } from '../../shared/ipc/views.ts';
import type { ServerMessage } from '../protocol/index.ts';
import { Physique } from './abilities.ts';
import { endingIn } from './endings.ts';
import { lineHeard } from './hearing.ts';
import { Lobby, type LobbyPlan } from './lobby.ts';
import type { AssetArrival, Outlets } from './outlets.ts';
import { Play } from './play.ts';

/** Longer than any limit of the connection's own, and than the 20 s that follow a fight. */
const PATIENCE_MS = 60_000;

/** What the player is left waiting for on a screen, if anything. */
function awaitedOn(screen: Screen): string | undefined {
  if (screen.kind === 'waiting') return screen.label.replace(/^./, (first) => first.toLowerCase());
  if (screen.kind !== 'world') return undefined;
  if (screen.loggingOut) return 'logging out';
  return screen.transit === 'off' ? undefined : 'in portal space';
}

export class Game {
  readonly #outlets: Outlets;
  readonly #lobby: Lobby;
  readonly #physique = new Physique();
  #play: Play | undefined;
  #ending: Screen | undefined;
  #wait: { readonly what: string | undefined; readonly sinceMs: number } | undefined;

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

  get views(): GameViews {
    const play = this.#play;
    return {
      ...NO_WORLD,
      screen: this.#screen,
      landblocks: play?.world.streaming.landblocks ?? FIRST_VIEWS.landblocks,
      whereabouts: play?.whereabouts ?? null,
      jumpPower: play?.world.pilot.charge ?? null,
    };
  }

  receive(message: ServerMessage): void {
    if (this.ended) return;
    const problem = endingIn(message, this.#lobby);
    if (problem) return this.end(problem);

    const player = this.#play?.world.playerGuid;
    const line = lineHeard(message, player ?? 0);
    if (line) this.#outlets.report({ event: 'chat', line });
    this.#physique.receive(message);
    this.#lobby.receive(message);
    this.#play?.receive(message);

    if (message.name === 'PlayerDescription') this.#outlets.request({ kind: 'skills' });
    if (message.name === 'PlayerCreate') this.#play = new Play(message.fields.guid, this.#outlets);
    if (message.name === 'CharacterLogOff' && this.#play) {
      this.#play = undefined;
      this.#outlets.report({ event: 'logged-out' });
    }
  }

  command(command: PlayerCommand): void {
    if (!this.ended) (this.#play ?? this.#lobby).command(command);
  }

  takeAsset({ kind, request, outcome }: AssetArrival): void {
    if (kind === 'newcomer') this.#lobby.takeNewcomer(outcome);
    else if (kind === 'skills') this.#physique.takeRules(outcome);
    else if (kind === 'model') this.#play?.world.animation.models.arrive(request.id, outcome);
    else if (kind === 'motion') this.#play?.world.animation.tables.arrive(request.table, outcome);
    else if (kind === 'shape') this.#play?.world.solids.arrive(request, outcome);
    else this.#play?.world.streaming.arrive(request, outcome);
  }

  tick(timeMs: number): Receipt[] {
    const what = awaitedOn(this.#screen);
    if (!this.#wait || this.#wait.what !== what) this.#wait = { what, sinceMs: timeMs };
    if (what && timeMs - this.#wait.sinceMs > PATIENCE_MS) {
      const world = this.#play?.world;
      this.end(
        world?.transit === 'tunnel' && world.loading
          ? 'Your surroundings were still loading from your DATs after a minute.'
          : `The server left you ${what} for over a minute.`,
      );
    }
    return this.#play?.tick(timeMs, this.#physique.abilities) ?? [];
  }

  /** The first cause stands. Someone who had been let in is offered the way back. */
  end(problem: string): void {
    this.#ending ??= { kind: this.#lobby.admitted ? 'dropped' : 'launcher', problem };
    this.#play = undefined;
  }

  get #screen(): Screen {
    return this.#ending ?? (this.#play ?? this.#lobby).screen;
  }
}
