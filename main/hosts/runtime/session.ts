// Does the input and output for one client: its link, its clock and its assets.

import { AssetService } from '../../../dat-cache/asset-service.ts';
import { assetKey } from '../../../shared/assets/assets.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { Client, type ClientPlan } from '../../client/client.ts';
import type { ClientEvent, ClientOutput } from '../../client/events.ts';
import type { Preferences } from '../../game/game.ts';
import type { AssetArrival, Report } from '../../game/outlets.ts';
import { news } from '../../game/report-text.ts';
import type { Datagram } from '../../net/datagram.ts';
import { lossFromEnv, openLink, type Link } from '../../net/links/index.ts';
import { resolveDatDir } from '../launcher/dat-search.ts';
import type { Recorder } from '../recording/recorder.ts';
import { Secrets } from '../recording/secrets.ts';
import { ChatLog } from '../store/chat-log.ts';
import { versions } from '../store/versions.ts';
import type { HostContext } from './context.ts';
import type { Launch } from './launch.ts';
import { Loads } from './loads.ts';
import { StepTimer } from './step-timer.ts';
import { startTicker } from './ticker.ts';

export interface SessionPlan extends Omit<ClientPlan, 'iterations'> {
  readonly server: string;
  readonly datDir: string;
  /** A pcap file to record the traffic in. */
  readonly capturePath?: string | undefined;
}

export interface SessionContext extends HostContext {
  /** Without one, the session has no recording and no probes. */
  readonly launch?: Launch;
}

export type SessionListener = (output: ClientOutput) => void;

interface Parts {
  readonly assets: AssetService;
  readonly link: Link;
  readonly secrets: Secrets;
  readonly chatLog: ChatLog;
  readonly launch: Launch | undefined;
}

export class Session {
  readonly client: Client;
  readonly assets: AssetService;
  readonly timer = new StepTimer();
  readonly #link: Link;
  readonly #launch: Launch | undefined;
  readonly #secrets: Secrets;
  readonly #chatLog: ChatLog;
  readonly #recorder: Recorder | undefined;
  readonly #loads = new Loads<string>();
  readonly #listener: SessionListener;
  readonly #stopTicking: () => void;
  #parting: readonly Datagram[] | undefined;
  #closing: Promise<unknown> | undefined;

  /**
   * Rejects with a `UserError`, or because `signal` called it off, and then no login has been sent.
   * The listener first hears from a later turn of the event loop.
   */
  static async open(
    plan: SessionPlan,
    context: SessionContext,
    listener: SessionListener,
    signal?: AbortSignal,
  ) {
    let session: Session | undefined;
    const secrets = new Secrets(plan.password, (line) => session?.client.play?.effectOf(line));
    const mask = (bytes: Uint8Array) => secrets.maskDatagram(bytes);
    const { capturePath } = plan;
    const linkOptions = { ...lossFromEnv(context.env), capturePath, mask, signal };
    const assets = await AssetService.open({ ...context, datDir: resolveDatDir(plan.datDir) });
    let link: Link | undefined;
    const step = (event: ClientEvent) => {
      if (session) session.#step(event);
    };
    try {
      link = await openLink(
        plan.server,
        {
          onDatagram: (bytes) => step({ type: 'datagram', bytes }),
          onFailure: (problem) => step({ type: 'link-failed', problem }),
        },
        linkOptions,
      );
      signal?.throwIfAborted();
      const chatLog = new ChatLog(context, secrets);
      const parts = { assets, link, secrets, chatLog, launch: context.launch };
      session = new Session(plan, parts, listener);
      return session;
    } catch (error) {
      await Promise.all([assets.close(), link?.close()]);
      throw error;
    }
  }

  private constructor(
    plan: SessionPlan,
    { assets, link, secrets, chatLog, launch }: Parts,
    listener: SessionListener,
  ) {
    const startMs = Math.floor(performance.now());
    const { iterations, identities: dats } = assets;
    const trace = launch?.probes.trace(() => this.client.ticks);
    this.client = new Client({ ...plan, iterations }, startMs, trace);
    const { character } = plan;
    this.#recorder = launch?.record({ startMs, dats, plan: { iterations, character } }, secrets);
    this.#launch = launch;
    this.#secrets = secrets;
    this.#chatLog = chatLog;
    this.assets = assets;
    this.#link = link;
    this.#listener = listener;
    this.#stopTicking = startTicker(startMs, () =>
      this.#step({ type: 'tick', linkDrops: link.droppedDatagrams }),
    );
  }

  command(command: PlayerCommand): void {
    if (command.name === 'chat') this.#secrets.learn(command.text);
    this.#step({ type: 'command', command });
  }

  prefer({ quickPortals, viewDistance }: Preferences): void {
    this.#step({ type: 'preferences', preferences: { quickPortals, viewDistance } });
  }

  /** Tells the server that we are leaving. The listener hears no more. */
  async close(): Promise<void> {
    if (!this.#closing) {
      this.#stopTicking();
      this.#transmit(this.#run({ type: 'leave' }));
      this.#recorder?.close();
      this.#chatLog.close();
      this.#closing = Promise.all([this.#link.close(), this.assets.close()]);
    }
    await this.#closing;
  }

  #step(event: ClientEvent): void {
    if (this.#closing) return;
    const output = this.#run(event);
    this.#transmit(output);
    for (const request of output.assetCancellations) this.#loads.cancel(assetKey(request));
    for (const request of output.assetRequests) {
      this.#loads.start(assetKey(request), this.assets, request, (outcome) => {
        const arrival = { kind: request.kind, request, outcome } as AssetArrival;
        this.#step({ type: 'asset', arrival });
      });
    }
    const reports = output.reports.map((report) => this.#chatLog.take(this.#answer(report)));
    this.#listener({ ...output, reports });
  }

  /** An event that the client throws on is the recording's last, so that its replay ends so too. */
  #run(event: ClientEvent): ClientOutput {
    const startedMs = performance.now();
    // Whole milliseconds compress well. Rounding down could leave a tick's step not yet due.
    const nowMs = Math.ceil(startedMs);
    let output: ClientOutput | undefined;
    try {
      return (output = this.client.step(event, nowMs));
    } finally {
      this.#recorder?.record(event, nowMs, output?.batches ?? []);
      if (!output) this.#recorder?.close();
      this.timer.add(performance.now() - startedMs, event.type === 'tick');
    }
  }

  #answer(report: Report): Report {
    if (report.event === 'version') return news(`This is acdream ${versions().acdream}.`);
    if (report.event !== 'probe' || !this.#launch) return report;
    return news(this.#launch.probes.command(report.words));
  }

  #transmit({ datagrams, parting }: ClientOutput): void {
    for (const datagram of datagrams) this.#link.send(datagram);
    if (parting !== this.#parting) this.#link.setParting(parting);
    this.#parting = parting;
  }
}
