// One character's time in the world, from entering it to logging out.

import { hex } from '../../shared/hex.ts';
import type { PlayerCommand } from '../../shared/ipc/commands.ts';
import type { Receipt } from '../../shared/ipc/receipts.ts';
import type { Screen, Whereabouts } from '../../shared/ipc/views.ts';
import { mapCoordinates } from '../../shared/space/coordinates.ts';
import { headingOf } from '../../shared/space/frame.ts';
import { landblockOf } from '../../shared/space/position.ts';
import type { ServerMessage } from '../protocol/index.ts';
import type { Placed } from '../world/entity.ts';
import type { Abilities } from '../world/pilot.ts';
import { presentationOf } from '../world/presentation.ts';
import { World } from '../world/world.ts';
import { CatchUp } from './catch-up.ts';
import { HELP, parseChatInput } from './chat-input.ts';
import { Errands } from './errands.ts';
import { isCalled } from './names.ts';
import type { Outlets } from './outlets.ts';
import { Using } from './using.ts';

function whyStranded({ streaming, solids: { space } }: World, placed: Placed): string | undefined {
  const { cell } = placed.body.position;
  const failure = streaming.failureOf(landblockOf(cell))?.replace(/\.$/, '');
  if (failure !== undefined) return `this land did not load from your DATs: ${failure}`;
  if (!space.holds(cell)) return `your DATs have no cell ${hex(cell)}`;
  if (!placed.settled) return `this spot is outside your DATs' cell ${hex(cell)}`;
  return space.isOpenSea(cell) ? 'this is open sea' : undefined;
}

export class Play {
  readonly world: World;
  readonly #outlets: Outlets;
  readonly #errands: Errands;
  readonly #catchUp: CatchUp;
  readonly #using: Using;
  #entered = false;
  #loggingOut = false;

  constructor(player: number, outlets: Outlets) {
    this.world = new World(player, {
      ...outlets,
      refuse: (text) => outlets.report({ event: 'chat', line: { channel: 'problem', text } }),
    });
    this.#outlets = outlets;
    this.#errands = new Errands(this.world, (message) => this.#complain(message));
    this.#catchUp = new CatchUp((message) => outlets.send(message));
    this.#using = new Using(this.world, (message) => outlets.send(message));
    outlets.report({ event: 'transit', state: 'tunnel' });
  }

  get screen(): Screen {
    const { playerGuid: player, transit } = this.world;
    return { kind: 'world', player, transit, loggingOut: this.#loggingOut };
  }

  get whereabouts(): Whereabouts | null {
    const { player } = this.world;
    if (!player?.placed) return null;
    const { cell, rotation } = player.placed.body.position;
    const headingDeg = Math.round(headingOf(rotation));
    return { name: player.weenie.name, coordinates: mapCoordinates(cell), headingDeg };
  }

  /** Every command has finished, and the server has had its say about each. */
  get idle(): boolean {
    const waiting =
      this.#errands.busy || this.#catchUp.busy || this.#using.busy || this.#loggingOut;
    return this.world.transit === 'off' && !waiting;
  }

  receive(message: ServerMessage): void {
    if (message.name === 'PingResponse') this.#catchUp.takeAnswer();
    if (message.name === 'UseDone') this.#using.finish();
    const before = this.world.transit;
    this.world.receive(message);
    if (this.world.transit !== before) this.#outlets.report({ event: 'transit', state: 'tunnel' });
  }

  command(command: PlayerCommand): void {
    const { pilot } = this.world;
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
      case 'chat':
        return this.#chat(command.text);
      case 'log-out':
        if (!this.#loggingOut) this.#outlets.send({ name: 'CharacterLogOff', fields: {} });
        this.#loggingOut = true;
        return;
      default:
    }
  }

  tick(timeMs: number, abilities: Abilities): Receipt[] {
    const before = this.world.transit;
    this.#catchUp.tick();
    this.#using.tick();
    if (before === 'off') this.#errands.tick();
    const receipts = this.world.tick(timeMs, abilities, !this.#loggingOut);
    if (this.world.transit !== before) this.#arrive();
    return receipts;
  }

  #arrive(): void {
    const { player } = this.world;
    this.#outlets.report({ event: 'transit', state: 'off' });
    this.#catchUp.begin();
    if (!player?.placed) return;
    if (!this.#entered) {
      this.#outlets.report({ event: 'entered-world', guid: player.guid, name: player.weenie.name });
    }
    this.#entered = true;

    const obstacle = whyStranded(this.world, player.placed);
    if (obstacle) this.#complain(`You can't walk here, since ${obstacle}.`);
  }

  #use(name?: string): void {
    if (this.#using.begin(name)) return;
    this.#complain(
      name ? `There is nothing called ${name} here.` : 'There is nothing at hand to use.',
    );
  }

  #chat(text: string): void {
    const input = parseChatInput(text);
    const position = this.world.player?.placed?.body.position;
    switch (input.kind) {
      case 'send':
        this.#outlets.send(input.message);
        return this.#catchUp.begin();
      case 'errand':
        return this.#errands.add(input.errand);
      case 'loc':
        if (position) this.#outlets.report({ event: 'location', position });
        return;
      case 'stats':
        return this.#outlets.report({ event: 'stats', stats: this.#outlets.stats() });
      case 'use':
        return this.#use(input.name);
      case 'why':
        return this.#explain(input.name);
      case 'help':
        return this.#inform(HELP);
      case 'mistake':
        return this.#complain(input.message);
      case 'nothing':
    }
  }

  #explain(wanted: string): void {
    const { entities } = this.world;
    const matches = [...entities.all()].filter((entity) => isCalled(entity, wanted));
    if (matches.length === 0) this.#inform(`The server has told us of nothing called ${wanted}.`);
    for (const entity of matches) {
      const { drawn, reason } = presentationOf(entity, (guid) => entities.get(guid));
      const { guid, weenie } = entity;
      this.#outlets.report({ event: 'why', guid, name: weenie.name, drawn, reason });
    }
  }

  #inform(text: string): void {
    this.#outlets.report({ event: 'chat', line: { channel: 'system', text } });
  }

  #complain(message: string): void {
    this.#outlets.report({ event: 'error', message });
  }
}
