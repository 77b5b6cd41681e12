// Using a thing, by itself or on another. Every request ends in one UseDone.

import { SKILL, TRAINING, VITAL_NAMES } from '../../../../shared/formulas/stats.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import { MOTION, WEENIE_ERROR } from '../../../protocol/index.ts';
import { BOOSTED } from '../../catalogue/index.ts';
import { GRIMOIRE, SCHOOL_SKILLS } from '../../tables/magic.ts';
import { MOTION_S } from '../../world/content.ts';
import type { Script } from '../agenda.ts';
import type { Vital } from '../character/vital.ts';
import { learnSpell } from '../combat/spellbook.ts';
import { Fixture } from '../fixture.ts';
import { Lifestone, Portal } from '../landmarks.ts';
import { Players, type Player } from '../player.ts';
import type { Service } from '../service.ts';
import type { Thing } from '../thing.ts';
import { bookData } from './books.ts';
import { Chest } from './chest.ts';
import { GroundContainer } from './ground-container.ts';
import { Item } from './item.ts';
import { REFUSAL } from './refusals.ts';

/** The share of a healer's skill, with the kit's bonus, that they restore. */
const HEALED_PER_SKILL = 0.15;

/** It returns the error for the UseDone. */
type Deed = Generator<number, number>;

function restore(player: Player, vital: Vital, points: number): number {
  const before = vital.current;
  if (!player.sheet.health.isSpent) player.reply(...vital.restore(points));
  return vital.current - before;
}

/** The item may have gone by the end of the gesture. */
function* gesture(player: Player, motion: number, item: Item, effect: () => void): Script {
  const { actor, possessions } = player;
  player.broadcast(actor.pose(motion));
  yield MOTION_S.consume;
  if (possessions.find(item.guid)) effect();
  player.broadcast(actor.pose(MOTION.ready));
  yield MOTION_S.consume;
}

function swallow(player: Player, food: Item): Script {
  const { boostedVital, boost = 0, useSound = SOUND.eat } = food.properties;
  const name = VITAL_NAMES.find((each) => BOOSTED[each] === boostedVital) ?? 'stamina';
  return gesture(player, useSound === SOUND.eat ? MOTION.eat : MOTION.drink, food, () => {
    const points = restore(player, player.sheet[name], boost);
    player.inform(`The ${food.name} restores ${points} points of your ${name}.`);
    player.broadcast(player.actor.sound(useSound));
    player.possessions.spend(food);
  });
}

function study(player: Player, scroll: Item): Script {
  return gesture(player, MOTION.reading, scroll, () => {
    const spell = scroll.properties.spell ?? 0;
    const skill = SCHOOL_SKILLS.get(GRIMOIRE.get(spell)?.record.school ?? 0) ?? 0;
    if (player.sheet.training(skill) < TRAINING.trained) {
      player.inform('You are not trained in the school of magic that this scroll belongs to.');
    } else if (learnSpell(player, spell)) player.possessions.spend(scroll);
  });
}

function* handle(player: Player, item: Item): Script {
  if (item.pages) player.reply(bookData(item));
  else if (item.contents) player.warn(`Pick up the ${item.name} to look inside it.`);
  else if (!player.possessions.find(item.guid)) player.warn(`Pick up the ${item.name} first.`);
  else if (item.weenie.type === 'food') yield* swallow(player, item);
  else if (item.weenie.type === 'scroll') yield* study(player, item);
}

function wearOut(player: Player, tool: Item): void {
  player.reply(tool.wear());
  if (tool.properties.structure === 0) player.possessions.spend(tool);
  else player.possessions.keep();
}

function* heal(player: Player, kit: Item, target: Thing): Deed {
  const { actor, sheet, zone, possessions } = player;
  const patient = zone.one(Players).withGuid(target.guid);
  if (sheet.training(SKILL.healing) < TRAINING.trained) return REFUSAL.untrainedHealer;
  if (!patient) return REFUSAL.cannotHeal;
  const { health } = patient.sheet;
  if (health.current >= health.most) {
    player.status(REFUSAL.fullHealth, patient.name);
    return 0;
  }
  player.broadcast(actor.pose(patient === player ? MOTION.healSelf : MOTION.healOther));
  yield MOTION_S.heal;
  player.broadcast(actor.pose(MOTION.ready));
  if (!possessions.find(kit.guid)) return REFUSAL.cancelled;
  const skill = sheet.skill(SKILL.healing) + (kit.properties.boost ?? 0);
  const points = restore(patient, health, skill * HEALED_PER_SKILL);
  player.inform(`You heal ${patient === player ? 'yourself' : patient.name} for ${points} health.`);
  if (patient !== player) patient.inform(`${player.name} heals you for ${points} health.`);
  wearOut(player, kit);
  return 0;
}

function turnKey(player: Player, key: Item, target: Thing): number {
  if (!(target instanceof Chest)) return REFUSAL.noLock;
  if (target.isOpen) return REFUSAL.lockIsOpen;
  if (target.weenie.properties.lockCode !== key.properties.keyCode) return REFUSAL.wrongKey;
  if (!target.isLocked) return REFUSAL.notLocked;
  target.unlock();
  player.inform(`The ${target.name} is unlocked.`);
  wearOut(player, key);
  return 0;
}

function* useOn(player: Player, tool: Item, target: Thing): Deed {
  if (!player.possessions.find(tool.guid)) return REFUSAL.cancelled;
  if (tool.weenie.type === 'healer') return yield* heal(player, tool, target);
  if (tool.weenie.type === 'key') return turnKey(player, tool, target);
  player.warn(`The ${tool.name} does nothing to the ${target.name}.`);
  return 0;
}

function* use(player: Player, thing: Thing): Deed {
  const { actor, journeys } = player;
  if (thing instanceof Portal) journeys.enter(thing);
  else if (thing instanceof Lifestone) yield* journeys.attune(thing);
  else if (thing instanceof Item) yield* handle(player, thing);
  else if (thing instanceof Fixture) {
    const viewed = GroundContainer.viewedBy(player);
    if (thing instanceof GroundContainer && thing !== viewed) viewed?.close();
    thing.use?.(actor);
  }
  return 0;
}

export function using(player: Player): Service {
  const { actor, zone, errand, possessions } = player;
  const done = (error = 0) => player.reply({ name: 'UseDone', fields: { error } });

  function approach(guid: number, deed: (thing: Thing) => Deed): void {
    if (errand.isBusy) return done(WEENIE_ERROR.tooBusy);
    errand.abandon();
    const own = possessions.find(guid);
    if (own && possessions.isOnOffer(own)) return done(REFUSAL.onOffer);
    const thing = own ?? zone.find(actor, guid);
    if (!thing) return done();
    errand.undertake({
      target: own || thing === actor ? undefined : thing,
      turns: true,
      missed: done,
      *deed() {
        done(yield* deed(thing));
      },
    });
  }

  return {
    handlers: {
      Use: ({ guid }) => approach(guid, (thing) => use(player, thing)),
      UseWithTarget({ guid, target }): void {
        const tool = possessions.find(guid);
        // A wand's spell is cast by the combat service.
        if (tool?.weenie.type === 'caster' && tool.properties.spell !== undefined) return;
        if (!tool) return done();
        if (possessions.isOnOffer(tool)) return done(REFUSAL.onOffer);
        approach(target, (thing) => useOn(player, tool, thing));
      },
      NoLongerViewingContents({ guid }) {
        const viewed = GroundContainer.viewedBy(player);
        if (viewed?.guid === guid) viewed.close();
      },
    },
  };
}
