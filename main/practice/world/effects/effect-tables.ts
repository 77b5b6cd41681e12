// What each kind of thing plays when a server names an effect.

import { HOOK, physicsScriptTable, type Hook } from '../../../../shared/records/index.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import { ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import { GHOST } from '../creatures.ts';
import { GEAR } from '../gear.ts';
import { MONSTER_BODIES } from '../monsters/bodies.ts';
import { PERSON } from '../person/wardrobe.ts';
import { keysOf } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { sounding, type Emitter, type Script } from './emitter.ts';
import { chaff, EMITTERS } from './emitters.ts';

/** ACE's PlayScript. */
const EFFECT = {
  launch: 0x04,
  explode: 0x05,
  attributeUp: 0x06,
  skillUp: 0x16,
  healthUp: 0x1f,
  vitaeUp: 0x45,
  fizzle: 0x51,
  portalEntry: 0x52,
  portalExit: 0x53,
  create: 0x58,
  destroy: 0x59,
  projectileCollision: 0x5a,
  hide: 0x74,
  unHide: 0x75,
  hidden: 0x76,
  levelUp: 0x8a,
} as const;

/** Four each, from every side, for low, middling and high blows. */
const FIRST_SPLATTER = 0x5b;

const CHEST: Vec3 = [0, 0, 1.1];
const HANDS: Vec3 = [0, 0.5, 1.3];
const ABSENCE_SLOT = 1;
const FADE_S = 0.75;

const start = (emitter: Emitter, at: Vec3 = ZERO, startS = 0) => [startS, { emitter, at }] as const;
const now = (hook: Hook) => [0, hook] as const;
const fade = (from: number, to: number) =>
  now({ type: HOOK.transparent, direction: 0, start: from, end: to, durationS: FADE_S });

const APPEAR: Script = [start(EMITTERS.appearing, CHEST)];
const VANISH: Script = [start(EMITTERS.vanishing)];

/** Each effect's scripts, from the weakest. They share out the intensities up to 1. */
type Table = Partial<Record<keyof typeof EFFECT, readonly Script[]>> & {
  readonly splatter?: { readonly emitter: Emitter; readonly heightM: number };
};

const COMING_AND_GOING: Table = {
  create: [APPEAR],
  destroy: [VANISH],
  portalEntry: [VANISH],
  portalExit: [APPEAR],
  hide: [[...VANISH, fade(0, 1)]],
  hidden: [[[0, { emitter: EMITTERS.absent, at: ZERO, slot: ABSENCE_SLOT }]]],
  unHide: [
    [
      now({ type: HOOK.stopParticle, direction: 0, emitterSlot: ABSENCE_SLOT }),
      fade(1, 0),
      ...APPEAR,
    ],
  ],
};

const BANG: Script = [
  now(sounding(SOUND.explode)),
  start(EMITTERS.flash),
  start(EMITTERS.fireball),
  start(EMITTERS.sparks),
];

/** Spores, thistledown, grit and straw. */
const CHAFF = { puffcap: 0xf0d890, thistlehog: 0xd8b0f0, mossback: 0x8c9484, dummy: 0xdcb45c };

const TABLES = new Map<number, Table>([
  [
    PERSON.effectTable,
    {
      ...COMING_AND_GOING,
      splatter: { emitter: chaff(0xc03030), heightM: PERSON.heightM },
      attributeUp: [[start(EMITTERS.strengthening)]],
      skillUp: [[start(EMITTERS.quickening)]],
      vitaeUp: [[start(EMITTERS.strengthening)]],
      levelUp: [[now(sounding(SOUND.raiseTrait)), start(EMITTERS.rejoicing, CHEST)]],
      healthUp: [[start(EMITTERS.mending)]],
      fizzle: [[now(sounding(SOUND.fizzle)), start(EMITTERS.fizzle, HANDS)]],
    },
  ],
  [GHOST.effectTable, COMING_AND_GOING],
  ...keysOf(MONSTER_BODIES).map((name): [number, Table] => {
    const { effectTable, heightM } = MONSTER_BODIES[name];
    return [
      effectTable,
      { ...COMING_AND_GOING, splatter: { emitter: chaff(CHAFF[name]), heightM } },
    ];
  }),
  [
    GEAR.bolt.effectTable,
    {
      launch: [[now(sounding(SOUND.launch)), start(EMITTERS.launch)]],
      explode: [
        BANG,
        [...BANG, start(EMITTERS.fireball, ZERO, 0.1), start(EMITTERS.fizzle, ZERO, 0.3)],
      ],
      projectileCollision: [[start(EMITTERS.sparks)]],
    },
  ],
]);

function splatters({ emitter, heightM }: NonNullable<Table['splatter']>): [number, Script[]][] {
  return [0.25, 0.55, 0.8].flatMap((share, level) => {
    const scripts = [[start(emitter, [0, 0.2, heightM * share])]];
    return [0, 1, 2, 3].map((side): [number, Script[]] => [
      FIRST_SPLATTER + level * 4 + side,
      scripts,
    ]);
  });
}

export function addEffectTables(records: PortalRecords): void {
  for (const [id, { splatter, ...named }] of TABLES) {
    const all = [
      ...keysOf(named).map((name) => [EFFECT[name], named[name] ?? []] as const),
      ...(splatter ? splatters(splatter) : []),
    ];
    const effects = all.map(([effect, scripts]) => {
      const choices = scripts.map((script, n) => ({
        intensity: (n + 1) / scripts.length,
        script: records.script(script),
      }));
      return [effect, choices] as const;
    });
    records.add(physicsScriptTable, { id, effects: new Map(effects) });
  }
}
