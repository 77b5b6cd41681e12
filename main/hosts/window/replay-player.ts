// A replay in the window: it follows real time at some speed, and can be paused or moved.

import { basename } from 'node:path';
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type { AssetService } from '../../../dat-cache/asset-service.ts';
import { messageOf } from '../../../shared/errors.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { ReplayState } from '../../../shared/ipc/diagnostics.ts';
import { TICK_MS } from '../../../shared/ipc/receipts.ts';
import { keptOf, splitLine, type ChatLine } from '../../../shared/ipc/chat.ts';
import { FIRST_VIEWS, leavesWorld, NO_WORLD, type GameViews } from '../../../shared/ipc/views.ts';
import type { Client } from '../../client/client.ts';
import type { ClientOutput } from '../../client/events.ts';
import type { Report } from '../../game/outlets.ts';
import { lineFor } from '../../game/report-text.ts';
import { Replay } from '../replay/replay.ts';
import { lengthMsOf, type Tape } from '../replay/tape.ts';
import type { Launch } from '../runtime/launch.ts';
import { StepTimer } from '../runtime/step-timer.ts';
import type { PageFeed } from './page-feed.ts';

/** The longest that main goes without hearing the page. */
const SLICE_MS = 20;
const STATE_INTERVAL_MS = 100;
const BLANK: GameViews = { ...NO_WORLD, screen: FIRST_VIEWS.screen };

export interface Stage {
  readonly feed: PageFeed;
  readonly launch: Launch;
  readonly askBugReport: () => void;
}

const linesOf = (reports: readonly Report[]) => reports.flatMap((report) => lineFor(report) ?? []);

export class ReplayPlayer {
  readonly assets: AssetService;
  readonly timer = new StepTimer();
  readonly #tape: Tape;
  readonly #stage: Stage;
  readonly #problems = new Set<string>();
  readonly #running: Promise<void>;
  #replay: Replay;
  #state: ReplayState;
  #views = BLANK;
  /** Those of a seek that is under way, which the page gets when it ends. */
  #skipped: ChatLine[] = [];
  #seekToMs: number | undefined;
  #closed = false;

  /** Takes over `assets`, and closes it. */
  constructor(tape: Tape, assets: AssetService, stage: Stage) {
    this.#tape = tape;
    this.assets = assets;
    this.#stage = stage;
    const [file, lengthMs] = [basename(tape.name), lengthMsOf(tape)];
    this.#state = { file, atMs: 0, lengthMs, speed: 1, paused: false, epoch: 0, problem: null };
    this.#replay = this.#rewound();
    this.#running = this.#run();
  }

  get client(): Client {
    return this.#replay.client;
  }

  /** Playing on from the end starts again. */
  pause(paused: boolean): void {
    if (!paused && this.#replay.finished) this.#seekToMs ??= 0;
    this.#tell({ paused });
  }

  setSpeed(speed: number): void {
    this.#tell({ speed });
  }

  seek(toMs: number): void {
    this.#seekToMs = Math.min(toMs, this.#state.lengthMs);
  }

  /** Nothing here enters the client's step function, or the replay would differ. */
  command(command: PlayerCommand): void {
    if (command.name !== 'chat') return;
    const { feed, launch, askBugReport } = this.#stage;
    const { verb, rest } = splitLine(command.text);
    if (verb === 'why' && rest) feed.say(linesOf(this.#replay.explain(rest)));
    else if (verb === 'probe') feed.say([{ channel: 'system', text: launch.probes.command(rest) }]);
    else if (verb === 'bugreport') askBugReport();
    else if (command.text.trim()) {
      feed.say([
        { channel: 'problem', text: 'A replay takes only /why NAME, /probe and /bugreport.' },
      ]);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.#running, this.assets.close()]);
    this.#replay.close();
  }

  #rewound(): Replay {
    this.#views = BLANK;
    this.#skipped = [];
    const { assets } = this;
    const { probes } = this.#stage.launch;
    return new Replay(this.#tape, { assets, probes, onProblem: (problem) => this.#note(problem) });
  }

  async #run(): Promise<void> {
    let [lastMs, toldMs] = [performance.now(), 0];
    while (!this.#closed) {
      await (this.#seekToMs === undefined ? sleep(TICK_MS / 2) : breathe());
      const nowMs = performance.now();
      const { paused, speed } = this.#state;
      if (this.#seekToMs !== undefined) await this.#seekSlice(this.#seekToMs);
      else if (!paused) {
        const untilMs = this.#replay.atMs + (nowMs - lastMs) * speed;
        await this.#slice(untilMs, (output) => this.#pass(output));
        if (this.#replay.finished) this.#tell({ paused: true });
      }
      lastMs = nowMs;
      if (nowMs - toldMs < STATE_INTERVAL_MS || this.#replay.atMs === this.#state.atMs) continue;
      toldMs = nowMs;
      this.#tell({});
    }
  }

  /** A recording of a crash crashes its replay, which must leave the window to look at it with. */
  async #slice(untilMs: number, listener: (output: ClientOutput) => void): Promise<void> {
    const [startMs, ticks] = [performance.now(), this.client.ticks];
    const enough = () => this.#closed || performance.now() - startMs > SLICE_MS;
    try {
      await this.#replay.playUntil(untilMs, listener, enough);
    } catch (error) {
      this.#replay.close();
      this.#note(`The replay stopped at tick ${this.client.ticks}: ${messageOf(error)}`);
    }
    const played = this.client.ticks - ticks;
    this.timer.add((performance.now() - startMs) / Math.max(played, 1), played > 0);
  }

  /** The client keeps no earlier states, so the way back is from the start. */
  async #seekSlice(toMs: number): Promise<void> {
    if (toMs < this.#replay.atMs) {
      this.#replay.close();
      this.#replay = this.#rewound();
    }
    await this.#slice(toMs, ({ views, reports }) => {
      if (leavesWorld(this.#views.screen, views.screen)) this.#skipped = [];
      this.#views = { ...this.#views, ...views };
      if (reports.length === 0) return;
      this.#skipped = keptOf([...this.#skipped, ...linesOf(reports)]);
    });
    if (this.#seekToMs !== toMs || (this.#replay.atMs < toMs && !this.#replay.finished)) return;
    this.#seekToMs = undefined;
    this.#state = { ...this.#state, atMs: this.#replay.atMs, epoch: this.#state.epoch + 1 };
    const views = { ...this.#views, replay: this.#state };
    this.#stage.feed.startOver(views, this.#skipped.splice(0), this.client.snapshot());
  }

  #pass(output: ClientOutput): void {
    this.#views = { ...this.#views, ...output.views };
    if (!this.#closed) this.#stage.feed.pass(output);
  }

  #note(problem: string): void {
    if (this.#closed || this.#problems.has(problem)) return;
    this.#problems.add(problem);
    this.#stage.launch.context.onNotice(problem);
    this.#state = { ...this.#state, problem: [...this.#problems].join(' ') };
    this.#stage.feed.show({ replay: this.#state });
  }

  #tell(changes: Partial<ReplayState>): void {
    this.#state = { ...this.#state, ...changes, atMs: this.#replay.atMs };
    if (!this.#closed) this.#stage.feed.show({ replay: this.#state });
  }
}
