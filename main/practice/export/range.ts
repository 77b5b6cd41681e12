// The archer, the caster and their targets. ACE's creatures shoot only at foes, so that is what
// the straw men are.

import { SPELL } from '../tables/magic.ts';
import { SKILL } from '../tables/skills.ts';
import { dressingFor, GEAR, RANGE, TARGET } from '../world/content.ts';
import { bodyRows, CREATURE, dressingRows, FRIENDLY, HUMAN } from './creature.ts';
import type { Row } from './sql.ts';
import { WEENIE_TYPE, type Resident, type Weenie } from './weenie.ts';

const SHOOTER_WEENIE_BASE = 900_610;

const CREATURE_TYPE = { human: 31, target: 76 } as const;
const TOLERANCE = { neverAttacks: 0x1, sparesPlayers: 0x80 } as const;
const NEAREST = 0x40;
const NEVER_DROPS_ITS_BOW = 0x80000;
const WIELDED = 2;
const TRAINED = 2;
/** Spells hurt even an invincible creature, so a target also heals faster than it burns. */
const TARGET_VITALITY = 10_000;

/** ACE reads a spell's chance as what lies above 2, and tries each in turn. */
const SPELL_BOOK = [
  { spell: SPELL.emberBolt, probability: 2.5 },
  { spell: SPELL.emberArc, probability: 3 },
];

function shooter(
  index: number,
  name: string,
  skill: number,
  gear: readonly { weenie: number }[],
  spellBook: readonly Row[],
): Weenie {
  const unused = { level_From_P_P: 0, p_p: 0, resistance_At_Last_Check: 0, last_Used_Time: 0 };
  return {
    id: SHOOTER_WEENIE_BASE + index,
    className: `practiceshooter${index}`,
    type: WEENIE_TYPE.creature,
    properties: {
      ...HUMAN,
      ...FRIENDLY,
      name,
      creatureType: CREATURE_TYPE.human,
      foeType: CREATURE_TYPE.target,
      tolerance: TOLERANCE.sparesPlayers,
      targeting: NEAREST,
      sightM: 30,
      allowedCombatStyles: NEVER_DROPS_ITS_BOW,
      immobile: true,
      spendsMana: false,
      castsLikeAPlayer: true,
    },
    details: {
      ...bodyRows(),
      ...dressingRows(dressingFor(SHOOTER_WEENIE_BASE + index)),
      skill: [{ type: skill, s_a_c: TRAINED, init_Level: 100, ...unused }],
      spell_book: spellBook,
      create_list: gear.map(({ weenie }) => ({
        destination_Type: WIELDED,
        weenie_Class_Id: weenie,
        ...{ stack_Size: 1, palette: 0, shade: 0, try_To_Bond: false },
      })),
    },
  };
}

function target(): Weenie {
  const { name, weenie: id, setup, motionTable } = TARGET;
  return {
    id,
    className: 'practicetarget',
    type: WEENIE_TYPE.creature,
    properties: {
      ...{ ...CREATURE, name, setup, motionTable },
      creatureType: CREATURE_TYPE.target,
      tolerance: TOLERANCE.neverAttacks,
      attackable: true,
      invincible: true,
      healthRate: 500,
    },
    details: bodyRows(TARGET_VITALITY),
  };
}

export function shootingRange(): Resident[] {
  const { archer, caster } = RANGE;
  const { bow, arrow, wand } = GEAR;
  return [
    {
      weenie: shooter(0, 'Range Archer', SKILL.missileWeapons, [bow, arrow], []),
      home: archer.position,
    },
    {
      weenie: shooter(1, 'Range Caster', SKILL.warMagic, [wand], SPELL_BOOK),
      home: caster.position,
    },
    ...[archer, caster].map((lane) => ({ weenie: target(), home: lane.target })),
  ];
}
