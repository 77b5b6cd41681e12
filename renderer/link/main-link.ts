// All that the page knows of main: views as signals, receipts as a stream, and assets on request.

import { batch, computed, signal, type Signal } from '@preact/signals';
import type {
  AssetOutcome,
  AssetRequest,
  AssetSource,
  Cancellation,
} from '../../shared/assets/index.ts';
import { cancellable } from '../../shared/assets/cancellable.ts';
import { deepFreeze } from '../../shared/freeze.ts';
import type { Command } from '../../shared/ipc/commands.ts';
import type { PortEnd, ToPage } from '../../shared/ipc/port.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import { keptOf, type ChatLine } from '../../shared/ipc/chat.ts';
import { FIRST_VIEWS, leavesWorld, type Views } from '../../shared/ipc/views.ts';
import type { Connect } from './connect.ts';

type ViewSignals = { readonly [Name in keyof Views]: Signal<Views[Name]> };

export interface NumberedLine extends ChatLine {
  readonly number: number;
}

export interface WorldListener {
  onReceipts(batch: ReceiptBatch): void;
  onSpeech(guid: number, words: string): void;
  /** What only the scene can say about an entity. */
  explain(guid: number): string | undefined;
}

export class MainLink implements AssetSource {
  readonly views = Object.fromEntries(
    Object.entries(FIRST_VIEWS).map(([name, view]) => [name, signal(view)]),
  ) as ViewSignals;
  readonly chat = signal<readonly NumberedLine[]>([]);
  /** Main speaks first, so a command is lost unless this is `open`. */
  readonly state = signal<'connecting' | 'open' | 'closed'>('connecting');
  /** Rises when a replay's seek discards the world. */
  readonly epoch = computed(() => this.views.replay.value?.epoch ?? 0);
  readonly replaying = computed(() => this.views.replay.value !== null);

  readonly #port: PortEnd<Command>;
  readonly #loads = new Map<number, (outcome: AssetOutcome) => void>();
  #nextLoad = 0;
  #nextLine = 0;
  #world: WorldListener | undefined;
  /** Receipts that came before there was a scene to show them. */
  #early: ReceiptBatch[] = [];

  constructor(connect: Connect) {
    this.#port = connect({
      onMessage: (message) => this.#receive(message),
      onClose: () => (this.state.value = 'closed'),
    });
  }

  send(command: Command): void {
    this.#port.post(command);
  }

  load<Request extends AssetRequest>(request: Request, signal?: Cancellation) {
    return cancellable(signal, (finish) => {
      const id = this.#nextLoad++;
      this.#loads.set(id, finish);
      this.send({ name: 'load-asset', id, request });
      return () => {
        this.#loads.delete(id);
        this.send({ name: 'cancel-asset', id });
      };
    }) as Promise<AssetOutcome<Request>>;
  }

  /** Gives `listener` every receipt since the world was entered. Returns the way to stop. */
  watchWorld(listener: WorldListener): () => void {
    this.#world = listener;
    for (const early of this.#early.splice(0)) listener.onReceipts(early);
    return () => {
      if (this.#world === listener) this.#world = undefined;
    };
  }

  hear(lines: readonly ChatLine[]): void {
    const numbered = lines
      .flatMap((line): ChatLine[] => {
        const text = line.explains === undefined ? undefined : this.#world?.explain(line.explains);
        return text ? [line, { channel: line.channel, text }] : [line];
      })
      .map((line) => ({ ...line, number: this.#nextLine++ }));
    this.chat.value = keptOf([...this.chat.value, ...numbered]);
    for (const { speech } of lines) if (speech) this.#world?.onSpeech(speech.guid, speech.words);
  }

  #receive(message: ToPage): void {
    switch (message.kind) {
      case 'views':
        return this.#update(message.views);
      case 'receipts':
        deepFreeze(message.batch);
        if (this.#world) this.#world.onReceipts(message.batch);
        else this.#early.push(message.batch);
        return;
      case 'chat':
        return this.hear(message.lines);
      case 'asset':
        this.#loads.get(message.id)?.(message.outcome);
        this.#loads.delete(message.id);
    }
  }

  #update(views: Partial<Views>): void {
    batch(() => {
      const left = leavesWorld(this.views.screen.value, views.screen);
      this.state.value = 'open';
      if (left) this.#world = undefined;
      if (left || (views.replay && views.replay.epoch !== this.epoch.value)) {
        this.#early = [];
        this.chat.value = [];
      }
      for (const [name, value] of Object.entries(views)) {
        this.views[name as keyof Views].value = value;
      }
    });
  }
}
