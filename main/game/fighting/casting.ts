// Casting a spell. The server turns us, plays the gestures, and says when it is done.

import type { SpellInfo } from '../../../shared/assets/spells.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { DESCRIPTION_FLAG, type ClientMessage, type ServerMessage } from '../../protocol/index.ts';
import type { Entity } from '../../world/entity.ts';
import type { Context, Faculty } from '../faculty.ts';
import { Patience } from '../patience.ts';
import type { Arms } from './arms.ts';
import type { Spellbook } from './spellbook.ts';
import type { Stance } from './stance.ts';
import { isAttackable, isDead, type Targeting } from './targeting.ts';

/** Longer than any spell takes. ACE says nothing of an untargeted spell that it does not know. */
const PATIENCE_MS = 15_000;

interface Cast {
  readonly spell: SpellInfo;
  readonly target: Entity | undefined;
  /** What the spell is built into. */
  readonly source: Entity | undefined;
}

const WANTED = {
  creature: 'a creature or a player',
  item: 'an item',
  place: 'a portal or a lifestone',
} as const;

/** The server has finer rules, and words of its own for them. */
function refusalOf(spell: SpellInfo, target: Entity | undefined, self: Entity | undefined) {
  const { name, target: kind, beneficial } = spell;
  if (kind === 'self' || kind === 'none') return undefined;
  if (!target) return `Select ${WANTED[kind]} to cast ${name} on.`;
  const { portal, lifestone } = DESCRIPTION_FLAG;
  const fits = {
    creature: target.role !== 'object',
    // An item spell that is cast on a person goes to what they wear and wield.
    item: true,
    place: (target.weenie.descriptionFlags & (portal | lifestone)) !== 0,
  }[kind];
  if (!fits) return `${name} is for ${WANTED[kind]}, not ${target.weenie.name}.`;
  if (kind !== 'creature' || beneficial) return undefined;
  if (target === self) return `You would not want ${name} cast on yourself.`;
  return isAttackable(target) && !isDead(target)
    ? undefined
    : `You can't cast ${name} at ${target.weenie.name}.`;
}

function requestFor({ spell: { id: spell }, target, source }: Cast): ClientMessage {
  if (!target) return { name: 'CastUntargetedSpell', fields: { spell } };
  return source
    ? { name: 'UseWithTarget', fields: { guid: source.guid, target: target.guid } }
    : { name: 'CastTargetedSpell', fields: { target: target.guid, spell } };
}

export class Casting implements Faculty {
  readonly #context: Context;
  readonly #stance: Stance;
  readonly #arms: Arms;
  readonly #targeting: Targeting;
  readonly #book: Spellbook;
  readonly #patience = new Patience(PATIENCE_MS);
  #cast: Cast | undefined;
  /** It waits for magic mode, or for the cast before it. A newer one takes its place. */
  #next: Cast | undefined;

  constructor(
    context: Context,
    parts: { stance: Stance; arms: Arms; targeting: Targeting },
    book: Spellbook,
  ) {
    this.#context = context;
    this.#stance = parts.stance;
    this.#arms = parts.arms;
    this.#targeting = parts.targeting;
    this.#book = book;
  }

  get busy(): boolean {
    return this.view !== null;
  }

  get view(): number | null {
    return (this.#patience.busy ? this.#cast : this.#next)?.spell.id ?? null;
  }

  /** At `target` if one is given, and otherwise at whatever suits the spell. */
  cast(spell: number, target?: Entity): void {
    if (this.#book.require(spell)) this.#prepare(this.#book.spell(spell), target, undefined);
  }

  castBuiltIn(target?: Entity): void {
    const source = this.#arms.caster;
    const spell = source?.weenie.spell;
    if (spell) this.#prepare(this.#book.spell(spell), target, source);
    else this.#context.complain('You hold nothing that has a spell of its own.');
  }

  command(command: PlayerCommand): void {
    if (command.name === 'cast') this.cast(command.spell);
    else if (command.name === 'cast-built-in') this.castBuiltIn();
    else if (command.name === 'cease') this.#next = undefined;
  }

  receive({ name }: ServerMessage): boolean {
    if (name !== 'UseDone' || !this.#patience.busy) return false;
    this.#patience.finish();
    this.#context.catchUp();
    return true;
  }

  tick(): void {
    this.#patience.tick();
    const next = this.#next;
    const { entities, transit } = this.#context.world;
    if (!next || this.#patience.busy || (transit.state === 'off' && !this.#stance.poised)) return;
    this.#next = undefined;
    const { target } = next;
    const gone = target && (entities.get(target.guid) !== target || isDead(target));
    if (gone || this.#stance.mode !== 'magic' || transit.state !== 'off') return;
    this.#cast = next;
    this.#patience.wait();
    this.#context.send(requestFor(next));
  }

  #prepare(spell: SpellInfo, named: Entity | undefined, source: Entity | undefined): void {
    const { world, complain } = this.#context;
    if (!this.#arms.caster) return complain('You must wield a wand, staff or orb to cast a spell.');
    const target =
      this.#targetOf(spell, named) ??
      (source && spell.target === 'none' ? world.player : undefined);
    const refusal = refusalOf(spell, target, world.player);
    if (refusal) return complain(refusal);
    this.#stance.arm();
    world.pilot.letGo();
    this.#next = { spell, target, source };
  }

  #targetOf({ target, beneficial }: SpellInfo, named: Entity | undefined): Entity | undefined {
    if (target === 'none') return undefined;
    if (target === 'self') return this.#context.world.player;
    const hostile = target === 'creature' && !beneficial;
    return named ?? (hostile ? this.#targeting.foe() : this.#targeting.selected);
  }
}
