// What each kind of thing plays when a server names an effect.

import { HOOK, physicsScriptTable, type Hook } from '../../../../shared/records/index.ts';
import { SOUND } from '../../../../shared/sounds.ts';
import { ZERO, type Vec3 } from '../../../../shared/space/frame.ts';
import { GHOST } from '../creatures.ts';
import { GEAR } from '../gear.ts';
import { PERSON } from '../person/wardrobe.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { sounding, type Emitter, type Script } from './emitter.ts';
import { EMITTERS } from './emitters.ts';

/** ACE's PlayScript. */
const EFFECT = {
  launch: 0x04,
  explode: 0x05,
  healthUp: 0x1f,
  fizzle: 0x51,
  portalEntry: 0x52,
  portalExit: 0x53,
  create: 0x58,
  destroy: 0x59,
  projectileCollision: 0x5a,
  hide: 0x74,
  unHide: 0x75,
  hidden: 0x76,
} as const;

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
type Table = Partial<Record<keyof typeof EFFECT, readonly Script[]>>;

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

const TABLES = new Map<number, Table>([
  [
    PERSON.effectTable,
    {
      ...COMING_AND_GOING,
      healthUp: [[start(EMITTERS.mending)]],
      fizzle: [[now(sounding(SOUND.fizzle)), start(EMITTERS.fizzle, HANDS)]],
    },
  ],
  [GHOST.effectTable, COMING_AND_GOING],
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

export function addEffectTables(records: PortalRecords): void {
  for (const [id, table] of TABLES) {
    const effects = Object.entries(table).map(
      ([name, scripts]) =>
        [
          EFFECT[name as keyof Table],
          scripts.map((script, n) => ({
            intensity: (n + 1) / scripts.length,
            script: records.script(script),
          })),
        ] as const,
    );
    records.add(physicsScriptTable, { id, effects: new Map(effects) });
  }
}
