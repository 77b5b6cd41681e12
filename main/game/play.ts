// One character's time in the world, from entering it to logging out.

import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { Radar } from '../../shared/ipc/radar.ts';
import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { GameViews, Vantage, Whereabouts } from '../../shared/ipc/views.ts';
import { mapCoordinates } from '../../shared/space/coordinates.ts';
import { headingOf } from '../../shared/space/frame.ts';
import type { ClientMessage, ServerMessage } from '../protocol/index.ts';
import { whereaboutsOf } from '../world/entity.ts';
import { presentationOf } from '../world/presentation.ts';
import { World } from '../world/world.ts';
import { CatchUp } from './catch-up.ts';
import { HELP, parseChatInput } from './chat-input.ts';
import { Departure } from './departure.ts';
import { domainsOf, type Domains } from './domains.ts';
import { Errands } from './errands.ts';
import type { Faculty } from './faculty.ts';
import type { AssetArrival, Outlets, Report } from './outlets.ts';
import { radarOf } from './radar.ts';
import { strandingOf } from './stranding.ts';
import { explanationsOf } from './why.ts';

export class Play {
  readonly world: World;
  readonly #outlets: Outlets;
  readonly #errands: Errands;
  readonly #catchUp: CatchUp;
  readonly #domains: Domains;
  readonly #faculties: readonly Faculty[];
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
    this.#domains = domainsOf({
      ...outlets,
      world: this.world,
      ask: (message) => this.#ask(message),
      catchUp: () => this.#catchUp.begin(),
      say: (line) => outlets.report({ event: 'chat', line }),
      complain: (message) => this.#complain(message),
    });
    this.#faculties = Object.values(this.#domains).flatMap(({ faculties }) => faculties);
  }

  get views(): Omit<GameViews, 'serverTimeS'> {
    const { entities, transit, streaming, pilot } = this.world;
    const { character, items, market, fighting, social } = this.#domains;
    const player = entities.playerGuid;
    return {
      screen: { kind: 'world', player, transit: transit.state, loggingOut: transit.leaving },
      landblocks: streaming.landblocks,
      whereabouts: this.#whereabouts,
      jumpPower: pilot.charge ?? null,
      passage: transit.passage,
      vantage: this.#vantage,
      radar: this.#radar,
      ...character.views,
      ...items.views,
      ...market.views,
      ...fighting.views,
      ...social.views,
    };
  }

  /** Every command has finished, and the server has had its say about each. */
  get idle(): boolean {
    const waiting = [this.#errands, this.#catchUp, this.#departure, ...this.#faculties].some(
      ({ busy }) => busy,
    );
    return this.world.transit.state === 'off' && !waiting;
  }

  /** Says whether the message was acted on. */
  receive(message: ServerMessage): boolean {
    this.#departure.receive(message);
    if (message.name === 'PingResponse') this.#catchUp.takeAnswer();
    let taken = message.name === 'PingResponse' || this.world.receive(message);
    for (const faculty of this.#faculties) if (faculty.receive?.(message)) taken = true;
    return taken;
  }

  command(command: PlayerCommand): void {
    const { pilot, transit } = this.world;
    for (const faculty of this.#faculties) faculty.command?.(command);
    switch (command.name) {
      case 'steer':
        return pilot.steer(command);
      case 'turn-by':
        return pilot.turnBy(command.deg);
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
      case 'view-ready':
        return transit.takeView(command.trip);
      case 'chat':
        return this.#chat(command.text);
      case 'log-out':
        if (!transit.leaving) this.#outlets.send({ name: 'CharacterLogOff', fields: {} });
        return transit.begin('logout');
      default:
    }
  }

  takeAsset(arrival: AssetArrival): void {
    const { kind, request, outcome } = arrival;
    const { animation, solids, streaming } = this.world;
    if (kind === 'model') animation.models.arrive(request.id, outcome);
    else if (kind === 'motion') animation.tables.arrive(request.table, outcome);
    else if (kind === 'shape') solids.arrive(request, outcome);
    else if (kind === 'collision') streaming.arrive(request, outcome);
    else for (const faculty of this.#faculties) faculty.takeAsset?.(arrival);
  }

  tick(timeMs: number): ReceiptBatch {
    const { world } = this;
    this.#catchUp.tick();
    this.#departure.tick();
    if (world.transit.state === 'off') this.#errands.tick();
    const batch = world.tick(timeMs, this.#domains.character.abilities);
    for (const faculty of this.#faculties) faculty.tick?.(timeMs);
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

  #chat(text: string): void {
    const [, typed = '', rest = ''] = /^[/@](\S+)\s*(.*)$/s.exec(text.trim()) ?? [];
    const verbs = this.#faculties.flatMap((faculty) => faculty.verbs ?? []);
    const verb = verbs.find(({ names }) => names.includes(typed.toLowerCase()));
    if (verb) return verb.run(rest);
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
      default:
    }
  }

  #inform(text: string): void {
    this.#outlets.report({ event: 'chat', line: { channel: 'system', text } });
  }

  #complain(message: string): void {
    this.#outlets.report({ event: 'error', message });
  }
}
