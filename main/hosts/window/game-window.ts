// Main's side of the window, whichever host shows it: the launcher, and the session behind it.

import { AssetService } from '../../../dat-cache/asset-service.ts';
import { UserError } from '../../../shared/errors.ts';
import { commandSchema, type Command } from '../../../shared/ipc/commands.ts';
import type { PortListener } from '../../../shared/ipc/port.ts';
import { NO_WORLD, type Screen } from '../../../shared/ipc/views.ts';
import type { ClientOutput } from '../../client/events.ts';
import { NO_STEERING } from '../../physics/locomotion.ts';
import { settingsFrom, type ReplayChoice, type WindowOptions } from '../cli/window-options.ts';
import { openTape } from '../replay/tape.ts';
import type { HostContext } from '../runtime/context.ts';
import { Launch } from '../runtime/launch.ts';
import {
  practiceDats,
  practicePlan,
  PREPARING_PRACTICE,
  servePractice,
  type PracticeHost,
} from '../runtime/practice-host.ts';
import { Session, type SessionListener, type SessionPlan } from '../runtime/session.ts';
import type { SettingsChanges } from '../store/settings-store.ts';
import { BugReporter } from './bug-reporter.ts';
import { diagnose, DiagnosticsFeed } from './diagnostics-feed.ts';
import { PageFeed } from './page-feed.ts';
import type { PageEnd, PageHost } from './page-host.ts';
import { ReplayPlayer } from './replay-player.ts';

/** A page that has been gone this long was closed, not reloaded. */
const ABANDONED_MS = 30_000;

type Planner = (signal: AbortSignal) => Promise<SessionPlan> | SessionPlan;
type Fallback = 'launcher' | 'dropped';

export class GameWindow implements PageHost {
  readonly #launch: Launch;
  /** Its notices show in the chat box as well. */
  readonly #context: HostContext;
  readonly #feed = new PageFeed();
  readonly #bugs: BugReporter;
  readonly #diagnostics = new DiagnosticsFeed(
    () => (this.#playing ? diagnose(this.#playing, this.#launch.recordedBytes) : null),
    (diagnostics) => this.#feed.show({ diagnostics }),
  );
  #playing: Session | ReplayPlayer | undefined;
  #practice: PracticeHost | undefined;
  /** How to get back in after a lost connection. */
  #lastPlan: SessionPlan | undefined;
  /** Starting and stopping take turns, and each new attempt calls off the one before. */
  #work = Promise.resolve();
  #attempt = new AbortController();
  #showing = false;
  #abandonment: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(context: HostContext, options: WindowOptions) {
    const { server = '', account = '', datDir = '', practice, replay } = options;
    const onNotice = (text: string) => {
      context.onNotice(text);
      this.#feed.say([{ channel: 'problem', text }]);
    };
    this.#launch = new Launch({ ...context, onNotice }, settingsFrom(options));
    this.#context = this.#launch.context;
    this.#bugs = new BugReporter(this.#launch, (bugReport) => this.#feed.show({ bugReport }));
    const settings = this.#launch.settings.current;
    this.#feed.show({ login: { server, account, datDir }, screen: { kind: 'launcher' }, settings });
    if (practice) this.#obey({ name: 'play-practice' });
    if (replay) this.#begin('Opening the replay', (signal) => this.#openReplay(replay, signal));
  }

  attach(page: PageEnd): PortListener<unknown> {
    this.#forgetPage();
    this.#feed.attach(page, this.#playing?.client.snapshot());
    return {
      onMessage: (message) => {
        if (this.#closed || !this.#feed.isAttached(page)) return;
        const { data: command } = commandSchema.safeParse(message);
        if (command) this.#obey(command);
        else this.#context.onNotice('The page sent something that is not a command.');
      },
      onClose: () => {
        if (!this.#feed.detach(page)) return;
        this.#forgetPage();
        this.#abandonment = setTimeout(() => this.#abandon(), ABANDONED_MS).unref();
      },
    };
  }

  /** Logs off, and frees everything. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#forgetPage();
    this.#leave({ kind: 'waiting', label: 'Closing' });
    await Promise.all([this.#work, this.#bugs.saved()]);
    await this.#launch.close();
  }

  /** Undoes all that only a page keeps up. */
  #forgetPage(): void {
    clearTimeout(this.#abandonment);
    this.#diagnostics.watch(false);
    this.#bugs.forgetScreenshot();
    this.#obey({ name: 'steer', ...NO_STEERING });
    this.#obey({ name: 'watch', showing: false });
  }

  /** A browser's tab closes without ending us, and must not leave the character in the world. */
  #abandon(): void {
    if (!(this.#playing instanceof Session)) return;
    this.#context.onNotice('The page was closed, so you have been logged off.');
    this.#leave({ kind: 'launcher' });
  }

  #obey(command: Command): void {
    const replay = this.#playing instanceof ReplayPlayer ? this.#playing : undefined;
    switch (command.name) {
      case 'play-practice':
        return this.#start((signal) => this.#planPractice(signal));
      case 'log-in': {
        const { server, account, password, datDir } = command;
        this.#feed.show({ login: { server, account, datDir } });
        return this.#start(() => ({ server, account, password, datDir }));
      }
      case 'reconnect': {
        const plan = this.#lastPlan;
        if (plan) this.#start(() => plan, 'dropped');
        return;
      }
      case 'disconnect':
        return this.#leave({ kind: 'launcher' });
      case 'load-asset':
        return this.#feed.serve(command, this.#playing?.assets);
      case 'cancel-asset':
        return this.#feed.cancel(command.id);
      case 'change-settings':
        return this.#changeSettings(command.changes);
      case 'watch-diagnostics':
        return this.#diagnostics.watch(command.watching);
      case 'pause-replay':
        return replay?.pause(command.paused);
      case 'set-replay-speed':
        return replay?.setSpeed(command.speed);
      case 'seek-replay':
        return replay?.seek(command.toMs);
      case 'ask-bug-report':
        return this.#bugs.accept();
      case 'add-screenshot-part':
        return this.#bugs.addScreenshotPart(command.bytes);
      case 'save-bug-report':
        return this.#bugs.save(command.gpu);
      case 'dismiss-bug-report':
        return this.#bugs.dismiss();
      default:
        if (command.name === 'watch') this.#showing = command.showing;
        this.#playing?.command(command);
    }
  }

  #changeSettings(changes: SettingsChanges): void {
    this.#launch.changeSettings(changes);
    const settings = this.#launch.settings.current;
    this.#feed.show({ settings });
    if (this.#playing instanceof Session) this.#playing.prefer(settings);
  }

  #practiceDats(signal: AbortSignal): Promise<string> {
    return practiceDats(this.#context, (fraction) => {
      signal.throwIfAborted();
      this.#feed.show({ screen: { kind: 'waiting', label: PREPARING_PRACTICE, fraction } });
    });
  }

  async #planPractice(signal: AbortSignal): Promise<SessionPlan> {
    const datDir = await this.#practiceDats(signal);
    await this.#practice?.close();
    this.#practice = await servePractice();
    return practicePlan(this.#practice, datDir);
  }

  async #openReplay(choice: ReplayChoice, signal: AbortSignal): Promise<void> {
    const tape = openTape(choice.file, choice.session);
    const datDir = choice.datDir ?? (await this.#practiceDats(signal));
    const assets = await AssetService.open({ ...this.#context, datDir });
    const stage = { feed: this.#feed, launch: this.#launch, askBugReport: () => this.#bugs.ask() };
    const player = (this.#playing = new ReplayPlayer(tape, assets, stage));
    if (choice.atMs === undefined) return;
    player.pause(true);
    player.seek(choice.atMs);
  }

  /** A reconnection that fails, as the first does while the account is busy, is offered again. */
  #start(makePlan: Planner, fallback: Fallback = 'launcher'): void {
    const connect = async (signal: AbortSignal) => {
      const listener: SessionListener = (output) => {
        if (!signal.aborted) this.#hear(output, fallback);
      };
      const plan = (this.#lastPlan = await makePlan(signal));
      const context = { ...this.#context, launch: this.#launch };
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

  #leave(screen: Screen): void {
    this.#stop(screen);
    this.#work = this.#work.then(async () => {
      await this.#practice?.close();
      this.#practice = this.#lastPlan = undefined;
    });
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
      if (report.event === 'bug-report') this.#bugs.ask();
    }
  }

  #returnAs(character: SessionPlan['character']): void {
    if (this.#lastPlan) this.#lastPlan = { ...this.#lastPlan, character };
  }
}
