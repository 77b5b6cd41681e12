// One run of the client, and all that it keeps in the data folder.

import { join } from 'node:path';
import { inspect } from 'node:util';
import { UserError } from '../../../shared/errors.ts';
import { probeLine, Probes, resolvesPathIn } from '../../client/probes.ts';
import { jsonLine, ReaderGone } from '../cli/output.ts';
import type { Header } from '../recording/format.ts';
import { Recorder } from '../recording/recorder.ts';
import type { Secrets } from '../recording/secrets.ts';
import { saveBugReport, type BugDetails } from '../store/bug-report.ts';
import { fileStamp } from '../store/files.ts';
import { Launches } from '../store/launches.ts';
import { Log } from '../store/log.ts';
import { SettingsStore, type SettingsChanges } from '../store/settings-store.ts';
import { versions } from '../store/versions.ts';
import type { HostContext } from './context.ts';

const MB = 1024 * 1024;
const BUDGETS = {
  recordings: { bytes: 500 * MB, files: 200 },
  logs: { bytes: 100 * MB, files: 400 },
} as const;

const LOG_BYTES = 8 * MB;
const RESOLVES_BYTES = 512 * MB;

export class Launch {
  /** Its notices go to the log as well. */
  readonly context: HostContext;
  readonly settings: SettingsStore;
  readonly probes: Probes;
  readonly #id = fileStamp();
  readonly #launches: Launches;
  readonly #log: Log;
  readonly #resolves: Log;
  #recorder: Recorder | undefined;
  #recordings = 0;

  constructor(context: HostContext, forNow: SettingsChanges = {}) {
    const resolvesPath = resolvesPathIn(context.env);
    if (resolvesPath && /\.dat$/i.test(resolvesPath)) {
      throw new UserError(`${resolvesPath} is a DAT file's name, which acdream never writes to.`);
    }
    const stem = join(context.dataDir, 'logs', this.#id);
    this.#log = new Log(`${stem}.log`, LOG_BYTES, context.onNotice);
    this.#resolves = resolvesPath
      ? new Log(resolvesPath, RESOLVES_BYTES, context.onNotice)
      : new Log(`${stem}.resolves.jsonl`, LOG_BYTES, context.onNotice);
    this.#launches = new Launches(context.dataDir);
    this.#launches.begin(this.#id);
    this.#launches.prune('logs', BUDGETS.logs);
    this.#log.write(probeLine('start', versions()));
    const onNotice = (text: string) => {
      this.note(text);
      context.onNotice(text);
    };
    this.context = { ...context, onNotice };
    this.settings = new SettingsStore(context.dataDir, forNow, onNotice);
    this.probes = new Probes(
      (line) => {
        this.#log.write(line);
        context.onProbe(line);
      },
      (record) => this.#resolves.write(jsonLine(record)),
    );
    this.probes.adopt(context.env).forEach((warning) => onNotice(warning));
    process.on('uncaughtExceptionMonitor', this.#noteFailure);
  }

  get recordedBytes(): number {
    return this.#recorder?.writtenBytes ?? 0;
  }

  /** For the log alone. */
  note(text: string): void {
    this.#log.write(probeLine('note', { at: new Date().toISOString(), text }));
  }

  /** The id of an earlier launch that crashed, if no other client has been told of it. */
  claimCrash(): string | undefined {
    return this.#launches.claimCrash();
  }

  /** Begins a session's recording, unless the player has turned the recorder off. */
  record(about: Pick<Header, 'startMs' | 'dats' | 'plan'>, secrets: Secrets): Recorder | undefined {
    if (!this.settings.current.recording) return undefined;
    this.#launches.prune('recordings', BUDGETS.recordings);
    const name = `${this.#id}-${String(++this.#recordings).padStart(3, '0')}.acrec`;
    return (this.#recorder = new Recorder({
      path: join(this.context.dataDir, 'recordings', name),
      header: { versions: versions(), startedAt: new Date().toISOString(), ...about },
      secrets,
      onNotice: this.context.onNotice,
    }));
  }

  changeSettings(changes: SettingsChanges): void {
    this.settings.change(changes);
    if (!this.settings.current.recording) this.#recorder?.close();
  }

  /** Of this launch, unless another is named. Gives the zip's path, or rejects with a `UserError`. */
  saveBugReport(page: Omit<BugDetails, 'settings'> = {}, launch = this.#id): Promise<string> {
    this.#recorder?.flush();
    return saveBugReport(this.context.dataDir, launch, {
      ...page,
      settings: this.settings.current,
    });
  }

  /** Runs `work`, then closes. A failure that is no `UserError` counts as a crash. */
  async during(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#noteFailure(error);
      if (error instanceof UserError || error instanceof ReaderGone) await this.close();
      throw error;
    }
    await this.close();
  }

  async close(): Promise<void> {
    await this.settings.saved();
    process.off('uncaughtExceptionMonitor', this.#noteFailure);
    this.#log.close();
    this.#resolves.close();
    this.#launches.end(this.#id);
  }

  readonly #noteFailure = (error: unknown): void => {
    this.#recorder?.flush();
    this.note(`Stopped: ${error instanceof UserError ? error.message : inspect(error)}`);
  };
}
