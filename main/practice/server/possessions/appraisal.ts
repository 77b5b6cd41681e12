// What examining a thing reveals. It never fails here, whatever the examiner's skill.

import { ATTRIBUTE_NAMES, byName, OWN_INT } from '../../../../shared/formulas/stats.ts';
import type { ServerFields } from '../../../protocol/index.ts';
import { ORDINARY_BODY } from '../../catalogue/creature.ts';
import { numbered, weenieOf, type Body, type Properties } from '../../catalogue/index.ts';
import { Actor } from '../actor.ts';
import { Players, type Player } from '../player.ts';
import type { Service } from '../service.ts';
import type { Thing } from '../thing.ts';
import { Chest } from './chest.ts';
import { Item } from './item.ts';

type Findings = Omit<ServerFields<'IdentifyObjectResponse'>, 'guid' | 'flags' | 'success'>;

/** Of the properties that the catalogue uses, those that ACE tells an examiner. */
const REVEALED: ReadonlySet<string> = new Set<keyof Properties>([
  ...(['creatureType', 'level', 'burden', 'value', 'armorLevel', 'attackType'] as const),
  ...(['boostedVital', 'boost', 'healingModifier', 'structure', 'maxStructure'] as const),
  ...(['workmanship', 'piecesSalvaged', 'material', 'spellcraft', 'mana', 'maxMana'] as const),
  ...(['manaRate', 'locked', 'lockDifficulty', 'portalRestrictions', 'inscribable'] as const),
  ...(['inscription', 'scribe', 'useHint', 'description'] as const),
]);
const PAGES_PROPERTY = { written: 174, most: 175 } as const;

function revealed(properties: Partial<Properties>) {
  const shown = Object.fromEntries(Object.entries(properties).filter(([key]) => REVEALED.has(key)));
  return {
    ints: Object.fromEntries(numbered('ints', shown)),
    bools: Object.fromEntries(numbered('bools', shown)),
    floats: Object.fromEntries(numbered('floats', shown)),
    strings: Object.fromEntries(numbered('strings', shown)),
  };
}

function weaponOf(properties: Properties): Findings['weapon'] {
  const { damageType = 0, weaponTime = 0, weaponSkill = 0, damage = 0 } = properties;
  const { damageVariance = 0, damageModifier = 1, speedMPerS = 1 } = properties;
  if (!damage && !weaponSkill) return undefined;
  return {
    ...{ damageType, speed: weaponTime, skill: weaponSkill, damage, variance: damageVariance },
    ...{ damageModifier, length: 1, maxVelocity: speedMPerS, offense: 1, maxVelocityEstimated: 0 },
  };
}

function armorOf(properties: Properties): Findings['armor'] {
  const { armorVsSlash: slash = 0, armorVsPierce: pierce = 0 } = properties;
  const {
    armorVsBludgeon: bludgeon = 0,
    armorVsCold: cold = 0,
    armorVsFire: fire = 0,
  } = properties;
  const { armorVsAcid: acid = 0, armorVsLightning: lightning = 0 } = properties;
  if (properties.armorLevel === undefined) return undefined;
  return { slash, pierce, bludgeon, cold, fire, acid, nether: 1, lightning };
}

function ofItem({ weenie, properties, value, burden, pages }: Item): Findings {
  const findings = revealed({ ...properties, value, burden });
  if (pages) {
    findings.ints[PAGES_PROPERTY.written] = pages.length;
    findings.ints[PAGES_PROPERTY.most] = weenie.book?.mostPages ?? 0;
  }
  const spells = [properties.spell ?? [], weenie.spells ?? []].flat();
  return {
    ...{ ...findings, weapon: weaponOf(properties), armor: armorOf(properties) },
    spells: spells.length > 0 ? spells : undefined,
  };
}

function ofPlayer({ sheet, character }: Player): Findings {
  const { health, stamina, mana } = sheet;
  const attributes = {
    ...byName(ATTRIBUTE_NAMES, (name) => sheet.attribute(name)),
    ...{ stamina: stamina.current, mana: mana.current },
    ...{ maxStamina: stamina.most, maxMana: mana.most },
  };
  return {
    ints: {
      [OWN_INT.level]: sheet.level,
      [OWN_INT.heritage]: character.heritage,
      [OWN_INT.gender]: character.gender,
    },
    creature: { flags: 0, health: health.current, maxHealth: health.most, attributes },
  };
}

function creatureOf({ health, stamina, mana, ...body }: Body, share: number): Findings['creature'] {
  const attributes = {
    ...byName(ATTRIBUTE_NAMES, () => body.attributes),
    ...{ stamina, mana, maxStamina: stamina, maxMana: mana },
  };
  return { flags: 0, health: Math.round(health * share), maxHealth: health, attributes };
}

function ofOther(thing: Thing): Findings {
  const isPerson = thing instanceof Actor;
  const { properties, body = isPerson ? ORDINARY_BODY : undefined } = weenieOf(thing.wcid) ?? {};
  const lock = thing instanceof Chest && { locked: thing.isLocked };
  return {
    ...revealed({ ...properties, ...lock }),
    creature: body && creatureOf(body, thing.healthShare),
  };
}

export function appraising(player: Player): Service {
  const { actor, zone, possessions } = player;
  const players = zone.one(Players);
  const find = (guid: number): Thing | undefined => {
    const offered = players.all.flatMap((each) => [...(each.possessions.offers?.keys() ?? [])]);
    const about = zone.inSightOf(actor).flatMap((thing) => [thing, ...thing.exhibits]);
    return [...possessions.carried, ...about, ...offered].find((thing) => thing.guid === guid);
  };
  const findingsOn = (thing: Thing) => {
    const person = players.withGuid(thing.guid);
    if (person) return ofPlayer(person);
    return thing instanceof Item ? ofItem(thing) : ofOther(thing);
  };
  return {
    handlers: {
      IdentifyObject({ guid }) {
        if (guid === 0) return;
        const thing = find(guid);
        const fields = { guid, flags: 0, success: !!thing, ...(thing && findingsOn(thing)) };
        player.reply({ name: 'IdentifyObjectResponse', fields });
      },
      QueryItemMana({ guid }) {
        const item = possessions.find(guid);
        if (!item) return;
        const { mana = 0, maxMana } = item.properties;
        const fields = { guid, fraction: maxMana ? mana / maxMana : 0, success: !!maxMana };
        player.reply({ name: 'QueryItemManaResponse', fields });
      },
    },
  };
}
