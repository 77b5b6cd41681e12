// Whom the player is fighting: the selected creature's health, and selections made for them.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { COMMAND } from '../../physics/motion/index.ts';
import { ATTACKER_PROPERTY } from '../../protocol/constants/combat.ts';
import { DESCRIPTION_FLAG, type ServerMessage } from '../../protocol/index.ts';
import type { Entity } from '../../world/entity.ts';
import { presentationOf } from '../../world/presentation.ts';
import type { Character } from '../character/index.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import type { Items } from '../items/index.ts';
import type { Selector } from '../items/selector.ts';
import { called, type Things } from '../items/things.ts';
import { nearest } from '../nearby.ts';
import { radarRangeM } from '../radar.ts';
import type { Stance } from './stance.ts';

/** After a kill, only a monster this near takes the selection, which is otherwise free for looting. */
const MELEE_M = 10;

export function isDead({ mover }: Entity): boolean {
  return mover.bearing.pose.command === COMMAND.dead;
}

/** Whether players may fight each other is for the server to say. */
export function isAttackable({ role, weenie }: Entity): boolean {
  return role !== 'object' && (weenie.descriptionFlags & DESCRIPTION_FLAG.attackable) !== 0;
}

export class Targeting implements Faculty {
  readonly verbs: readonly Verb[] = [
    {
      names: ['attacker'],
      does: 'Selects whoever last attacked you.',
      run: () => this.#selectAttacker(),
    },
  ];
  readonly #context: Context;
  readonly #selector: Selector;
  readonly #things: Things;
  readonly #stance: Stance;
  readonly #options: Character['options'];
  #attacker = 0;
  /** The server keeps us told of its health until we name another, or nobody. */
  #watched: Entity | undefined;
  #health: number | null = null;
  /** The last that died while it was selected. */
  #fallen: Entity | undefined;

  constructor(
    context: Context,
    { selector, things }: Items,
    stance: Stance,
    { options }: Character,
  ) {
    this.#context = context;
    this.#selector = selector;
    this.#things = things;
    this.#stance = stance;
    this.#options = options;
  }

  get selected(): Entity | undefined {
    return this.#selector.selected;
  }

  get health(): number | null {
    return this.#watched === this.selected ? this.#health : null;
  }

  /** Selects the nearest of a name, and the living before all else. With none, it complains. */
  named(name: string): Entity | undefined {
    const { world } = this.#context;
    const [living] = called(
      nearest(world, ({ entity }) => entity.role !== 'object' && this.#isLive(entity)),
      name,
    );
    const thing = living ?? this.#things.find(name, ['self', 'worn', 'packed', 'about']);
    const entity = thing && world.entities.get(thing.guid);
    if (entity) this.#selector.select(entity.guid);
    else this.#context.complain(`There is nothing called ${name} here.`);
    return entity;
  }

  /** What is selected, or with auto-target and nothing fit to fight, the nearest monster. */
  foe(): Entity | undefined {
    const { selected } = this;
    const stale = !selected || selected.role === 'object' || isDead(selected);
    const cell = this.#context.world.player?.placed?.body.position.cell ?? 0;
    if (stale) this.#takeNearest(radarRangeM(cell));
    return this.selected;
  }

  command({ name }: PlayerCommand): void {
    if (name === 'select-attacker') this.#selectAttacker();
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'UpdateHealth') {
      if (fields.guid === this.#watched?.guid) this.#health = fields.fraction;
      return true;
    }
    if (name === 'PrivateUpdatePropertyInstanceID' && fields.property === ATTACKER_PROPERTY) {
      this.#attacker = fields.value;
      return true;
    }
    const attacked = name === 'DefenderNotification' || name === 'EvasionDefenderNotification';
    if (attacked && !this.selected && this.#options.has('autoTarget')) {
      const attacker = this.#liveAttacker;
      if (attacker) this.#selector.select(attacker.guid);
    }
    return false;
  }

  tick(): void {
    const { selected } = this;
    const creature = selected?.role === 'object' ? undefined : selected;
    if (creature !== this.#watched) {
      this.#watched = creature;
      this.#health = null;
      this.#context.send({ name: 'QueryHealth', fields: { guid: creature?.guid ?? 0 } });
    }
    if (!creature || !isDead(creature) || this.#fallen === creature) return;
    this.#fallen = creature;
    if (this.#stance.mode !== 'peace') this.#takeNearest(MELEE_M);
  }

  get #liveAttacker(): Entity | undefined {
    const attacker = this.#context.world.entities.get(this.#attacker);
    return attacker && this.#isLive(attacker) ? attacker : undefined;
  }

  #isLive(entity: Entity): boolean {
    return presentationOf(entity, this.#context.world.entities).present && !isDead(entity);
  }

  #selectAttacker(): void {
    const attacker = this.#liveAttacker;
    if (attacker) this.#selector.select(attacker.guid);
    else this.#context.complain('Nobody who has attacked you is here.');
  }

  #takeNearest(withinM: number): void {
    if (!this.#options.has('autoTarget')) return;
    const { world } = this.#context;
    const [monster] = nearest(world, ({ entity, distanceM }) => {
      const wild = entity.role === 'creature' && !entity.weenie.petOwner && isAttackable(entity);
      const { selectable } = presentationOf(entity, world.entities);
      return distanceM <= withinM && wild && selectable && !isDead(entity);
    });
    if (monster) this.#selector.select(monster.guid);
  }
}
