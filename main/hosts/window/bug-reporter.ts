// The window's way to a bug report: asked for or offered, gathered from the page, then saved.

import { messageOf } from '../../../shared/errors.ts';
import type { BugReportState } from '../../../shared/ipc/diagnostics.ts';
import type { Launch } from '../runtime/launch.ts';

/** An 8K screen, uncompressed, is 133 MB; as a PNG of a game it is under half of this. */
const MAX_SCREENSHOT_BYTES = 64 * 1024 * 1024;

export class BugReporter {
  readonly #launch: Launch;
  readonly #show: (state: BugReportState | null) => void;
  /** The launch whose crash has been offered, until the player answers. */
  #crashed: string | undefined;
  /** `subject` is an earlier launch. Parts are dropped once they pass the limit. */
  #gathering: { subject: string | undefined; parts: Uint8Array[]; bytes: number } | undefined;
  #saving = Promise.resolve();

  constructor(launch: Launch, show: (state: BugReportState | null) => void) {
    this.#launch = launch;
    this.#show = show;
    this.#crashed = launch.claimCrash();
    if (this.#crashed) show({ kind: 'offered' });
  }

  /** For the crash that is on offer, or else for the present launch. */
  accept(): void {
    this.#gather(this.#crashed);
  }

  ask(): void {
    this.#gather(undefined);
  }

  /** A page that takes over sends its screenshot from the start. */
  forgetScreenshot(): void {
    if (this.#gathering) this.#gathering = { ...this.#gathering, parts: [], bytes: 0 };
  }

  addScreenshotPart(part: Uint8Array): void {
    const gathering = this.#gathering;
    if (!gathering) return;
    gathering.bytes += part.length;
    if (gathering.bytes > MAX_SCREENSHOT_BYTES) gathering.parts = [];
    else if (part.length > 0) gathering.parts.push(new Uint8Array(part));
  }

  save(gpu: string): void {
    if (!this.#gathering) return;
    const { subject, parts } = this.#gathering;
    this.#gathering = undefined;
    // What is on the screen now says nothing of an earlier crash.
    const screenshot = parts.length > 0 && !subject ? Buffer.concat(parts) : undefined;
    this.#saving = this.#saving
      .then(() => this.#launch.saveBugReport({ gpu, screenshot }, subject))
      .then(
        (path) => this.#show({ kind: 'saved', path }),
        (error: unknown) => this.#show({ kind: 'failed', problem: messageOf(error) }),
      );
  }

  dismiss(): void {
    this.#crashed = this.#gathering = undefined;
    this.#show(null);
  }

  saved(): Promise<void> {
    return this.#saving;
  }

  #gather(subject: string | undefined): void {
    if (this.#gathering) return;
    this.#crashed = undefined;
    this.#gathering = { subject, parts: [], bytes: 0 };
    this.#show({ kind: 'gathering' });
  }
}
