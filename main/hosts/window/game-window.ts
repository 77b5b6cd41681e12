// Main's side of the window, whichever host shows it. It checks each command and passes it on.

import { commandSchema, type Command } from '../../../shared/ipc/commands.ts';
import type { PortListener } from '../../../shared/ipc/port.ts';
import type { Report } from '../../game/outlets.ts';
import { NO_STEERING } from '../../physics/locomotion.ts';
import { settingsFrom, type WindowOptions } from '../cli/window-options.ts';
import type { Desktop } from '../launcher/desktop.ts';
import { Launcher } from '../launcher/launcher.ts';
import type { HostContext } from '../runtime/context.ts';
import { Launch } from '../runtime/launch.ts';
import { Session } from '../runtime/session.ts';
import type { SettingsChanges } from '../store/settings-store.ts';
import { BugReporter } from './bug-reporter.ts';
import { diagnose, DiagnosticsFeed } from './diagnostics-feed.ts';
import { PageFeed } from './page-feed.ts';
import type { PageEnd, PageHost } from './page-host.ts';
import { Pictures } from './pictures.ts';
import { Playhouse } from './playhouse.ts';
import { ReplayPlayer } from './replay-player.ts';

/** A page that has been gone this long was closed, not reloaded. */
const ABANDONED_MS = 30_000;
const NOTICES_SHOWN = 4;

export class GameWindow implements PageHost {
  readonly pictures: Pictures;
  readonly #launch: Launch;
  readonly #feed = new PageFeed();
  readonly #launcher: Launcher;
  readonly #house: Playhouse;
  readonly #bugs: BugReporter;
  readonly #diagnostics = new DiagnosticsFeed(
    () => (this.#house.playing ? diagnose(this.#house.playing, this.#launch.recordedBytes) : null),
    (diagnostics) => this.#feed.show({ diagnostics }),
  );
  #notices: readonly string[] = [];
  #abandonment: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(host: HostContext, options: WindowOptions, desktop: Desktop = {}) {
    const onNotice = (text: string) => {
      host.onNotice(text);
      this.#feed.say([{ channel: 'problem', text }]);
      this.#showNotices([...new Set([...this.#notices, text])].slice(-NOTICES_SHOWN));
    };
    const launch = (this.#launch = new Launch({ ...host, onNotice }, settingsFrom(options)));
    const feed = this.#feed;
    this.pictures = new Pictures(launch.context, desktop, feed);
    this.#bugs = new BugReporter(launch, (bugReport) => feed.show({ bugReport }));
    this.#launcher = new Launcher(launch.context, desktop, options, (views) => feed.show(views));
    this.#house = new Playhouse(launch, feed, (report) => this.#hear(report));
    feed.show({ screen: { kind: 'launcher' }, settings: launch.settings.current });
    this.#start(options);
  }

  attach(page: PageEnd): PortListener<unknown> {
    this.#forgetPage();
    this.#feed.attach(page, this.#house.playing?.client.snapshot());
    return {
      onMessage: (message) => {
        if (this.#closed || !this.#feed.isAttached(page)) return;
        const { data: command } = commandSchema.safeParse(message);
        if (command) this.#obey(command);
        else this.#launch.context.onNotice('The page sent something that is not a command.');
      },
      onClose: () => {
        if (!this.#feed.detach(page)) return;
        this.#forgetPage();
        this.#abandonment = setTimeout(() => this.#abandon(), ABANDONED_MS).unref();
      },
    };
  }

  /** For the log alone. */
  note(text: string): void {
    this.#launch.note(text);
  }

  /** Logs off, and frees everything. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#forgetPage();
    const left = this.#house.leave({ kind: 'waiting', label: 'Closing' });
    await Promise.all([left, this.#bugs.saved(), this.#launcher.close()]);
    await this.#launch.close();
  }

  #start({ practice, replay, logIn: password, server, account }: WindowOptions): void {
    if (practice) return this.#house.playPractice('world');
    if (replay) return this.#house.replay(replay);
    this.#launcher.open();
    if (password === undefined) return;
    this.#launcher.fill({ password });
    if (server && account) this.#obey({ name: 'log-in', ...this.#launcher.login });
  }

  /** Undoes all that only a page keeps up. */
  #forgetPage(): void {
    clearTimeout(this.#abandonment);
    this.#diagnostics.watch(false);
    this.pictures.takeParts();
    this.#house.command({ name: 'steer', ...NO_STEERING });
    this.#house.command({ name: 'watch', showing: false });
  }

  /** A browser's tab closes without ending us, and must not leave the character in the world. */
  #abandon(): void {
    if (!(this.#house.playing instanceof Session)) return;
    this.#launch.context.onNotice('The page was closed, so you have been logged off.');
    this.#obey({ name: 'disconnect' });
  }

  #obey(command: Command): void {
    const { playing } = this.#house;
    const replay = playing instanceof ReplayPlayer ? playing : undefined;
    switch (command.name) {
      case 'play-practice':
        return this.#house.playPractice('characters');
      case 'log-in':
        return this.#house.logIn(this.#launcher.attempt(command));
      case 'reconnect':
        return this.#house.reconnect();
      case 'disconnect':
        this.#launcher.open();
        return void this.#house.leave({ kind: 'launcher' });
      case 'dismiss-notices':
        return this.#showNotices([]);
      case 'load-asset':
        return this.#feed.serve(command, playing?.assets);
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
      case 'take-screenshot':
        return void this.pictures.saveScreenshot();
      case 'add-screenshot-part':
        return this.pictures.addPart(command.bytes);
      case 'give-picture':
        return this.pictures.receive(command.problem);
      case 'ask-bug-report':
        return this.#bugs.accept();
      case 'save-bug-report':
        return this.#bugs.save(command.gpu, this.pictures.takeParts());
      case 'dismiss-bug-report':
        return this.#bugs.dismiss();
      case 'ask-launcher':
        return this.#launcher.answer(command.request);
      default:
        this.#house.command(command);
    }
  }

  #changeSettings(changes: SettingsChanges): void {
    this.#launch.changeSettings(changes);
    const settings = this.#launch.settings.current;
    this.#feed.show({ settings });
    if (this.#house.playing instanceof Session) this.#house.playing.prefer(settings);
  }

  #hear({ event }: Report): void {
    if (event === 'bug-report') this.#bugs.ask();
    // The chat box has shown them.
    if (event === 'entered-world' || event === 'logged-out') this.#showNotices([]);
  }

  #showNotices(notices: readonly string[]): void {
    this.#notices = notices;
    this.#feed.show({ notices });
  }
}
