// `acdream --smoke-test`: shows that this install can open its window and draw the practice world.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { writeFile } from 'atomically';
import { decode } from 'fast-png';
import { messageOf, UserError } from '../../../shared/errors.ts';
import type { Screen } from '../../../shared/ipc/views.ts';
import { untilInterrupted } from '../cli/interrupt.ts';
import { notice, printable, printLine } from '../cli/output.ts';
import type { WindowOptions } from '../cli/window-options.ts';
import { hostContext, type HostContext } from '../runtime/context.ts';
import { GameWindow } from './game-window.ts';
import type { PageHost, Shell } from './page-host.ts';

/** A first run makes the practice world, perhaps on a machine that draws in software. */
const LIMIT_MS = 300_000;
const CLOSING_LIMIT_MS = 15_000;
/** At four bits a channel. The town has hundreds, and a sky with nothing under it a dozen or two. */
const MIN_COLOURS = 64;

function coloursIn(png: Uint8Array): number {
  const { data, channels } = decode(png);
  const level = (at: number) => (data[at] ?? 0) >> 4;
  const colours = new Set<number>();
  for (let at = 0; at < data.length; at += channels) {
    colours.add((level(at) << 8) | (level(at + 1) << 4) | level(at + 2));
  }
  return colours.size;
}

/** Passes on all that a page is told, and tells `onScreen` too. */
function overhear(pages: PageHost, onScreen: (screen: Screen) => void): PageHost {
  return {
    attach: (page) =>
      pages.attach({
        close: () => page.close(),
        post(message) {
          page.post(message);
          if (message.kind === 'views' && message.views.screen) onScreen(message.views.screen);
        },
      }),
  };
}

export class SmokeTest {
  readonly #failure = Promise.withResolvers<never>();
  #awaited = 'the window to open';
  #shell: Shell | undefined;
  #game: GameWindow | undefined;

  readonly fail = (why: string): void => this.#failure.reject(new UserError(why));

  /** Gives what it saw, or rejects with why it failed. `close` must follow. */
  async run(
    context: HostContext,
    openShell: () => Promise<Shell>,
    path: string,
    limitMs = LIMIT_MS,
  ): Promise<string> {
    const timer = setTimeout(
      () => this.fail(`After ${limitMs / 1000} s it was still waiting for ${this.#awaited}.`),
      limitMs,
    );
    try {
      return await Promise.race([this.#failure.promise, this.#play(context, openShell, path)]);
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    try {
      await this.#game?.close();
    } finally {
      await this.#shell?.close();
    }
  }

  async #play(context: HostContext, openShell: () => Promise<Shell>, path: string) {
    const shell = (this.#shell = await openShell());
    const game = (this.#game = new GameWindow(context, { practice: true, quickPortals: true }));
    const arrived = Promise.withResolvers<undefined>();
    const pages = overhear(game, (screen) => {
      this.#awaited = screen.kind === 'world' ? 'the world to be drawn' : 'the practice world';
      if ('problem' in screen && screen.problem) this.fail(screen.problem);
      if (screen.kind === 'world' && screen.transit === 'off') arrived.resolve(undefined);
    });
    this.#awaited = 'the page to ask for its port';
    shell
      .show(pages, this.fail)
      .then(() => this.fail('The window was closed.'), this.#failure.reject);
    await arrived.promise;

    const png = await game.pictures.ofScene();
    await writeFile(path, png);
    const colours = coloursIn(png);
    const seen = `The screenshot ${path} has ${colours} colours`;
    if (colours < MIN_COLOURS) throw new UserError(`${seen}, so it is blank.`);
    return `${seen}.`;
  }
}

/** Prints the verdict and ends the process, since what failed may never stop by itself. */
export async function runSmokeTest(
  { screenshot = 'acdream-smoke-test.png' }: WindowOptions,
  openShell: () => Promise<Shell>,
): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'acdream-smoke-test-'));
  const test = new SmokeTest();
  // Electron's own handler would show a dialog, and wait for a click.
  process.on('uncaughtException', (error) => {
    notice(inspect(error));
    test.fail(messageOf(error));
  });
  void untilInterrupted().then(() => test.fail('It was interrupted.'));
  const outcome = await test
    .run({ ...hostContext(), dataDir }, openShell, resolve(screenshot))
    .then(
      (seen) => ({ code: 0, verdict: `Smoke test passed. ${seen}` }),
      (error: unknown) => ({ code: 1, verdict: `Smoke test failed. ${messageOf(error)}` }),
    );
  try {
    await printLine(printable(outcome.verdict));
    await Promise.race([test.close(), sleep(CLOSING_LIMIT_MS)]);
    rmSync(dataDir, { recursive: true, force: true });
  } finally {
    process.exitCode = outcome.code;
    process.exit(outcome.code);
  }
}
