// What the window is playing: a server, the practice world or a replay, one at a time.

import { AssetService } from '../../../dat-cache/asset-service.ts';
import { UserError } from '../../../shared/errors.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { NO_WORLD, type Screen } from '../../../shared/ipc/views.ts';
import type { ClientOutput } from '../../client/events.ts';
import type { Report } from '../../game/outlets.ts';
import type { ReplayChoice } from '../cli/window-options.ts';
import { resolveDatDir } from '../launcher/dat-search.ts';
import type { Attempt } from '../launcher/launcher.ts';
import { openTape } from '../replay/tape.ts';
import type { Launch } from '../runtime/launch.ts';
import {
  practiceDats,
  practiceLobbyPlan,
  practicePlan,
  PREPARING_PRACTICE,
  serveOwnPractice,
  type PracticeHost,
} from '../runtime/practice-host.ts';
import { Session, type SessionListener, type SessionPlan } from '../runtime/session.ts';
import type { PageFeed } from './page-feed.ts';
import { ReplayPlayer } from './replay-player.ts';

type Planner = (signal: AbortSignal) => Promise<SessionPlan> | SessionPlan;
type Fallback = 'launcher' | 'dropped';

export class Playhouse {
  readonly #launch: Launch;
  readonly #feed: PageFeed;
  readonly #onReport: (report: Report) => void;
  #playing: Session | ReplayPlayer | undefined;
  #practice: PracticeHost | undefined;
  /** How to get back in after a lost connection. */
  #lastPlan: SessionPlan | undefined;
  /** Starting and stopping take turns, and each new attempt calls off the one before. */
  #work = Promise.resolve();
  #attempt = new AbortController();
  #showing = false;

  constructor(launch: Launch, feed: PageFeed, onReport: (report: Report) => void) {
    this.#launch = launch;
    this.#feed = feed;
    this.#onReport = onReport;
  }

  get playing(): Session | ReplayPlayer | undefined {
    return this.#playing;
  }

  command(command: PlayerCommand): void {
    if (command.name === 'watch') this.#showing = command.showing;
    this.#playing?.command(command);
  }

  playPractice(asFarAs: 'characters' | 'world'): void {
    const plan = asFarAs === 'world' ? practicePlan : practiceLobbyPlan;
    this.#start(async (signal) => {
      const datDir = await this.#practiceDats(signal);
      await this.#practice?.close();
      this.#practice = await serveOwnPractice(this.#launch.context);
      return plan(this.#practice, datDir);
    });
  }

  logIn(attempt: Attempt): void {
    this.#start(
      () => attempt.plan(),
      'launcher',
      () => attempt.accepted(),
    );
  }

  /** A reconnection that fails, as the first does while the account is busy, is offered again. */
  reconnect(): void {
    const plan = this.#lastPlan;
    if (plan) this.#start(() => plan, 'dropped');
  }

  replay(choice: ReplayChoice): void {
    this.#begin('Opening the replay', (signal) => this.#openReplay(choice, signal));
  }

  /** Resolves once it has logged off. */
  leave(screen: Screen): Promise<void> {
    this.#stop(screen);
    return (this.#work = this.#work.then(async () => {
      await this.#practice?.close();
      this.#practice = this.#lastPlan = undefined;
    }));
  }

  #practiceDats(signal: AbortSignal): Promise<string> {
    return practiceDats(this.#launch.context, (fraction) => {
      signal.throwIfAborted();
      this.#feed.show({ screen: { kind: 'waiting', label: PREPARING_PRACTICE, fraction } });
    });
  }

  async #openReplay(choice: ReplayChoice, signal: AbortSignal): Promise<void> {
    const tape = openTape(choice.file, choice.session);
    const datDir = choice.datDir ? resolveDatDir(choice.datDir) : await this.#practiceDats(signal);
    const assets = await AssetService.open({ ...this.#launch.context, datDir });
    const askBugReport = () => this.#onReport({ event: 'bug-report' });
    const stage = { feed: this.#feed, launch: this.#launch, askBugReport };
    const player = (this.#playing = new ReplayPlayer(tape, assets, stage));
    if (choice.atMs === undefined) return;
    player.pause(true);
    player.seek(choice.atMs);
  }

  #start(makePlan: Planner, fallback: Fallback = 'launcher', onAccepted?: () => void): void {
    const connect = async (signal: AbortSignal) => {
      let accepted = false;
      const listener: SessionListener = (output) => {
        if (signal.aborted) return;
        if (!accepted && output.views.screen?.kind === 'characters') {
          accepted = true;
          onAccepted?.();
        }
        this.#hear(output, fallback);
      };
      const plan = (this.#lastPlan = await makePlan(signal));
      const context = { ...this.#launch.context, launch: this.#launch };
      const session = (this.#playing = await Session.open(plan, context, listener, signal));
      session.prefer(this.#launch.settings.current);
      session.command({ name: 'watch', showing: this.#showing });
    };
    this.#begin('Connecting', connect, fallback);
  }

  #begin(
    label: string,
    open: (signal: AbortSignal) => Promise<void>,
    fallback: Fallback = 'launcher',
  ): void {
    const { signal } = this.#stop({ kind: 'waiting', label });
    this.#work = this.#work.then(async () => {
      try {
        signal.throwIfAborted();
        await open(signal);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof UserError)) throw error;
        this.#launch.note(error.message);
        this.#feed.show({ screen: { kind: fallback, problem: error.message } });
      }
    });
  }

  /** Calls off whatever is under way, and gives the attempt that follows it. */
  #stop(screen: Screen): AbortController {
    this.#attempt.abort();
    if ('problem' in screen && screen.problem) this.#launch.note(screen.problem);
    this.#feed.show({ ...NO_WORLD, screen, replay: null });
    this.#work = this.#work.then(async () => {
      const playing = this.#playing;
      this.#playing = undefined;
      await playing?.close();
    });
    return (this.#attempt = new AbortController());
  }

  #hear(output: ClientOutput, fallback: Fallback): void {
    const { screen } = output.views;
    if (screen?.kind === 'dropped') return void this.#stop(screen);
    if (screen?.kind === 'launcher')
      return void this.#stop({ kind: fallback, problem: screen.problem ?? '' });
    this.#feed.pass(output);
    for (const report of output.reports) {
      if (report.event === 'entered-world') this.#returnAs({ name: report.name, create: false });
      if (report.event === 'logged-out') this.#returnAs(undefined);
      this.#onReport(report);
    }
  }

  #returnAs(character: SessionPlan['character']): void {
    if (this.#lastPlan) this.#lastPlan = { ...this.#lastPlan, character };
  }
}
