// A player's death: their fall, their corpse, and their waking at the lifestone.

import { mapCoordinates } from '../../../../shared/space/coordinates.ts';
import { isIndoors } from '../../../../shared/space/position.ts';
import { MOTION, STANCE, WEENIE_ERROR } from '../../../protocol/index.ts';
import { ITEM_TYPE } from '../../catalogue/index.ts';
import { MOTION_S } from '../../world/content.ts';
import { BADGES } from '../../world/icons/ids.ts';
import { PERSON_MODEL } from '../actor.ts';
import type { Script } from '../agenda.ts';
import type { Death } from '../journeys.ts';
import type { Player } from '../player.ts';
import type { Item } from '../possessions/item.ts';
import type { Thing } from '../thing.ts';
import { leaveCorpse } from './corpse.ts';

/** ACE has five lines, 3 s apart. */
const LAST_WORDS = ['I have come over all peculiar.', 'Someone feed my cat.', 'Back in a moment.'];
const LAST_WORD_S = 1;
const LYING_DEAD_S = 1;
const REVIVAL_S = 3;
const REVIVED_SHARE = 0.75;
const CORPSE_LASTS_S = 3600;
const ITEMS_LOST = 2;
/** As on ACE, a beginner loses nothing. */
const LOSES_FROM_LEVEL = 2;
const KEPT_TYPES = ITEM_TYPE.money | ITEM_TYPE.container;
const DEATHS_PROPERTY = 43;
const LAST_OUTSIDE_DEATH_PROPERTY = 14;

/** The dearest things that are carried, and never what is worn. Of a stack, it is one. */
function forfeit({ possessions, sheet }: Player): Item[] {
  if (sheet.level < LOSES_FROM_LEVEL) return [];
  return possessions.carried
    .filter(
      ({ location, properties }) => location === 0 && !((properties.itemType ?? 0) & KEPT_TYPES),
    )
    .sort((a, b) => b.value / b.count - a.value / a.count)
    .slice(0, ITEMS_LOST)
    .map((item) => {
      if (item.count > 1) return possessions.split(item, 1);
      possessions.release(item, 'death');
      return item;
    });
}

function leaveRemains(player: Player, sequence: number): void {
  const { actor, zone } = player;
  const { cell } = actor.position;
  const items = forfeit(player);
  if (items.length > 0) {
    const where = isIndoors(cell) ? 'where you fell' : `at ${mapCoordinates(cell)}`;
    const names = items.map(({ name }) => name).join(' and ');
    player.inform(`Your ${names} stayed with your corpse, ${where}. Use it to get them back.`);
  }
  if (!isIndoors(cell)) {
    const place = { sequence, property: LAST_OUTSIDE_DEATH_PROPERTY, value: actor.position };
    player.reply({ name: 'PrivateUpdatePosition', fields: place });
  }
  if (items.length === 0) {
    player.inform('You lost nothing, so there is no need to go back for your corpse.');
  }
  const mayLoot = ({ guid }: Thing) => guid === actor.guid;
  const remains = { model: PERSON_MODEL, icon: BADGES.islander, items, lastsS: CORPSE_LASTS_S };
  leaveCorpse(actor, { ...remains, mayLoot }, zone);
}

function obituary(player: Player, killer: Thing): void {
  const { actor } = player;
  player.reply({ name: 'VictimNotification', fields: { text: `${killer.name} has killed you.` } });
  const text = `${killer.name} has killed ${actor.name}.`;
  player.broadcast({
    name: 'PlayerKilled',
    fields: { text, victim: actor.guid, killer: killer.guid },
  });
}

/** ACE announces no obituary for a suicide: the status is all that the player is told. */
function* fall(player: Player, killer: Thing | undefined): Script {
  const { actor, sheet, character, zone } = player;
  const deaths = ++character.deaths;
  const sequence = deaths & 0xff;
  player.reply(...sheet.health.setShare(0));
  if (killer) obituary(player, killer);
  player.broadcast(actor.pose(MOTION.dead, STANCE.nonCombat));
  const tally = { sequence, property: DEATHS_PROPERTY, value: deaths };
  player.reply({ name: 'PrivateUpdatePropertyInt', fields: tally });
  if (!killer) player.status(WEENIE_ERROR.killedYourself);
  player.reply(...sheet.inflictVitae(), ...sheet.aura.purge());
  yield MOTION_S.dead + LYING_DEAD_S;
  leaveRemains(player, sequence);
  zone.teleport(actor, character.sanctuary);
}

function* revive(player: Player): Script {
  yield REVIVAL_S;
  player.reply(...player.sheet.all.flatMap((vital) => vital.setShare(REVIVED_SHARE)));
}

function* lastWords({ actor, zone }: Player): Script {
  for (const text of LAST_WORDS) {
    zone.voice(actor, actor.speech(text));
    yield LAST_WORD_S;
  }
}

/** With no killer, it is by their own wish. */
export function deathOf(player: Player, killer?: Thing): Death {
  return {
    lastWords: killer ? undefined : lastWords(player),
    fall: fall(player, killer),
    revival: revive(player),
  };
}
