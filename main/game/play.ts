// One character's time in the world, from entering it to logging out.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { Radar } from '../../shared/ipc/radar.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { GameViews, Vantage, Whereabouts } from '../../shared/ipc/views.ts';
import { mapCoordinates } from '../../shared/space/coordinates.ts';
import { headingOf } from '../../shared/space/frame.ts';
import type { ClientMessage, ServerMessage } from '../protocol/index.ts';
import { whereaboutsOf } from '../world/entity.ts';
import type { Abilities } from '../world/pilot.ts';
import { presentationOf } from '../world/presentation.ts';
import { World } from '../world/world.ts';
import { CatchUp } from './catch-up.ts';
import { HELP, parseChatInput } from './chat-input.ts';
import { Departure } from './departure.ts';
import { Errands } from './errands.ts';
import { handle } from './handling.ts';
import type { Outlets, Report } from './outlets.ts';
import { radarOf } from './radar.ts';
import { Selector } from './selector.ts';
import { strandingOf } from './stranding.ts';
import { Using } from './using.ts';
import { explanationsOf } from './why.ts';

export class Play {
  readonly world: World;
  readonly #outlets: Outlets;
  readonly #errands: Errands;
  readonly #catchUp: CatchUp;
  readonly #using: Using;
  readonly #selector: Selector;
  readonly #departure = new Departure();
  #entered = false;
  /** These two are as of the last tick, like the receipts. */
  #radar: Radar | null = null;
  #vantage: Vantage | null = null;

  constructor(player: number, outlets: Outlets) {
    this.#outlets = outlets;
    this.world = new World(player, {
      ...outlets,
      refuse: (text) => outlets.report({ event: 'chat', line: { channel: 'problem', text } }),
      changed: (state, cause) => outlets.report({ event: 'transit', state, cause }),
      arrived: () => this.#arrive(),
    });
    this.#errands = new Errands(this.world, (message) => this.#complain(message));
    this.#catchUp = new CatchUp((message) => outlets.send(message));
    this.#using = new Using(this.world, (message) => outlets.send(message));
    this.#selector = new Selector(this.world);
  }

  get views(): Omit<GameViews, 'serverTimeS'> {
    const { entities, transit, streaming, pilot } = this.world;
    const player = entities.playerGuid;
    return {
      screen: { kind: 'world', player, transit: transit.state, loggingOut: transit.leaving },
      landblocks: streaming.landblocks,
      whereabouts: this.#whereabouts,
      jumpPower: pilot.charge ?? null,
      passage: transit.passage,
      vantage: this.#vantage,
      radar: this.#radar,
      selection: this.#selector.view,
    };
  }

  /** Every command has finished, and the server has had its say about each. */
  get idle(): boolean {
    const waiting = [this.#errands, this.#catchUp, this.#using, this.#departure].some(
      ({ busy }) => busy,
    );
    return this.world.transit.state === 'off' && !waiting;
  }

  /** Says whether the message was acted on. */
  receive(message: ServerMessage): boolean {
    this.#departure.receive(message);
    if (message.name === 'PingResponse') {
      this.#catchUp.takeAnswer();
    } else if (message.name === 'UseDone') {
      this.#using.finish();
      this.#catchUp.begin();
    } else {
      return this.world.receive(message);
    }
    return true;
  }

  command(command: PlayerCommand): void {
    const { pilot, transit } = this.world;
    switch (command.name) {
      case 'steer':
        return pilot.steer(command);
      case 'toggle-autorun':
        return pilot.toggleAutorun();
      case 'stop':
        this.#errands.cancel();
        return pilot.stop();
      case 'charge-jump':
        return pilot.chargeJump();
      case 'release-jump':
        return pilot.releaseJump();
      case 'gesture':
        return pilot.gesture(command.gesture);
      case 'use':
        return this.#use();
      case 'select':
        return this.#selector.select(command.guid);
      case 'select-by':
        return this.#selector.search(command);
      case 'reselect':
        return this.#selector.reselect();
      case 'view-ready':
        return transit.takeView(command.trip);
      case 'chat':
        return this.#chat(command.text);
      case 'log-out':
        if (!transit.leaving) this.#outlets.send({ name: 'CharacterLogOff', fields: {} });
        return transit.begin('logout');
      case 'watch':
      case 'enter-world':
      case 'create-character':
    }
  }

  tick(timeMs: number, abilities: Abilities): ReceiptBatch {
    const { world } = this;
    this.#catchUp.tick();
    this.#using.tick();
    this.#departure.tick();
    if (world.transit.state === 'off') this.#errands.tick();
    const batch = world.tick(timeMs, abilities);
    this.#selector.tick();
    this.#radar = radarOf(world);

    const { player, entities } = world;
    const position = player && !presentationOf(player, entities).drawn && whereaboutsOf(player);
    this.#vantage = position ? { position, appearance: player.appearance } : null;
    return batch;
  }

  /** The answer to /why. It changes nothing. */
  explain(wanted: string): Report[] {
    const explanations = explanationsOf(wanted, this.world);
    if (explanations.length > 0) return explanations.map((why) => ({ event: 'why', ...why }));
    const text = this.world.intake.early.has(Number(wanted))
      ? `The server has sent messages about ${wanted}, but no create.`
      : `The server has told us of nothing called ${wanted}.`;
    return [{ event: 'chat', line: { channel: 'system', text } }];
  }

  get #whereabouts(): Whereabouts | null {
    const { player } = this.world;
    const position = player?.parked ?? player?.placed?.body.position;
    if (!player || !position) return null;
    const { cell, rotation } = position;
    const headingDeg = Math.round(headingOf(rotation));
    return { name: player.weenie.name, coordinates: mapCoordinates(cell), headingDeg };
  }

  #arrive(): void {
    const { player } = this.world;
    this.#ask({ name: 'LoginComplete', fields: {} });
    if (player && !this.#entered) {
      this.#outlets.report({ event: 'entered-world', guid: player.guid, name: player.weenie.name });
    }
    this.#entered = true;
    const stranding = strandingOf(this.world);
    if (stranding) this.#complain(stranding);
  }

  #ask(message: ClientMessage): void {
    this.#outlets.send(message);
    this.#catchUp.begin();
  }

  #use(name?: string): void {
    if (this.world.transit.state !== 'off')
      return this.#complain("You can't do that in portal space.");
    if (this.#using.begin(name ?? this.#selector.selected)) return;
    this.#complain(
      name ? `There is nothing called ${name} here.` : 'There is nothing at hand to use.',
    );
  }

  #chat(text: string): void {
    const input = parseChatInput(text);
    const { player } = this.world;
    switch (input.kind) {
      case 'send':
        return this.#ask(input.message);
      case 'recall':
        this.#ask(input.message);
        return this.#departure.wait();
      case 'errand':
        return this.#errands.add(input.errand);
      case 'loc': {
        const position = player && whereaboutsOf(player);
        if (position) this.#outlets.report({ event: 'location', position });
        return;
      }
      case 'stats':
        return this.#outlets.report({ event: 'stats', stats: this.#outlets.stats() });
      case 'use':
        return this.#use(input.name);
      case 'take':
      case 'wield':
      case 'drop': {
        const request = handle(input.kind, input.name, this.world);
        return typeof request === 'string' ? this.#complain(request) : this.#ask(request);
      }
      case 'why':
        return this.explain(input.name).forEach((report) => this.#outlets.report(report));
      case 'probe':
        return this.#outlets.report({ event: 'probe', words: input.words });
      case 'bugreport':
        return this.#outlets.report({ event: 'bug-report' });
      case 'help':
        return this.#inform(HELP);
      case 'mistake':
        return this.#complain(input.message);
      case 'nothing':
    }
  }

  #inform(text: string): void {
    this.#outlets.report({ event: 'chat', line: { channel: 'system', text } });
  }

  #complain(message: string): void {
    this.#outlets.report({ event: 'error', message });
  }
}
