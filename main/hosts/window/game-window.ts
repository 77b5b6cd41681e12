// Main's side of the window, whichever host shows it: the launcher, and the session behind it.

import { UserError } from '../../../shared/errors.ts';
import { commandSchema, type Command } from '../../../shared/ipc/commands.ts';
import type { PortListener } from '../../../shared/ipc/port.ts';
import { NO_WORLD, type Screen } from '../../../shared/ipc/views.ts';
import type { ClientOutput } from '../../client/events.ts';
import { lineFor } from '../../game/report-text.ts';
import { NO_STEERING } from '../../physics/locomotion.ts';
import { ensurePracticeDats } from '../../practice/world/index.ts';
import { progressMeter } from '../cli/output.ts';
import type { PlayOptions } from '../cli/window-options.ts';
import type { HostContext } from '../runtime/context.ts';
import {
  practicePlan,
  PREPARING_PRACTICE,
  servePractice,
  type PracticeHost,
} from '../runtime/practice-host.ts';
import { Session, type SessionListener, type SessionPlan } from '../runtime/session.ts';
import { PageFeed } from './page-feed.ts';
import type { PageEnd, PageHost } from './page-host.ts';

type Planner = (signal: AbortSignal) => Promise<SessionPlan> | SessionPlan;

export class GameWindow implements PageHost {
  readonly #context: HostContext;
  readonly #feed = new PageFeed();
  #session: Session | undefined;
  #practice: PracticeHost | undefined;
  /** How to get back in after a lost connection. */
  #lastPlan: SessionPlan | undefined;
  /** Starting and stopping take turns, and each new attempt calls off the one before. */
  #work = Promise.resolve();
  #attempt = new AbortController();

  constructor(context: HostContext, options: PlayOptions) {
    const { server = '', account = '', datDir = '' } = options;
    const onNotice = (text: string) => {
      context.onNotice(text);
      this.#feed.say([{ channel: 'problem', text }]);
    };
    this.#context = { ...context, onNotice };
    this.#feed.show({ login: { server, account, datDir }, screen: { kind: 'launcher' } });
    if (options.practice) this.#obey({ name: 'play-practice' });
  }

  attach(page: PageEnd): PortListener<unknown> {
    this.#feed.attach(page, this.#session?.client.snapshot());
    this.#releaseKeys();
    return {
      onMessage: (message) => {
        if (!this.#feed.isAttached(page)) return;
        const { data: command } = commandSchema.safeParse(message);
        if (command) this.#obey(command);
        else this.#context.onNotice('The page sent something that is not a command.');
      },
      onClose: () => {
        if (this.#feed.detach(page)) this.#releaseKeys();
      },
    };
  }

  /** Logs off, and frees everything. */
  async close(): Promise<void> {
    this.#leave({ kind: 'waiting', label: 'Closing' });
    await this.#work;
  }

  #releaseKeys(): void {
    this.#session?.command({ name: 'steer', ...NO_STEERING });
  }

  #obey(command: Command): void {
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
        return this.#feed.serve(command, this.#session?.assets);
      case 'cancel-asset':
        return this.#feed.cancel(command.id);
      case 'change-settings':
      case 'watch-diagnostics':
      case 'pause-replay':
      case 'set-replay-speed':
      case 'seek-replay':
      case 'ask-bug-report':
      case 'add-screenshot-part':
      case 'save-bug-report':
      case 'dismiss-bug-report':
        return;
      default:
        this.#session?.command(command);
    }
  }

  async #planPractice(signal: AbortSignal): Promise<SessionPlan> {
    const meter = progressMeter(PREPARING_PRACTICE);
    const datDir = await ensurePracticeDats(this.#context.cacheDir, (fraction) => {
      signal.throwIfAborted();
      meter(fraction);
      this.#feed.show({ screen: { kind: 'waiting', label: PREPARING_PRACTICE, fraction } });
    });
    await this.#practice?.close();
    this.#practice = await servePractice();
    return practicePlan(this.#practice, datDir);
  }

  /** A reconnection that fails, as the first does while the account is busy, is offered again. */
  #start(makePlan: Planner, fallback: 'launcher' | 'dropped' = 'launcher'): void {
    const { signal } = this.#stop({ kind: 'waiting', label: 'Connecting' });
    const listener: SessionListener = (output) => {
      if (signal.aborted) return;
      const { screen } = output.views;
      if (screen?.kind === 'dropped') this.#stop(screen);
      else if (screen?.kind === 'launcher')
        this.#stop({ kind: fallback, problem: screen.problem ?? '' });
      else this.#pass(output);
    };
    this.#work = this.#work.then(async () => {
      try {
        signal.throwIfAborted();
        const plan = (this.#lastPlan = await makePlan(signal));
        this.#session = await Session.open(plan, this.#context, listener, signal);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof UserError)) throw error;
        this.#feed.show({ screen: { kind: fallback, problem: error.message } });
      }
    });
  }

  /** Calls off whatever is under way, and gives the attempt that follows it. */
  #stop(screen: Screen): AbortController {
    this.#attempt.abort();
    this.#feed.show({ ...NO_WORLD, screen });
    this.#work = this.#work.then(async () => {
      const session = this.#session;
      this.#session = undefined;
      await session?.close();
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

  #pass({ views, batches, reports }: ClientOutput): void {
    this.#feed.show(views);
    for (const batch of batches) this.#feed.post({ kind: 'receipts', batch });
    this.#feed.say(reports.flatMap((report) => lineFor(report) ?? []));
    for (const report of reports) {
      if (report.event === 'entered-world') this.#returnAs({ name: report.name, create: false });
      if (report.event === 'logged-out') this.#returnAs(undefined);
    }
  }

  #returnAs(character: SessionPlan['character']): void {
    if (this.#lastPlan) this.#lastPlan = { ...this.#lastPlan, character };
  }
}
