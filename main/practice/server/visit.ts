// A player's stay in the world: what the server does with each of their actions.

import { rotate } from '../../../shared/space/frame.ts';
import type { Position } from '../../../shared/space/position.ts';
import { locomotionOf, STANDING, type Steering } from '../../physics/locomotion.ts';
import {
  CHAT_TYPE,
  HOLD_KEY,
  MOTION,
  MOVEMENT_FLAG,
  shortMotion,
  type ClientFields,
  type ClientMessage,
  type Movement,
  type RawState,
  type ServerMessage,
} from '../../protocol/index.ts';
import { movementOf, type Actor } from './actor.ts';
import { playerDescription, Stamina } from './character-sheet.ts';
import { Errand } from './errand.ts';
import { parseDestination } from './teleloc.ts';
import type { Zone } from './zone.ts';

const NOT_ONLINE = 0x52b;
const ARRIVAL_BLIND_MS = 1000;
/** The position in a MoveToState reaches observers no more often than this. */
const SHARE_EVERY_MS = 1000;
/** Longer speech is cut, since it has to fit a message on its way back out. */
const MAX_TEXT_LENGTH = 2000;

const HEARTBEAT_MS = 5000;
/** How the forward command multiplies the return of stamina. */
const EASE: ReadonlyMap<number | undefined, number> = new Map([
  [MOTION.crouch, 2],
  [MOTION.sitting, 2.5],
  [MOTION.sleeping, 3],
]);
const RUNNING_EASE = 0.5;
/** A client may list no action but an emote, at its ordinary speed. */
const EMOTES = [MOTION.cry, MOTION.laugh, MOTION.wave, MOTION.cheer].map(shortMotion);

/** What ACE announces for a jumper. It names not even a stance. */
const BLANK_MOVEMENT: Movement = {
  kind: 'state',
  flags: 0,
  stance: 0,
  state: { flags: 0, commands: [] },
};

type Intent = Pick<ClientFields<'MoveToState'>, 'state' | 'standingLongJump'>;

function steeringOf(state: RawState): Steering {
  const direction = (command: number | undefined, negative: number, positive: number) =>
    command === positive ? 1 : command === negative ? -1 : 0;
  return {
    forward: direction(state.forwardCommand, MOTION.walkBackwards, MOTION.walkForward),
    sidestep: direction(state.sidestepCommand, MOTION.sidestepLeft, MOTION.sidestepRight),
    turn: direction(state.turnCommand, MOTION.turnLeft, MOTION.turnRight),
    walk: state.holdKey !== HOLD_KEY.run,
  };
}

export class Visit {
  readonly actor: Actor;
  readonly #zone: Zone;
  readonly #errand: Errand;
  readonly #stamina = new Stamina();
  #sharedMs = -Infinity;
  #heartbeatMs: number | undefined;
  #intent: Intent = { state: { flags: 0, commands: [] }, standingLongJump: false };

  constructor(actor: Actor, zone: Zone, send: (message: ServerMessage) => void) {
    this.actor = actor;
    this.#zone = zone;
    this.#errand = new Errand(actor, zone);
    zone.admit(actor, send);
    send(playerDescription(actor.name));
    send({ name: 'PlayerCreate', fields: { guid: actor.guid } });
    send(actor.creation());
    this.#inform('Welcome to the practice world. The townsfolk will talk if you come close.');
  }

  receive({ name, fields }: ClientMessage, nowMs: number): void {
    const { actor } = this;
    switch (name) {
      case 'LoginComplete':
        if (actor.inPortalSpace) this.#broadcast(actor.setPortalSpace(false));
        return;
      case 'MoveToState':
        this.#errand.interrupt();
        this.#intent = fields;
        this.#relayIntent(true);
        return this.#moveTo(fields, nowMs, nowMs - this.#sharedMs >= SHARE_EVERY_MS);
      case 'AutonomousPosition':
        return this.#moveTo(fields, nowMs, true);
      case 'Use':
        return this.#errand.begin(fields.guid, this.#stamina.runRate, nowMs);
      case 'Jump':
        this.#errand.interrupt();
        for (const message of this.#stamina.payForJump(fields.extent)) this.#reply(message);
        this.#broadcast(actor.announce(BLANK_MOVEMENT, true));
        return this.#broadcast(actor.launch(rotate(fields.velocity, actor.position.rotation)));
      case 'PingRequest':
        return this.#reply({ name: 'PingResponse', fields: {} });
      case 'Talk':
        if (fields.text.startsWith('@')) return this.#command(fields.text.slice(1), nowMs);
        return this.#zone.voice(actor, {
          name: 'HearSpeech',
          fields: { ...this.#words(fields.text), chatType: CHAT_TYPE.speech },
        });
      case 'Emote':
        return this.#zone.voice(actor, { name: 'EmoteText', fields: this.#words(fields.text) });
      case 'Tell':
        return this.#tell(fields.targetName, fields.text);
      default:
    }
  }

  tick(nowMs: number): void {
    this.#errand.tick(nowMs);
    this.#heartbeatMs ??= nowMs;
    if (nowMs - this.#heartbeatMs < HEARTBEAT_MS) return;
    this.#heartbeatMs = nowMs;
    const { state } = this.#intent;
    const { runRate } = this.#stamina;
    const { running } = locomotionOf(steeringOf(state), runRate);
    const ease = running ? RUNNING_EASE : (EASE.get(state.forwardCommand) ?? 1);
    for (const message of this.#stamina.recover(ease)) this.#reply(message);
    // ACE announces a runner's new rate as a motion of its own.
    if (running && this.#stamina.runRate !== runRate) this.#relayIntent(false);
  }

  beginLogOut(): void {
    const { actor } = this;
    const farewell = { ...actor.relayed(shortMotion(MOTION.logOut)), autonomous: false };
    this.#broadcast(actor.setPortalSpace(actor.inPortalSpace));
    this.#broadcast(actor.announce(movementOf(STANDING, MOTION.ready, [farewell]), false));
  }

  #relayIntent(autonomous: boolean): void {
    const { actor } = this;
    const { state, standingLongJump } = this.#intent;
    const steering = steeringOf(state);
    const acted: Steering = standingLongJump ? { ...steering, forward: 0, sidestep: 0 } : steering;
    const pose = steering.forward === 0 ? state.forwardCommand : undefined;
    const emotes = (autonomous ? state.commands : [])
      .filter(({ command, speed }) => EMOTES.includes(command) && speed === 1)
      .map(({ command }) => actor.relayed(command));
    const movement = movementOf(locomotionOf(acted, this.#stamina.runRate), pose, emotes);
    const flags = standingLongJump ? MOVEMENT_FLAG.standingLongJump : 0;
    this.#broadcast(actor.announce({ ...movement, flags }, autonomous));
  }

  #moveTo(given: { position: Position; grounded: boolean }, nowMs: number, shared: boolean): void {
    if (this.actor.inPortalSpace || !given.position.origin.every(Number.isFinite)) return;
    this.actor.position = given.position;
    const update = this.actor.reportPosition(given.grounded);
    if (!shared) return this.#reply(update);
    this.#sharedMs = nowMs;
    this.#broadcast(update);
  }

  #tell(targetName: string, text: string): void {
    const wanted = targetName.trim().toLowerCase();
    const target = this.#zone.players.find(({ name }) => name.toLowerCase() === wanted);
    if (!target) return this.#reply({ name: 'WeenieError', fields: { error: NOT_ONLINE } });
    const fields = { ...this.#words(text), target: target.guid, chatType: CHAT_TYPE.tell };
    if (target !== this.actor) {
      this.#inform(`You tell ${target.name}, "${fields.text}"`, CHAT_TYPE.outgoingTell);
    }
    this.#zone.sendTo(target, { name: 'Tell', fields });
  }

  #command(line: string, nowMs: number): void {
    const [, verb = '', rest = ''] = /^(\S*)(.*)$/s.exec(line) ?? [];
    if (verb.toLowerCase() !== 'teleloc') {
      return this.#inform(`Unknown command: ${verb.slice(0, MAX_TEXT_LENGTH)}`, CHAT_TYPE.help);
    }
    const destination = parseDestination(rest);
    if (!destination) return this.#inform('@teleloc takes a place as /loc prints it.');

    const { actor } = this;
    this.#reply(actor.teleport(destination));
    this.#broadcast(actor.reportPosition());
    if (!actor.inPortalSpace) this.#broadcast(actor.setPortalSpace(true));
    this.#broadcast(actor.reportPosition());
    this.#zone.blindUntil(actor, nowMs + ARRIVAL_BLIND_MS);
  }

  #words(text: string) {
    const { guid: sender, name: senderName } = this.actor;
    return { sender, senderName, text: text.slice(0, MAX_TEXT_LENGTH) };
  }

  #inform(text: string, chatType: number = CHAT_TYPE.broadcast): void {
    this.#reply({ name: 'ServerMessage', fields: { text, chatType } });
  }

  #reply(message: ServerMessage): void {
    this.#zone.sendTo(this.actor, message);
  }

  #broadcast(message: ServerMessage): void {
    this.#zone.broadcast(this.actor, message);
  }
}
