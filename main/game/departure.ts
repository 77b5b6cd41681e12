// A recall or a suicide has not finished until its teleport comes, or the server refuses it.

import { WEENIE_ERROR, type ServerMessage } from '../protocol/index.ts';
import { Patience } from './patience.ts';

/** Longer than ACE's countdown and any recall. Some of its refusals are only a line of chat. */
const PATIENCE_MS = 30_000;

export class Departure extends Patience {
  constructor() {
    super(PATIENCE_MS);
  }

  receive({ name, fields }: ServerMessage): void {
    const refused = name === 'WeenieError' && fields.error !== WEENIE_ERROR.killedYourself;
    if (refused || name === 'PlayerTeleport') this.finish();
  }
}
