// Leads a newcomer through their first outing. The present hint follows from what they have done
// and how they stand, so it can't be left behind when they do things in another order.

import { STANCE, type ServerMessage } from '../../../protocol/index.ts';
import type { Script } from '../agenda.ts';
import type { Player } from '../player.ts';
import { GroundContainer } from '../possessions/ground-container.ts';
import type { Service } from '../service.ts';
import { hintFor, isKittedOut, spellToTry, type Step } from './hints.ts';
import type { SavedOuting } from './saved.ts';

const STEPS: readonly Step[] = ['shop', 'sword', 'loot', 'bow', 'spell', 'recall'];
const LOOK_EVERY_S = 0.25;

const KILLS = new Map<number, Step>([
  [STANCE.sword, 'sword'],
  [STANCE.swordAndShield, 'sword'],
  [STANCE.bow, 'bow'],
  [STANCE.magic, 'spell'],
]);

export class Outing implements Service {
  readonly #player: Player;
  #shown: string | undefined;
  #hasMetOutfitter = false;
  #isRecalling = false;
  #opened: { readonly corpse: GroundContainer; readonly count: number } | undefined;

  readonly handlers = { TeleToLifestone: () => void (this.#isRecalling = true) };
  readonly commands = { hints: (rest: string) => this.#obey(rest.trim().toLowerCase()) };

  constructor(player: Player) {
    this.#player = player;
  }

  enter(): void {
    this.#player.zone.agenda.run(this.#guide(), this.#player.actor);
  }

  overhear({ name, fields }: ServerMessage): void {
    const { actor, zone } = this.#player;
    if (name === 'ApproachVendor') this.#hasMetOutfitter = true;
    if (name === 'KillerNotification') this.#note(KILLS.get(actor.stance));
    if (name === 'MagicUpdateEnchantment' && actor.stance === STANCE.magic) {
      if (spellToTry(this.#player)?.effect.kind !== 'bolt') this.#note('spell');
    }
    if (name === 'ViewContents') {
      const corpse = zone.find(actor, fields.guid);
      if (!(corpse instanceof GroundContainer && corpse.isCorpse)) return;
      this.#opened = { corpse, count: corpse.items.length };
    }
    if (name === 'PlayerTeleport') {
      if (this.#isRecalling && this.#step === 'recall') this.#note('recall');
      this.#isRecalling = false;
    }
  }

  get #progress(): SavedOuting {
    const { character, roster } = this.#player;
    return (character.outing ??= { hints: roster.isSaved, done: [] });
  }

  get #step(): Step | undefined {
    const { done } = this.#progress;
    const suits = (step: Step) => step !== 'spell' || spellToTry(this.#player);
    return STEPS.find((step) => !done.includes(step) && suits(step));
  }

  #note(step: Step | undefined): void {
    const { done } = this.#progress;
    if (step && !done.includes(step)) done.push(step);
  }

  *#guide(): Script {
    const player = this.#player;
    for (;;) {
      yield LOOK_EVERY_S;
      if (!this.#progress.hints || player.actor.inPortalSpace) continue;
      if (isKittedOut(player)) this.#note('shop');
      if (this.#opened && this.#opened.corpse.items.length < this.#opened.count) this.#note('loot');
      const step = this.#step;
      this.#show(hintFor(step, player, this.#hasMetOutfitter));
      if (!step) this.#progress.hints = false;
    }
  }

  #show(text: string): void {
    if (text !== this.#shown) this.#player.reply({ name: 'PopupString', fields: { text } });
    this.#shown = text;
  }

  #obey(word: string): void {
    const progress = this.#progress;
    if (!['on', 'off', 'restart'].includes(word)) {
      return this.#player.inform('@hints takes on, off or restart.');
    }
    if (word === 'restart') progress.done = [];
    progress.hints = word !== 'off';
    this.#shown = this.#opened = undefined;
    if (word === 'off') this.#show('Hints are off\n@hints on brings them back.');
  }
}
