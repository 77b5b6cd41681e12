// The window's way to a bug report: asked for or offered, gathered from the page, then saved.

import { messageOf } from '../../../shared/errors.ts';
import type { BugReportState } from '../../../shared/ipc/diagnostics.ts';
import type { Launch } from '../runtime/launch.ts';

export class BugReporter {
  readonly #launch: Launch;
  readonly #show: (state: BugReportState | null) => void;
  /** The launch whose crash has been offered, until the player answers. */
  #crashed: string | undefined;
  /** `subject` is an earlier launch. */
  #gathering: { readonly subject: string | undefined } | undefined;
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

  save(gpu: string, picture: Uint8Array | undefined): void {
    if (!this.#gathering) return;
    const { subject } = this.#gathering;
    this.#gathering = undefined;
    // What is on the screen now says nothing of an earlier crash.
    const screenshot = subject ? undefined : picture;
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
    this.#gathering = { subject };
    this.#show({ kind: 'gathering' });
  }
}
