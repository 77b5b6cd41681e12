import {
  COMPONENT_KINDS,
  type ComponentInfo,
  type School,
  type Spellcraft,
  type SpellInfo,
} from '../../shared/assets/spells.ts';
import {
  enumIdMap,
  SPELL_COMPONENT_TABLE_ID,
  SPELL_TABLE_ID,
  spellComponentTable,
  spellTable,
  tableOf,
  type Spell,
  type SpellComponentTable,
} from '../../shared/records/index.ts';
import {
  COMPONENT_WEENIES_ID,
  levelOf,
  powerOf,
  SPELL_FLAG,
  targetOf,
  wordsOf,
} from '../../shared/spell-formula.ts';
import type { RecordSource } from './record-source.ts';

const SCHOOLS: readonly (School | undefined)[] = [
  undefined,
  ...(['war', 'life', 'item', 'creature', 'void'] as const),
];
const NO_COMPONENTS: SpellComponentTable = {
  id: SPELL_COMPONENT_TABLE_ID,
  components: tableOf([]),
};

function spellInfo(id: number, spell: Spell, components: SpellComponentTable): SpellInfo {
  const { name, description, icon, formula, flags, durationS = 0 } = spell;
  const has = (flag: keyof typeof SPELL_FLAG) => (flags & SPELL_FLAG[flag]) !== 0;
  const aim = has('fellowship') ? 'fellowship' : has('selfTargeted') ? 'self' : 'other';
  return {
    ...{ id, name, description, icon, formula },
    frame: { kind: 'spell', power: powerOf(formula), reversed: has('reversed'), aim },
    school: SCHOOLS[spell.school],
    level: levelOf(formula),
    mana: spell.baseMana,
    durationS: durationS > 0 ? durationS : undefined,
    target: targetOf(formula, flags),
    beneficial: has('beneficial'),
    tapersVary: spell.formulaVersion >= 1 && spell.formulaVersion <= 3,
    words: wordsOf(formula, components),
    order: spell.displayOrder | 0,
  };
}

export function bakeSpells(source: RecordSource): Spellcraft {
  const { spells } = source.need('portal', spellTable, SPELL_TABLE_ID);
  const table =
    source.tolerate(() => source.need('portal', spellComponentTable, SPELL_COMPONENT_TABLE_ID)) ??
    NO_COMPONENTS;
  const weenies = source.tolerate(() => source.need('portal', enumIdMap, COMPONENT_WEENIES_ID));
  const components = [...table.components.entries].map(
    ([id, { name, icon, category }]): [number, ComponentInfo] => {
      const wcid = weenies?.clientIds.entries.get(id) ?? 0;
      return [id, { id, name, icon, kind: COMPONENT_KINDS[category] ?? 'other', wcid }];
    },
  );
  return {
    spells: new Map([...spells.entries].map(([id, spell]) => [id, spellInfo(id, spell, table)])),
    components: new Map(components),
  };
}
