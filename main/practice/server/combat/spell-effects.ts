// What a spell does once it has been cast.

import { CHAT_TYPE, EFFECT } from '../../../protocol/index.ts';
import { GRIMOIRE, type SpellEffect } from '../../tables/magic.ts';
import { HOMEWARD } from '../../world/content.ts';
import { Players, type Player } from '../player.ts';
import type { Thing } from '../thing.ts';
import { Dice } from './dice.ts';
import { Quarry } from './quarry.ts';
import { shoot } from './shots.ts';

/** A recall hides its caster this long before the teleport. */
const FADE_S = 2;

type Effect<Kind> = Extract<SpellEffect, { kind: Kind }>;

function burn(
  name: string,
  { least, most }: Effect<'bolt'>,
  caster: Player,
  target: Quarry,
  skill: number,
): void {
  const dice = caster.zone.one(Dice);
  if (!target.isAlive) return;
  if (!dice.prevails('contest', skill, target.defence / 2)) {
    caster.inform(`${target.name} resists your spell.`, CHAT_TYPE.magic);
    return target.suffer?.(0, caster.actor);
  }
  const { damage, critical } = dice.harm(least, most);
  target.suffer?.(damage, caster.actor);
  if (target.healthShare === 0) return;
  const text = `You scorch ${target.name} for ${damage} points with ${name}.`;
  caster.inform(critical ? `Critical hit! ${text}` : text, CHAT_TYPE.magic);
}

function heal(
  name: string,
  { least, most }: Effect<'heal'>,
  caster: Player,
  patient: Player,
): void {
  const { health } = patient.sheet;
  const before = health.current;
  if (health.isSpent) return;
  patient.reply(...health.restore(Math.round(caster.zone.one(Dice).between(least, most))));
  const points = health.current - before;
  if (patient === caster) {
    return caster.inform(
      `You cast ${name} and restore ${points} points of your health.`,
      CHAT_TYPE.magic,
    );
  }
  caster.inform(
    `With ${name} you restore ${points} points of health to ${patient.name}.`,
    CHAT_TYPE.magic,
  );
  patient.inform(
    `${caster.name} casts ${name} and restores ${points} points of your health.`,
    CHAT_TYPE.magic,
  );
}

function recall(caster: Player): void {
  const { actor, zone, journeys } = caster;
  caster.broadcast(actor.effect(EFFECT.hide));
  const go = () => {
    if (journeys.isAtLeisure) zone.teleport(actor, HOMEWARD);
    else caster.broadcast(actor.effect(EFFECT.unhide));
  };
  zone.agenda.after(FADE_S, go, actor);
}

export function workSpell(id: number, caster: Player, target: Thing, skill: number): void {
  const { actor, zone } = caster;
  const entry = GRIMOIRE.get(id);
  if (!entry || !zone.has(target)) return;
  const { effect, record } = entry;
  const patient = zone.one(Players).withGuid(target.guid);
  if (effect.kind === 'recall') recall(caster);
  else if (effect.kind === 'heal' && patient) heal(record.name, effect, caster, patient);
  else if (effect.kind === 'enchant') {
    caster.reply(...caster.sheet.enchant(id, actor.guid));
    caster.inform(`You cast ${record.name} on yourself.`, CHAT_TYPE.magic);
  } else if (effect.kind === 'bolt' && target instanceof Quarry) {
    const strike = () => burn(record.name, effect, caster, target, skill);
    shoot(effect.arcs ? 'arc' : 'bolt', actor, target, zone, strike);
  }
  if (record.targetEffect) zone.broadcast(target, target.effect(record.targetEffect));
}
