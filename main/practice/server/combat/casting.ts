// A player's casting of a spell, from its checks to its last gesture.

import type { Spell } from '../../../../shared/records/index.ts';
import { SPELL_FLAG, wordsOf } from '../../../../shared/spell-formula.ts';
import { COMBAT_ERROR } from '../../../protocol/constants/combat.ts';
import { CHAT_TYPE, MOTION, WEENIE_ERROR } from '../../../protocol/index.ts';
import {
  COMPONENT_TABLE,
  COMPONENTS,
  GRIMOIRE,
  NO_GESTURE,
  SCHOOL_SKILLS,
} from '../../tables/magic.ts';
import { MOTION_S } from '../../world/content.ts';
import { turningS } from '../actor.ts';
import type { Script } from '../agenda.ts';
import { Players, type Player } from '../player.ts';
import type { Item } from '../possessions/item.ts';
import { distanceM, type Thing } from '../thing.ts';
import { Dice } from './dice.ts';
import type { Guard } from './guard.ts';
import { Quarry } from './quarry.ts';
import { workSpell } from './spell-effects.ts';
import { knowsSpell } from './spellbook.ts';

const GESTURE_SPEED = 2;
const RECOIL_S = 1;
const FIZZLE = { effect: 0x51, intensity: 0.5, mana: 5 };

interface Cast {
  readonly spell: Spell;
  readonly target: Thing;
  /** What the spell is built into, which supplies its mana. */
  readonly wand: Item | undefined;
}

const partsOf = ({ formula }: Spell) =>
  formula.flatMap((id) => COMPONENTS.find((each) => each.id === id) ?? []);

export class Casting {
  readonly #player: Player;
  readonly #guard: Guard;
  #casting = false;

  constructor(player: Player, guard: Guard) {
    this.#player = player;
    this.#guard = guard;
  }

  request(id: number, targetGuid: number, wand?: Item): void {
    const player = this.#player;
    const { actor, zone, errand } = player;
    const spell = GRIMOIRE.get(id)?.record;
    const target = zone.find(actor, targetGuid) ?? player.possessions.find(targetGuid);
    if (this.#guard.mode !== 'magic') return this.#done(0);
    if (errand.isBusy || actor.inPortalSpace) return this.#done(WEENIE_ERROR.tooBusy);
    if (!spell || !(wand ?? knowsSpell(player, id))) return this.#done(COMBAT_ERROR.unknownSpell);
    if (!target) return this.#done(COMBAT_ERROR.noTarget);
    errand.undertake({ deed: () => this.#cast({ spell, target, wand }) });
  }

  interrupt(): void {
    if (!this.#casting) return;
    this.#casting = false;
    this.#player.errand.stop();
    this.#done(0);
  }

  #done(error: number): void {
    this.#player.reply({ name: 'UseDone', fields: { error } });
  }

  *#cast(cast: Cast): Script {
    const player = this.#player;
    const { actor } = player;
    this.#casting = true;
    if (cast.target !== actor && player.zone.has(cast.target)) {
      player.broadcast(actor.turnTo(cast.target));
      yield turningS(actor, cast.target);
    }
    const error = this.#refusal(cast);
    if (error === undefined) yield* this.#perform(cast);
    this.#casting = false;
    this.#done(error ?? 0);
  }

  #suits({ spell: { flags }, target }: Cast): boolean {
    const { actor, zone } = this.#player;
    if (flags & SPELL_FLAG.selfTargeted) return target === actor;
    if (flags & SPELL_FLAG.beneficial) return zone.one(Players).withGuid(target.guid) !== undefined;
    return target instanceof Quarry;
  }

  #refusal(cast: Cast): number | undefined {
    const { spell, target, wand } = cast;
    const { actor, sheet, possessions } = this.#player;
    const lacking = partsOf(spell).some(({ weenie }) => possessions.count(weenie) === 0);
    if (!wand && lacking) return COMBAT_ERROR.noComponents;
    if (!this.#suits(cast)) {
      this.#player.warn(`${spell.name} cannot be cast on ${target.name}.`);
      return 0;
    }
    const rangeM = spell.baseRangeM + spell.rangePerSkillM * this.#skill(cast);
    if (distanceM(actor, target) > rangeM) return COMBAT_ERROR.outOfRange;
    const mana = wand ? (wand.properties.mana ?? 0) : sheet.mana.current;
    return mana < spell.baseMana ? COMBAT_ERROR.noMana : undefined;
  }

  #skill({ spell, wand }: Cast): number {
    return (
      wand?.properties.spellcraft ?? this.#player.sheet.skill(SCHOOL_SKILLS.get(spell.school) ?? 0)
    );
  }

  *#perform(cast: Cast): Script {
    const player = this.#player;
    const { actor, zone } = player;
    const { spell, target, wand } = cast;
    const parts = partsOf(spell);
    if (!wand) {
      const text = wordsOf(spell.formula, COMPONENT_TABLE);
      const fields = { text, senderName: actor.name, sender: actor.guid };
      zone.voice(actor, {
        name: 'HearSpeech',
        fields: { ...fields, chatType: CHAT_TYPE.spellcasting },
      });
    }
    for (const part of parts.filter(({ gesture }) => gesture !== NO_GESTURE)) {
      player.broadcast(actor.perform(part.gesture, GESTURE_SPEED));
      yield (part === parts.at(-1) ? MOTION_S.finalGesture : MOTION_S.windUp) / GESTURE_SPEED;
    }

    const skill = this.#skill(cast);
    const works = wand ?? (skill > 0 && zone.one(Dice).prevails('casting', skill, spell.power));
    if (wand) wand.properties.mana = (wand.properties.mana ?? 0) - spell.baseMana;
    else this.#pay(spell, works ? spell.baseMana : FIZZLE.mana);
    if (works) workSpell(spell.spell, player, target, skill);
    else {
      player.broadcast(actor.effect(FIZZLE.effect, FIZZLE.intensity));
      player.status(COMBAT_ERROR.fizzled);
    }
    player.broadcast(actor.pose(MOTION.ready));
    yield RECOIL_S;
  }

  #pay(spell: Spell, mana: number): void {
    const player = this.#player;
    player.reply(...player.sheet.mana.spend(mana));
    const burnt = partsOf(spell).filter(({ id }) => {
      const burnRate = COMPONENT_TABLE.components.entries.get(id)?.burnRate ?? 0;
      return player.zone.one(Dice).chance(spell.componentLoss * burnRate);
    });
    for (const { weenie } of burnt) player.possessions.consume(weenie, 1);
    const names = burnt.map(({ name }) => name).join(', ');
    if (names) player.inform(`The spell used up: ${names}.`, CHAT_TYPE.magic);
  }
}
