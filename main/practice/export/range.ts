// The archer, the caster and their targets. ACE's creatures shoot only at foes, so that is what
// the straw men are.

import { CREATURE, CREATURE_TYPE, FRIENDLY, HUMAN, ORDINARY_BODY } from '../catalogue/creature.ts';
import { TOLERANCE, type Resident } from '../catalogue/index.ts';
import { SPELL } from '../tables/magic.ts';
import { SKILL } from '../tables/skills.ts';
import { dressingFor, GEAR, RANGE, TARGET } from '../world/content.ts';
import type { Row } from './sql.ts';
import { createRow, DESTINATION, type AceWeenie } from './weenie.ts';

const SHOOTER_WEENIE_BASE = 900_610;

const NEAREST = 0x40;
const NEVER_DROPS_ITS_BOW = 0x80000;
/** Spells hurt even an invincible creature, so a target also heals faster than it burns. */
const TARGET_HEALTH = 10_000;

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
): AceWeenie {
  return {
    id: SHOOTER_WEENIE_BASE + index,
    className: `practiceshooter${index}`,
    type: 'creature',
    properties: {
      ...HUMAN,
      ...FRIENDLY,
      name,
      foeType: CREATURE_TYPE.target,
      tolerance: TOLERANCE.sparesPlayers,
      targeting: NEAREST,
      sightM: 30,
      allowedCombatStyles: NEVER_DROPS_ITS_BOW,
      immobile: true,
      spendsMana: false,
      castsLikeAPlayer: true,
    },
    body: { ...ORDINARY_BODY, skills: new Map([[skill, 100]]) },
    dressing: dressingFor(SHOOTER_WEENIE_BASE + index),
    details: {
      spell_book: spellBook,
      create_list: gear.map(({ weenie }) => createRow(DESTINATION.wielded, weenie, 1)),
    },
  };
}

function target(): AceWeenie {
  const { name, weenie: id, setup, motionTable } = TARGET;
  return {
    id,
    className: 'practicetarget',
    type: 'creature',
    properties: {
      ...{ ...CREATURE, name, setup, motionTable },
      creatureType: CREATURE_TYPE.target,
      tolerance: TOLERANCE.neverAttacks,
      attackable: true,
      invincible: true,
      healthRate: 500,
    },
    body: { ...ORDINARY_BODY, health: TARGET_HEALTH },
  };
}

export function shootingRange(): Resident<AceWeenie>[] {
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
