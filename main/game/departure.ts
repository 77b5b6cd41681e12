// A recall or a suicide has not finished until its teleport comes, or the server refuses it.

import { WEENIE_ERROR, type ServerMessage } from '../protocol/index.ts';
import type { Context, Faculty, Verb } from './faculty.ts';
import { Patience } from './patience.ts';

/** Longer than ACE's countdown and any recall. Some of its refusals are only a line of chat. */
const PATIENCE_MS = 30_000;

const WAYS = [
  [['lifestone', 'ls', 'lif'], 'TeleToLifestone', 'Recalls you to your lifestone.'],
  [['marketplace', 'mp', 'mar'], 'TeleToMarketPlace', 'Recalls you to the marketplace.'],
  [['hr', 'hor'], 'TeleToHouse', 'Recalls you to your house.'],
  [['hom', 'hoa'], 'TeleToMansion', "Recalls you to your monarch's mansion or villa."],
  [['alh', 'ah'], 'RecallAllegianceHometown', "Recalls you to your allegiance's home town."],
  [['pkarena', 'pka'], 'TeleToPkArena', 'Recalls a player killer to the arena.'],
  [['pklarena', 'pla'], 'TeleToPklArena', 'Recalls you to the PK Lite arena.'],
  [['die'], 'Suicide', 'Kills you, and leaves your corpse here.'],
] as const;

const DYING = {
  title: 'Die here?',
  text: 'You will leave a corpse with some of your things on it, and take on vitae.',
  yes: 'Die',
};

export class Departure extends Patience implements Faculty {
  readonly verbs: readonly Verb[] = WAYS.map(([names, name, does]) => ({
    names,
    does,
    ...(name === 'Suicide' && { warning: DYING }),
    run: () => this.begin(name),
  }));
  readonly #context: Context;

  constructor(context: Context) {
    super(PATIENCE_MS);
    this.#context = context;
  }

  begin(name: (typeof WAYS)[number][1]): undefined {
    this.#context.ask({ name, fields: {} });
    this.wait();
  }

  receive({ name, fields }: ServerMessage): boolean {
    const refused = name === 'WeenieError' && fields.error !== WEENIE_ERROR.killedYourself;
    if (refused || name === 'PlayerTeleport') this.finish();
    return false;
  }
}
