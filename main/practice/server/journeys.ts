// The ways in which a player leaves a place: by portal, recall, death and logging out.

import { SOUND } from '../../../shared/sounds.ts';
import { length } from '../../../shared/space/frame.ts';
import { displacement, type Position } from '../../../shared/space/position.ts';
import {
  CHAT_TYPE,
  MOTION,
  STANCE,
  WEENIE_ERROR,
  type ServerMessage,
} from '../../protocol/index.ts';
import { MOTION_S } from '../world/content.ts';
import type { Actor } from './actor.ts';
import type { Script } from './agenda.ts';
import type { Sheet } from './character/sheet.ts';
import { Portal, type Lifestone } from './landmarks.ts';
import type { Character } from './roster.ts';
import type { Zone } from './zone.ts';

/** It runs from the end of the last trip by portal, and also spaces out the refusals. */
const PORTAL_COOLDOWN_MS = 3500;
/** A recall fails if the player ends it further than this from where they began. */
const RECALL_TETHER_M = 8;

/** The stages of dying. Only a suicide has last words. */
export interface Death {
  readonly lastWords: Script | undefined;
  readonly fall: Script;
  readonly revival: Script;
}

/** What a journey does to someone who is fighting. */
export interface Disarming {
  /** Ends their attacks and their spell. */
  interrupt(): void;
  /** Puts them at peace. */
  sheathe(): void;
}

type Doing = 'nothing' | 'recalling' | 'saying last words' | 'dying' | 'reviving' | 'logging out';

export class Journeys {
  fighter: Disarming | undefined;
  readonly #actor: Actor;
  readonly #character: Character;
  readonly #vitals: Sheet;
  readonly #zone: Zone;
  #doing: Doing = 'nothing';
  #wantsOut = false;
  readonly #trips: Position[] = [];
  /** It is infinite during a trip by portal. */
  #portalsOpenAtMs = -Infinity;
  #refusedMs = -Infinity;

  constructor(actor: Actor, character: Character, vitals: Sheet, zone: Zone) {
    this.#actor = actor;
    this.#character = character;
    this.#vitals = vitals;
    this.#zone = zone;
  }

  get isBusy(): boolean {
    return this.#doing !== 'nothing' && this.#doing !== 'reviving';
  }

  /** Monsters leave alone whoever is on their way somewhere. */
  get isAtLeisure(): boolean {
    return this.#doing === 'nothing' && !this.#actor.inPortalSpace;
  }

  /** The client has sent LoginComplete. */
  arrive(): void {
    if (this.#portalsOpenAtMs === Infinity) {
      this.#portalsOpenAtMs = this.#zone.agenda.nowMs + PORTAL_COOLDOWN_MS;
    }
    this.#broadcast(this.#actor.setPortalSpace(false));
  }

  /** Positions come about a second apart, so the whole way from the last one counts. */
  noticePortals(from: Position): void {
    for (const thing of this.#zone.inSightOf(this.#actor)) {
      if (thing instanceof Portal && thing.isCrossed(from, this.#actor.position)) {
        return this.enter(thing);
      }
    }
  }

  /** ACE sets out a tick later, so a player who uses a portal and touches it goes through twice. */
  enter({ destination }: Portal): void {
    const { nowMs } = this.#zone.agenda;
    if (this.#actor.inPortalSpace) return;
    if (nowMs >= this.#portalsOpenAtMs) {
      this.#trips.push(destination);
      this.#zone.agenda.after(0, () => this.#setOut(), this.#actor);
    } else if (nowMs - this.#refusedMs >= PORTAL_COOLDOWN_MS) {
      this.#refusedMs = nowMs;
      this.#status(WEENIE_ERROR.teleportedTooRecently);
    }
  }

  /** The player will return to where they stand, not to the stone itself. */
  *attune(stone: Lifestone): Script {
    const actor = this.#actor;
    this.#broadcast(actor.sound(SOUND.lifestoneOn));
    this.#broadcast(actor.pose(MOTION.sanctuary));
    yield MOTION_S.sanctuary;
    if (!stone.isWithinReachOf(actor)) {
      this.#status(WEENIE_ERROR.movedTooFar);
      return;
    }
    this.#character.sanctuary = actor.position;
    this.#zone.inform(actor, stone.greeting, CHAT_TYPE.magic);
    this.#reply(...this.#vitals.stamina.halve());
  }

  recall(): void {
    if (this.isBusy) return this.#status(WEENIE_ERROR.tooBusy);
    this.#undertake(this.#recall());
  }

  die(death: Death): void {
    if (this.#doing === 'saying last words') return;
    if (this.#doing !== 'nothing' || this.#actor.inPortalSpace) {
      return this.#status(WEENIE_ERROR.tooBusy);
    }
    this.#undertake(this.#die(death));
  }

  /** A recall or a death is seen through first. The player then leaves the zone. */
  logOut(): void {
    this.#wantsOut = true;
    if (this.#doing === 'nothing') this.#zone.agenda.run(this.#logOut(), this.#actor);
  }

  #setOut(): void {
    for (const destination of this.#trips.splice(0)) {
      this.#portalsOpenAtMs = Infinity;
      this.#zone.teleport(this.#actor, destination);
      this.#status(WEENIE_ERROR.teleported);
    }
  }

  #undertake(script: Script): void {
    this.#zone.agenda.run(this.#seeThrough(script), this.#actor);
  }

  *#seeThrough(script: Script): Script {
    yield* script;
    this.#doing = 'nothing';
    if (this.#wantsOut) yield* this.#logOut();
  }

  *#recall(): Script {
    const actor = this.#actor;
    const start = actor.position;
    this.#doing = 'recalling';
    this.#reply(...this.#vitals.mana.halve());
    this.#standDown();
    const fields = { text: `${actor.name} calls on a lifestone.`, chatType: CHAT_TYPE.recall };
    this.#zone.voice(actor, { name: 'ServerMessage', fields });
    this.#broadcast(actor.act(MOTION.lifestoneRecall));
    yield MOTION_S.lifestoneRecall;
    if (length(displacement(start, actor.position)) > RECALL_TETHER_M) {
      this.#status(WEENIE_ERROR.movedTooFar);
    } else {
      this.#zone.teleport(actor, this.#character.sanctuary);
    }
  }

  *#die({ lastWords, fall, revival }: Death): Script {
    this.#doing = 'saying last words';
    yield* lastWords ?? [];
    this.#doing = 'dying';
    this.fighter?.interrupt();
    yield* fall;
    this.fighter?.sheathe();
    this.#doing = 'reviving';
    yield* revival;
  }

  *#logOut(): Script {
    const actor = this.#actor;
    this.#doing = 'logging out';
    this.#standDown();
    this.#broadcast(actor.setState(actor.state));
    this.#broadcast(actor.act(MOTION.logOut));
    yield MOTION_S.logOut;
    this.#zone.remove(actor);
  }

  #standDown(): void {
    this.fighter?.interrupt();
    if (this.#actor.stance !== STANCE.nonCombat) this.fighter?.sheathe();
  }

  #status(error: number): void {
    this.#reply({ name: 'WeenieError', fields: { error } });
  }

  #reply(...messages: ServerMessage[]): void {
    for (const message of messages) this.#zone.sendTo(this.#actor, message);
  }

  #broadcast(message: ServerMessage): void {
    this.#zone.broadcast(this.#actor, message);
  }
}
