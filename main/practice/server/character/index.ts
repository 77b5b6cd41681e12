import { CHARACTER_OPTIONS, withOption } from '../../../../shared/character-options.ts';
import { OWN_INT, OWN_INT64 } from '../../../../shared/formulas/stats.ts';
import { CHAT_TYPE, type ServerFields } from '../../../protocol/index.ts';
import type { Script } from '../agenda.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';
import { HEARTBEAT_S } from '../zone.ts';
import { advancementHandlers, grantExperience, skillOnWire } from './advancement.ts';

const CREATURE = 10;
const NAME = 1;
const SPELL_BARS = 8;
const EXPIRY_SOUND = 0x96;

/** The other services add to this. */
export function describeCharacter(player: Player): ServerFields<'PlayerDescription'> {
  const { name, heritage, gender, deaths, sheet } = player.character;
  const [options, moreOptions] = sheet.options;
  const facts = {
    [OWN_INT.heritage]: heritage,
    [OWN_INT.gender]: gender,
    [OWN_INT.deaths]: deaths,
  };
  return {
    properties: {
      flags: 0,
      weenieType: CREATURE,
      strings: { [NAME]: name },
      ints: { ...sheet.ints, ...facts },
      int64s: {
        [OWN_INT64.totalExperience]: sheet.totalExperience,
        [OWN_INT64.unspentExperience]: sheet.unspentExperience,
      },
    },
    flags: 0,
    hasHealth: true,
    attributes: { flags: 0, ...sheet.attributes, ...sheet.vitals },
    skills: Object.fromEntries(
      Object.entries(sheet.skills).map(([id, skill]) => [id, skillOnWire(skill)]),
    ),
    enchantments: player.sheet.aura.description,
    options: {
      ...{ flags: 0, options, moreOptions },
      spellBars: Array.from({ length: SPELL_BARS }, () => []),
    },
    inventory: [],
    equipped: [],
  };
}

/** As on ACE, spells age by whole heartbeats, and only while their bearer is in the world. */
function* ageSpells(player: Player): Script {
  for (;;) {
    yield HEARTBEAT_S;
    const ended = player.sheet.aura.age(HEARTBEAT_S);
    if (ended.length > 0) player.reply(...ended, player.actor.sound(EXPIRY_SOUND));
  }
}

export function characterService(player: Player): Service[] {
  const saved = player.character.sheet;
  const service: Service = {
    handlers: {
      ...advancementHandlers(player),
      SetSingleCharacterOption({ option, on }) {
        const name = CHARACTER_OPTIONS[option];
        if (name) saved.options = withOption(saved.options, name, on);
      },
      TitleSet({ title }) {
        if (title === saved.title || !saved.titles.includes(title)) return;
        saved.title = title;
        player.reply({ name: 'UpdateTitle', fields: { title, show: true } });
      },
    },
    commands: {
      grantxp(rest): void {
        if (!/^\d{1,12}$/.test(rest.trim())) {
          return player.inform('@grantxp takes a whole number of up to 12 digits.');
        }
        const amount = Number(rest);
        player.inform(`${amount.toLocaleString('en')} experience granted.`, CHAT_TYPE.advancement);
        grantExperience(player, amount);
      },
    },
    enter() {
      player.reply({
        name: 'CharacterTitle',
        fields: { shown: saved.title, titles: saved.titles },
      });
      player.zone.agenda.run(ageSpells(player), player.actor);
    },
  };
  return [service];
}
