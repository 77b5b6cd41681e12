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
import { CommandLine } from './command-line.ts';
import { domainsOf, type Domains } from './domains.ts';
import { Errands } from './errands.ts';
import type { Context, Faculty, Verb } from './faculty.ts';
import { explain, inquiryVerbs } from './inquiries.ts';
import type { AssetArrival, Outlets, Report } from './outlets.ts';
import { radarOf } from './radar.ts';
import { strandingOf } from './stranding.ts';
import { formsOf } from './verb-forms.ts';

const verbsOf = (faculties: readonly Faculty[]) => faculties.flatMap(({ verbs = [] }) => verbs);

export class Play {
  readonly world: World;
  readonly #outlets: Outlets;
  readonly #errands: Errands;
  readonly #catchUp: CatchUp;
  readonly #domains: Domains;
  readonly #faculties: readonly Faculty[];
  readonly #commandLine: CommandLine;
  /** The verbs that only talk to the server, or to the player. */
  readonly #wordy: ReadonlySet<Verb>;
  #entered = false;
  /** Whether the last typed line was a mistake, and so did nothing. */
  #mistaken = false;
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
    this.#catchUp = new CatchUp((message) => outlets.send(message));
    const context: Context = {
      ...outlets,
      world: this.world,
      ask: (message) => this.#ask(message),
      catchUp: () => this.#catchUp.begin(),
      say: (line) => outlets.report({ event: 'chat', line }),
      complain: (message) => this.#complain(message),
    };
    this.#errands = new Errands(context);
    this.#domains = domainsOf(context);
    this.#faculties = Object.values(this.#domains).flatMap(({ faculties }) => faculties);

    const { character, items, market, fighting, social } = this.#domains;
    const topics = {
      ...social.topics,
      Character: character.faculties,
      Things: items.faculties,
      Trade: market.faculties,
      Fighting: fighting.faculties,
    };
    const inquiries = inquiryVerbs(context);
    this.#wordy = new Set([...verbsOf(social.faculties), ...inquiries]);
    this.#commandLine = new CommandLine(context, [
      ...Object.entries(topics).map(([title, faculties]) => ({ title, verbs: verbsOf(faculties) })),
      { title: 'Scripts', verbs: this.#errands.verbs },
      { title: 'The client', verbs: inquiries },
    ]);
  }

  /** Every slash command, as /help lists them. */
  get chapters() {
    return this.#commandLine.chapters;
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
      usages: this.#commandLine.usages,
    };
  }

  /** Every command has finished, and the server has had its say about each. */
  get idle(): boolean {
    const waiting = [this.#errands, this.#catchUp, ...this.#faculties].some(({ busy }) => busy);
    return this.world.transit.state === 'off' && !waiting;
  }

  /** Says whether the message was acted on. */
  receive(message: ServerMessage): boolean {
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
        this.#mistaken = false;
        return this.#commandLine.run(command.text);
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
    return explain(wanted, this.world);
  }

  /**
   * The part of the line just typed that can change what this client shows, as a line of its own. A
   * recording may hide all the rest and still replay the same.
   */
  effectOf(line: string): string {
    const { verb, rest = '' } = this.#commandLine.read(line) ?? {};
    if (!verb || this.#mistaken) return '';
    const isWordy = this.#wordy.has(verb) || /TEXT|WORD/.test(verb.takes ?? '');
    if (isWordy) return this.#domains.social.talk.posesOf(verb, rest);
    return verb.takes || formsOf(verb).length > 0 ? line : `/${verb.names[0]}`;
  }

  /** Whether the player has chosen not to hear it. */
  hushes(message: ServerMessage): boolean {
    return this.#domains.social.squelches.hushes(message);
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

  #complain(message: string): void {
    this.#mistaken = true;
    this.#outlets.report({ event: 'error', message });
  }
}
