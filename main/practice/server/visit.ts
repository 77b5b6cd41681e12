// A player's stay in the world: what the server does with each of their actions.

import type { Position } from '../../../shared/space/position.ts';
import { locomotionOf, type Steering } from '../../physics/locomotion.ts';
import {
  CHAT_TYPE,
  HOLD_KEY,
  MOTION,
  MOVEMENT_FLAG,
  shortMotion,
  WEENIE_ERROR,
  type ClientFields,
  type ClientMessage,
  type RawState,
  type ServerMessage,
} from '../../protocol/index.ts';
import { Actor, movementOf } from './actor.ts';
import type { Script } from './agenda.ts';
import { playerDescription, Vitals } from './character-sheet.ts';
import { obey } from './commands.ts';
import { Errand } from './errand.ts';
import { Journeys } from './journeys.ts';
import type { Character } from './roster.ts';
import { HEARTBEAT_S, type Zone } from './zone.ts';

/** The position in a MoveToState reaches observers no more often than this. */
const SHARE_EVERY_MS = 1000;
/** Longer speech is cut, since it has to fit a message on its way back out. */
const MAX_TEXT_LENGTH = 2000;

/** How the forward command multiplies recovery. */
const EASE: ReadonlyMap<number | undefined, number> = new Map([
  [MOTION.crouch, 2],
  [MOTION.sitting, 2.5],
  [MOTION.sleeping, 3],
]);
const RUNNING_EASE = 0.5;
/** A client may list no action but an emote, at its ordinary speed. */
const EMOTES = [MOTION.cry, MOTION.laugh, MOTION.wave, MOTION.cheer].map(shortMotion);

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
  readonly #vitals = new Vitals();
  readonly #journeys: Journeys;
  readonly #errand: Errand;
  #sharedMs = -Infinity;
  #intent: Intent = { state: { flags: 0, commands: [] }, standingLongJump: false };

  constructor(character: Character, zone: Zone, send: (message: ServerMessage) => void) {
    const actor = new Actor(character, character.position, ++character.logins);
    this.actor = actor;
    this.#zone = zone;
    this.#journeys = new Journeys(actor, character, this.#vitals, zone);
    this.#errand = new Errand(actor, this.#journeys, zone);
    send(playerDescription(actor.name));
    send({ name: 'PlayerCreate', fields: { guid: actor.guid } });
    send(actor.creation());
    zone.admit(actor, send);
    zone.inform(actor, 'Welcome to the practice world. The townsfolk will talk if you come close.');
    zone.agenda.run(this.#heartbeats(), actor);
  }

  /** Nothing is heard from a character who has left the world and awaits the character list. */
  receive({ name, fields }: ClientMessage): void {
    const [actor, zone] = [this.actor, this.#zone];
    if (!zone.has(actor)) return;
    switch (name) {
      case 'LoginComplete':
        return this.#journeys.arrive();
      case 'MoveToState':
        this.#errand.interrupt();
        this.#intent = fields;
        this.#relayIntent(true);
        return this.#moveTo(fields, false);
      case 'AutonomousPosition':
        return this.#moveTo(fields, true);
      case 'Use':
        return this.#errand.begin(fields.guid, this.#vitals.runRate);
      case 'Jump':
        this.#errand.interrupt();
        for (const message of this.#vitals.payForJump(fields.extent)) this.#reply(message);
        for (const message of actor.jump(fields.velocity)) this.#broadcast(message);
        return;
      case 'TeleToLifestone':
        return this.#journeys.recall();
      case 'Suicide':
        return this.#journeys.die();
      case 'PutItemInContainer':
      case 'GetAndWieldItem':
      case 'DropItem':
        zone.inform(actor, 'Practice characters cannot carry things.');
        return this.#reply({
          name: 'InventoryServerSaveFailed',
          fields: { guid: fields.guid, error: 0 },
        });
      case 'PingRequest':
        return this.#reply({ name: 'PingResponse', fields: {} });
      case 'Talk': {
        const { text } = this.#words(fields.text);
        if (text.startsWith('@')) return obey(text.slice(1), actor, zone);
        return zone.voice(actor, actor.speech(text));
      }
      case 'Emote':
        return zone.voice(actor, { name: 'EmoteText', fields: this.#words(fields.text) });
      case 'Tell':
        return this.#tell(fields.targetName, fields.text);
      default:
    }
  }

  logOut(): void {
    this.#journeys.logOut();
  }

  *#heartbeats(): Script {
    for (;;) {
      yield HEARTBEAT_S;
      const { state } = this.#intent;
      const { runRate } = this.#vitals;
      const { running } = locomotionOf(steeringOf(state), runRate);
      const ease = running ? RUNNING_EASE : (EASE.get(state.forwardCommand) ?? 1);
      for (const message of this.#vitals.recover(ease)) this.#reply(message);
      // ACE announces a runner's new rate as a motion of its own.
      if (running && this.#vitals.runRate !== runRate) this.#relayIntent(false);
    }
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
    const movement = movementOf(locomotionOf(acted, this.#vitals.runRate), pose, emotes);
    const flags = standingLongJump ? MOVEMENT_FLAG.standingLongJump : 0;
    this.#broadcast(actor.announce({ ...movement, flags }, autonomous));
  }

  /** Positions are ignored from a teleport until LoginComplete. */
  #moveTo(given: { position: Position; grounded: boolean }, forAll: boolean): void {
    const { actor } = this;
    if (actor.inPortalSpace || !given.position.origin.every(Number.isFinite)) return;
    const from = actor.position;
    actor.position = given.position;
    const update = actor.reportPosition(given.grounded);
    const { nowMs } = this.#zone.agenda;
    actor.sharesPosition = forAll;
    if (forAll || nowMs - this.#sharedMs >= SHARE_EVERY_MS) {
      this.#sharedMs = nowMs;
      this.#broadcast(update);
    } else {
      this.#reply(update);
    }
    this.#journeys.noticePortals(from);
  }

  #tell(targetName: string, text: string): void {
    const target = this.#zone.playerNamed(targetName);
    if (!target) {
      return this.#reply({ name: 'WeenieError', fields: { error: WEENIE_ERROR.notOnline } });
    }
    const fields = { ...this.#words(text), target: target.guid, chatType: CHAT_TYPE.tell };
    if (target !== this.actor) {
      const echo = `You tell ${target.name}, "${fields.text}"`;
      this.#zone.inform(this.actor, echo, CHAT_TYPE.outgoingTell);
    }
    this.#zone.sendTo(target, { name: 'Tell', fields });
  }

  #words(text: string) {
    const { guid: sender, name: senderName } = this.actor;
    return { sender, senderName, text: text.slice(0, MAX_TEXT_LENGTH) };
  }

  #reply(message: ServerMessage): void {
    this.#zone.sendTo(this.actor, message);
  }

  #broadcast(message: ServerMessage): void {
    this.#zone.broadcast(this.actor, message);
  }
}
