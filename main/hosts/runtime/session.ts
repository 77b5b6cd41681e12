// Does the input and output for one client: its link, its clock and its assets.

import { AssetService } from '../../../dat-cache/asset-service.ts';
import { assetKey } from '../../../shared/assets/assets.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { Client, type ClientPlan } from '../../client/client.ts';
import type { ClientEvent, ClientOutput } from '../../client/events.ts';
import type { AssetArrival } from '../../game/outlets.ts';
import type { Datagram } from '../../net/datagram.ts';
import { lossFromEnv, openLink, type Link } from '../../net/links/index.ts';
import type { HostContext } from './context.ts';
import { Loads } from './loads.ts';
import { startTicker } from './ticker.ts';
import { typedPath } from './typed-path.ts';

export interface SessionPlan extends Omit<ClientPlan, 'iterations'> {
  readonly server: string;
  readonly datDir: string;
  /** A pcap file to record the traffic in. */
  readonly capturePath?: string | undefined;
}

export type SessionListener = (output: ClientOutput) => void;

export class Session {
  readonly client: Client;
  readonly assets: AssetService;
  readonly #link: Link;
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
    context: HostContext,
    listener: SessionListener,
    signal?: AbortSignal,
  ) {
    const linkOptions = { ...lossFromEnv(context.env), capturePath: plan.capturePath, signal };
    const assets = await AssetService.open({ ...context, datDir: typedPath(plan.datDir) });
    let session: Session | undefined;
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
      session = new Session(plan, assets, link, listener);
      return session;
    } catch (error) {
      await Promise.all([assets.close(), link?.close()]);
      throw error;
    }
  }

  private constructor(
    plan: SessionPlan,
    assets: AssetService,
    link: Link,
    listener: SessionListener,
  ) {
    const startMs = performance.now();
    this.client = new Client({ ...plan, iterations: assets.iterations }, startMs);
    this.assets = assets;
    this.#link = link;
    this.#listener = listener;
    this.#stopTicking = startTicker(startMs, () =>
      this.#step({ type: 'tick', linkDrops: link.droppedDatagrams }),
    );
  }

  command(command: PlayerCommand): void {
    this.#step({ type: 'command', command });
  }

  /** Tells the server that we are leaving. The listener hears no more. */
  async close(): Promise<void> {
    if (!this.#closing) {
      this.#stopTicking();
      this.#transmit(this.client.step({ type: 'leave' }, performance.now()));
      this.#closing = Promise.all([this.#link.close(), this.assets.close()]);
    }
    await this.#closing;
  }

  #step(event: ClientEvent): void {
    if (this.#closing) return;
    const output = this.client.step(event, performance.now());
    this.#transmit(output);
    for (const request of output.assetCancellations) this.#loads.cancel(assetKey(request));
    for (const request of output.assetRequests) {
      this.#loads.start(assetKey(request), this.assets, request, (outcome) => {
        const arrival = { kind: request.kind, request, outcome } as AssetArrival;
        this.#step({ type: 'asset', arrival });
      });
    }
    this.#listener(output);
  }

  #transmit({ datagrams, parting }: ClientOutput): void {
    for (const datagram of datagrams) this.#link.send(datagram);
    if (parting !== this.#parting) this.#link.setParting(parting);
    this.#parting = parting;
  }
}
