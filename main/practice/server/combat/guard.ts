// A player's combat mode, and the stance that shows it.

import { COMBAT_MODE } from '../../../protocol/constants/combat.ts';
import { EQUIP, MOTION, STANCE } from '../../../protocol/index.ts';
import { GEAR, MOTION_S } from '../../world/content.ts';
import type { Script } from '../agenda.ts';
import type { Player } from '../player.ts';
import type { Item } from '../possessions/item.ts';

export type Mode = keyof typeof COMBAT_MODE;

export const OUT_OF_AMMUNITION = 'You have no arrows in your quiver.';

export class Guard {
  readonly #player: Player;
  #mode: Mode = 'peace';
  /** The arrow that is showing in their hand. */
  #nocked: Item | undefined;

  constructor(player: Player) {
    this.#player = player;
  }

  get mode(): Mode {
    return this.#mode;
  }

  /** The only one, besides peace, that what they wield allows. */
  get armedMode(): Mode {
    const { possessions } = this.#player;
    if (possessions.at(EQUIP.held)) return 'magic';
    return possessions.at(EQUIP.missile) ? 'missile' : 'melee';
  }

  /** A mode that does not suit what they wield puts them at peace. */
  change(wanted: Mode): void {
    const player = this.#player;
    const { actor, zone, possessions } = player;
    let mode = wanted === this.armedMode ? wanted : 'peace';
    if (mode === 'missile' && !possessions.at(EQUIP.ammunition)) {
      player.warn(OUT_OF_AMMUNITION);
      mode = 'peace';
    }
    const stance = this.#stanceFor(mode);
    if (mode !== 'peace' && stance === actor.stance) return;
    this.stop();
    this.loose();
    this.#mode = mode;
    actor.stance = stance;
    player.broadcast(actor.pose(MOTION.ready));
    player.reply(...player.sheet.setInt('combatMode', COMBAT_MODE[mode]));
    if (mode === 'missile') zone.agenda.run(this.#stringBow(), this);
  }

  /** Takes an arrow from the quiver to the hand. */
  *reload(): Script {
    const player = this.#player;
    const { actor, possessions } = player;
    player.broadcast(actor.pose(MOTION.reload));
    yield MOTION_S.reload;
    player.broadcast(actor.pose(MOTION.ready));
    yield MOTION_S.reloadToReady;
    this.#nocked = possessions.at(EQUIP.ammunition);
    if (this.#nocked) player.broadcast(this.#nocked.attachment(actor, GEAR.arrow));
  }

  /** The arrow in the hand stops showing. */
  loose(): void {
    if (this.#nocked?.location) this.#player.broadcast(this.#nocked.pickup());
    this.#nocked = undefined;
  }

  stop(): void {
    this.#player.zone.agenda.cancel(this);
  }

  *#stringBow(): Script {
    yield MOTION_S.stanceChange;
    yield* this.reload();
  }

  #stanceFor(mode: Mode): number {
    const { possessions } = this.#player;
    const armed = possessions.at(EQUIP.shield) ? STANCE.swordAndShield : STANCE.sword;
    const melee = possessions.at(EQUIP.melee) ? armed : STANCE.unarmed;
    return { peace: STANCE.nonCombat, missile: STANCE.bow, magic: STANCE.magic, melee }[mode];
  }
}
