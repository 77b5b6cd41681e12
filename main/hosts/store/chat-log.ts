// The text file that /log keeps of the chat.

import { join } from 'node:path';
import type { Report } from '../../game/outlets.ts';
import { lineFor, news } from '../../game/report-text.ts';
import { printable } from '../cli/output.ts';
import type { Secrets } from '../recording/secrets.ts';
import type { HostContext } from '../runtime/context.ts';
import { fileStamp } from './files.ts';
import { Log } from './log.ts';

/** Some 700,000 lines. */
const MAX_BYTES = 64 * 1024 * 1024;

export class ChatLog {
  readonly #context: HostContext;
  readonly #secrets: Secrets;
  #log: Log | undefined;

  constructor(context: HostContext, secrets: Secrets) {
    this.#context = context;
    this.#secrets = secrets;
  }

  /** Answers /log, and passes on every other report. */
  take(report: Report): Report {
    if (report.event === 'log') return this.#toggle();
    const line = this.#log && lineFor(report);
    const text = line && printable(this.#secrets.maskText(line.text));
    if (text) this.#log?.write(`${new Date().toISOString()} ${text}`);
    return report;
  }

  close(): void {
    this.#log?.close();
    this.#log = undefined;
  }

  #toggle(): Report {
    if (this.#log) {
      this.close();
      return news('The chat is no longer being saved.');
    }
    const { dataDir, onNotice } = this.#context;
    const path = join(dataDir, 'chat', `${fileStamp()}.txt`);
    this.#log = new Log(path, MAX_BYTES, onNotice);
    return news(`From now on the chat is saved in ${path}. Type /log again to stop.`);
  }
}
