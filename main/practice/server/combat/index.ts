// A player's part in combat and magic.

import { COMBAT_MODE } from '../../../protocol/constants/combat.ts';
import { EQUIP } from '../../../protocol/index.ts';
import { Actor } from '../actor.ts';
import { Players, type Player } from '../player.ts';
import type { Handlers, Service } from '../service.ts';
import { Attacks } from './attacks.ts';
import { Casting } from './casting.ts';
import { arenaCommands } from './commands.ts';
import { deathOf } from './death.ts';
import { Guard, type Mode } from './guard.ts';
import { Quarry } from './quarry.ts';
import { spellbookService } from './spellbook.ts';

const MODES = Object.keys(COMBAT_MODE) as Mode[];
const WEAPON_SLOTS = EQUIP.melee | EQUIP.shield | EQUIP.missile | EQUIP.held;

class Fighter implements Service {
  readonly #player: Player;
  readonly #guard: Guard;
  readonly #attacks: Attacks;
  readonly #casting: Casting;
  #watched: Quarry | undefined;

  readonly handlers: Handlers = {
    ChangeCombatMode: ({ mode }) => {
      if (this.#player.journeys.isBusy) return;
      this.#change(MODES.find((each) => COMBAT_MODE[each] === mode) ?? 'peace');
    },
    TargetedMeleeAttack: (fields) => this.#attacks.request('melee', fields),
    TargetedMissileAttack: (fields) => this.#attacks.request('missile', fields),
    CancelAttack: () => this.#attacks.cancel(),
    QueryHealth: ({ guid }) => this.#watch(guid),
    CastTargetedSpell: ({ spell, target }) => this.#casting.request(spell, target),
    CastUntargetedSpell: ({ spell }) => this.#casting.request(spell, this.#player.guid),
    UseWithTarget: ({ guid, target }) => {
      const wand = this.#player.possessions.find(guid);
      const spell = wand?.weenie.type === 'caster' ? wand.properties.spell : undefined;
      if (!wand || spell === undefined) return;
      if (wand.location && this.#guard.mode === 'magic')
        return this.#casting.request(spell, target, wand);
      this.#player.warn(`Wield the ${wand.name} and enter magic mode to use it.`);
      this.#player.reply({ name: 'UseDone', fields: { error: 0 } });
    },
    Suicide: () => this.#player.journeys.die(deathOf(this.#player)),
  };

  constructor(player: Player) {
    this.#player = player;
    this.#guard = new Guard(player);
    this.#attacks = new Attacks(player, this.#guard);
    this.#casting = new Casting(player, this.#guard);
    player.journeys.fighter = this;
    player.possessions.onWield((_, location, isOn) => {
      const { mode, armedMode } = this.#guard;
      if (mode === 'missile' && location === EQUIP.ammunition && !isOn) this.#change('peace');
      else if (mode !== 'peace' && location & WEAPON_SLOTS) this.#change(armedMode);
    });
  }

  interrupt(): void {
    this.#guard.stop();
    this.#attacks.interrupt();
    this.#casting.interrupt();
  }

  sheathe(): void {
    this.#guard.change('peace');
  }

  leave(): void {
    this.interrupt();
    this.#watched?.watchers.delete(this.#player.actor);
  }

  #change(mode: Mode): void {
    const before = this.#player.actor.stance;
    this.#guard.change(mode);
    if (this.#player.actor.stance === before) return;
    this.#attacks.interrupt();
    this.#casting.interrupt();
  }

  #watch(guid: number): void {
    const { actor, zone } = this.#player;
    const thing = zone.find(actor, guid);
    this.#watched?.watchers.delete(actor);
    this.#watched = thing instanceof Quarry ? thing : undefined;
    this.#watched?.watchers.add(actor);
    if (this.#watched) return this.#player.reply(this.#watched.reportHealth());
    if (!(thing instanceof Actor)) return;
    const health = zone.one(Players).withGuid(guid)?.sheet.health;
    const fraction = health ? health.current / health.most : 1;
    this.#player.reply({ name: 'UpdateHealth', fields: { guid, fraction } });
  }
}

export function combatService(player: Player): Service[] {
  return [new Fighter(player), spellbookService(player), arenaCommands(player)];
}
