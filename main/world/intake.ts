// The server's messages about objects: gated by their stamps, then applied or left as orders.

import { hex } from '../../shared/hex.ts';
import type { Happening } from '../../shared/ipc/cues.ts';
import { length, ZERO, type Vec3 } from '../../shared/space/frame.ts';
import {
  PHYSICS_STATE,
  type Movement,
  type Sequences,
  type ServerFields,
  type ServerMessage,
} from '../protocol/index.ts';
import { Addressing } from './addressing.ts';
import { amendmentIn, relist } from './amendments.ts';
import { applyMovement, targetOf } from './bearing.ts';
import type { Chronicle } from './chronicle.ts';
import { descriptionIn, newEntity, type Creation } from './description.ts';
import { EarlyMessages } from './early-messages.ts';
import type { Entities } from './entities.ts';
import { whereaboutsOf, type Entity } from './entity.ts';
import { setState } from './physics-state.ts';
import { wasJustHeard } from './sight.ts';
import { admit, admitPosition, isNewer, type Staleness } from './stamps.ts';

type Named<Name extends ServerMessage['name']> = Extract<ServerMessage, { name: Name }>;

/** The messages that one stamp gates, and that stamp. */
const STAMP_OF = {
  UpdateMotion: 'movement',
  VectorUpdate: 'vector',
  SetState: 'state',
  ObjDescEvent: 'appearance',
  PickupEvent: 'position',
} as const;

const finiteOrZero = (vector: Vec3 | undefined) =>
  vector && length(vector) > 0 && length(vector) < Infinity ? vector : ZERO;

export class Intake {
  readonly early = new EarlyMessages();
  readonly #entities: Entities;
  readonly #chronicle: Chronicle;
  readonly #addressing: Addressing;
  #incarnations = 0;

  constructor(entities: Entities, chronicle: Chronicle) {
    this.#entities = entities;
    this.#chronicle = chronicle;
    this.#addressing = new Addressing(entities, chronicle, this.early);
  }

  /** Says whether the message was about an object. */
  receive(message: ServerMessage): boolean {
    const { name, fields } = message;
    switch (name) {
      case 'CreateObject':
      case 'UpdateObject':
        this.#create(message);
        break;
      case 'DeleteObject':
        this.#delete(message);
        break;
      case 'UpdatePosition':
        this.#position(message);
        break;
      case 'ParentEvent':
        this.#parent(message);
        break;
      case 'UpdateMotion':
      case 'VectorUpdate':
      case 'SetState':
      case 'ObjDescEvent':
      case 'PickupEvent':
        this.#update(message);
        break;
      case 'ViewContents':
        relist(fields, this.#entities);
        break;
      case 'PlayEffect':
        this.#cue(fields.guid, {
          kind: 'effect',
          effect: fields.effect,
          intensity: fields.intensity,
        });
        break;
      case 'Sound':
        this.#cue(fields.guid, { kind: 'sound', sound: fields.sound, volume: fields.volume });
        break;
      default:
        return this.#amend(message);
    }
    return true;
  }

  #create(message: Named<'CreateObject' | 'UpdateObject'>): void {
    const { name, fields } = message;
    const { guid, physics } = fields;
    const { instance } = physics.sequences;
    const known = this.#entities.get(guid);
    if (known && isNewer(known.stamps.instance, instance)) {
      const held = known.stamps.instance;
      return this.#addressing.drop(known, message, { stamp: 'instance', given: instance, held });
    }
    if (!this.#entities.hasRoomFor(guid)) {
      return this.#addressing.traceDrop(guid, message, 'there are too many objects');
    }
    // Of one that has lapsed, we have missed whatever happened since.
    const repeated = known?.stamps.instance === instance && !known.lapsed;
    if (known && !repeated) this.#discardBurdens(guid);
    const entity = repeated ? known : newEntity(fields, ++this.#incarnations);
    this.#entities.add(entity);
    entity.heardMs = this.#chronicle.nowMs;
    this.#chronicle.note(entity, 'create', `${name} described it`, physics.position);
    this.#chronicle.trace.at(
      'vis-create',
      guid,
    )?.({
      event: repeated ? 'repeat' : 'create',
      incarnation: entity.incarnation,
      name: fields.weenie.name,
      setup: hex(physics.setup ?? 0),
      position: physics.position,
      parent: physics.parent && hex(physics.parent.guid),
    });
    if (this.#chronicle.trace.at('spawn', guid)) this.#chronicle.spawning.add(entity);
    this.#describe(entity, message, repeated);
    for (const early of this.early.take(guid, this.#chronicle.nowMs)) this.receive(early);
  }

  /** The server describes afresh what a new incarnation holds, and may have begun to already. */
  #discardBurdens(bearer: number): void {
    if (bearer === this.#entities.playerGuid) return;
    for (const burden of this.#entities.borneBy(bearer)) {
      if (wasJustHeard(burden, this.#chronicle.nowMs)) continue;
      this.#entities.remove(burden, 'its bearer came back without it');
    }
  }

  #describe(entity: Entity, message: Named<'CreateObject' | 'UpdateObject'>, repeated: boolean) {
    const { physics } = message.fields;
    const { sequences, movement } = physics;
    const [held, { dressing }] = [entity.stamps, entity.appearance];
    // Only a player's counters are sure not to start again while its instance stays the same.
    const overtaken = (stamp: keyof Sequences) =>
      entity.role === 'player' && isNewer(held[stamp], sequences[stamp]);
    Object.assign(entity, descriptionIn(message.fields));
    this.#entities.noteBearer(entity);
    entity.stamps = { ...sequences };
    entity.unseenSinceMs = undefined;
    for (const stamp of Object.keys(held) as (keyof Sequences)[]) {
      if (overtaken(stamp)) entity.stamps[stamp] = held[stamp];
    }
    if (overtaken('appearance')) entity.appearance = { ...entity.appearance, dressing };

    if (!overtaken('position') && !overtaken('teleport')) {
      this.#site(entity, physics, !repeated || sequences.teleport !== held.teleport);
    }
    if (!overtaken('state')) this.#setState(entity, physics.state, message.name, sequences.state);
    const moved = !repeated || (sequences.movement !== held.movement && !overtaken('movement'));
    if (movement && moved) this.#lead(entity, movement, physics.autonomous);
    for (const { guid, location } of physics.children ?? []) {
      const child = this.#entities.get(guid);
      const loose = child && !child.holder && !whereaboutsOf(child);
      if (loose) this.#lift(child, { guid: entity.guid, location }, message.name);
    }
  }

  #site(entity: Entity, physics: Creation['physics'], teleported: boolean): void {
    const { position, parent, velocity, omega } = physics;
    if (parent || !position) return this.#lift(entity, parent, 'its create');
    if (entity.holder) this.#entities.hand(entity, undefined);
    const news = teleported ? 'teleport' : 'ordinary';
    entity.orders.push({ kind: 'position', news, position, grounded: true, velocity });
    // ACE leaves a thing that is at rest with the speed of its last fall.
    const moves = entity.role !== 'object' || physics.state & PHYSICS_STATE.missile;
    if (teleported && moves && (velocity ?? omega)) this.#launch(entity, velocity, omega);
  }

  #delete(message: Named<'DeleteObject'>): void {
    const { guid, sequences } = message.fields;
    const entity = this.#entities.get(guid);
    const held = entity?.stamps.instance ?? sequences.instance;
    if (entity && isNewer(held, sequences.instance)) {
      return this.#addressing.drop(entity, message, {
        stamp: 'instance',
        given: sequences.instance,
        held,
      });
    }
    this.early.take(guid, this.#chronicle.nowMs);
    if (entity && held === sequences.instance)
      this.#entities.remove(entity, 'the server deleted it');
  }

  #position(message: Named<'UpdatePosition'>): void {
    const { guid, position, grounded, velocity, placement, sequences } = message.fields;
    const entity = this.#addressing.subjectOf(message, guid, sequences.instance);
    if (!entity) return;
    const news = admitPosition(entity.stamps, sequences, this.#isPlayer(entity));
    if (typeof news !== 'string') return this.#addressing.drop(entity, message, news);
    if (entity.holder) this.#entities.hand(entity, undefined);
    if (placement !== undefined) this.#pose(entity, placement);
    entity.orders.push({ kind: 'position', news, position, grounded, velocity });
  }

  #parent(message: Named<'ParentEvent'>): void {
    const { parent, child, location, placement, sequences } = message.fields;
    const entity = this.#addressing.subjectOf(message, child);
    if (!entity) return;
    const held = this.#entities.get(parent)?.stamps.instance ?? sequences.parentInstance;
    const given = { instance: entity.stamps.instance, position: sequences.childPosition };
    const staleness: Staleness | undefined = isNewer(held, sequences.parentInstance)
      ? { stamp: 'instance', given: sequences.parentInstance, held }
      : admit(entity.stamps, 'position', given);
    if (staleness) return this.#addressing.drop(entity, message, staleness);
    this.#lift(entity, { guid: parent, location }, message.name);
    this.#pose(entity, placement);
  }

  #update(message: Named<keyof typeof STAMP_OF>): void {
    const { name, fields } = message;
    const entity = this.#addressing.subjectOf(message, fields.guid, fields.sequences.instance);
    if (!entity) return;
    const staleness = admit(entity.stamps, STAMP_OF[name], fields.sequences as Sequences);
    if (staleness) return this.#addressing.drop(entity, message, staleness);
    switch (name) {
      case 'UpdateMotion':
        return this.#move(entity, fields);
      case 'VectorUpdate':
        return this.#launch(entity, fields.velocity, fields.omega);
      case 'SetState':
        return this.#setState(entity, fields.state, name, fields.sequences.state);
      case 'ObjDescEvent':
        entity.appearance = { ...entity.appearance, dressing: fields.dressing };
        return;
      case 'PickupEvent':
        return this.#lift(entity, undefined, name);
    }
  }

  #move(entity: Entity, { sequences, autonomous, movement }: ServerFields<'UpdateMotion'>): void {
    entity.stamps.serverControl = sequences.serverControl;
    this.#lead(entity, movement, autonomous);
  }

  #lead(entity: Entity, movement: Movement, autonomous = false): void {
    if (autonomous && this.#isPlayer(entity)) return;
    applyMovement(entity, movement);
    this.#entities.pursuits.tie(entity, targetOf(movement));
  }

  /** The player's own comes back only as the echo of a jump that is already under way. */
  #launch(entity: Entity, velocity: Vec3 | undefined, omega: Vec3 | undefined): void {
    if (this.#isPlayer(entity)) return;
    entity.orders.push({
      kind: 'vector',
      velocity: finiteOrZero(velocity),
      spin: finiteOrZero(omega),
    });
  }

  #setState(entity: Entity, state: number, name: string, stamp: number): void {
    const source = `${name} (state stamp ${stamp})`;
    setState(entity, state, source, this.#entities.locate(entity), this.#chronicle);
  }

  #lift(entity: Entity, holder: Entity['holder'], source: string): void {
    if (this.#isPlayer(entity)) return;
    this.#entities.hand(entity, holder);
    entity.orders.push({ kind: 'lift' });
    const text = holder ? `gave it to ${hex(holder.guid)} to hold` : 'left it out of the world';
    this.#chronicle.note(entity, 'holder', `${source} ${text}`);
  }

  #pose(entity: Entity, placement: number): void {
    if (placement === entity.appearance.placement) return;
    entity.appearance = { ...entity.appearance, placement };
  }

  #cue(guid: number, happening: Happening): void {
    const entity = this.#entities.get(guid);
    if (entity) this.#chronicle.cue(entity, this.#entities.locate(entity), happening);
  }

  #amend(message: ServerMessage): boolean {
    const amendment = amendmentIn(message, this.#entities);
    if (!amendment) return false;
    const { guid } = amendment;
    const entity = this.#entities.get(guid);
    if (entity) {
      entity.weenie = { ...entity.weenie, ...amendment.changesTo(entity) };
      this.#entities.noteBearer(entity);
    } else if (guid !== this.#entities.playerGuid && !this.#entities.hasDeparted(guid)) {
      // It travels on another queue than creates and deletes, so it can overtake the one or trail the other.
      this.early.keep(guid, message, this.#chronicle.nowMs);
    }
    return true;
  }

  #isPlayer({ guid }: Entity): boolean {
    return guid === this.#entities.playerGuid && !this.#entities.spectating;
  }
}
