// The practice world's Waves, and the tables and scripts that play them.

import {
  enumIdMap,
  MASTER_MAP_ID,
  HOOK,
  physicsScript,
  soundTable,
  tableOf,
  wave,
} from '../../../../shared/records/index.ts';
import { INTERFACE_SOUNDS_PATH, SOUND } from '../../../../shared/sounds.ts';
import { itemAt, randomFrom } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import { LAND_SOUND } from './ambiences.ts';
import { DEEDS } from './deeds.ts';
import { SOUND_SCRIPTS, SOUND_TABLES } from './ids.ts';
import { LIVING, VOICES } from './living.ts';
import { MAGIC } from './magic.ts';
import { NATURE } from './nature.ts';
import { RATE_HZ, render, type Recipe } from './signal.ts';

const FIRST_WAVE = 0x0a000001;
const INTERFACE_MAP = MASTER_MAP_ID + 1;
const HEADER = {
  format: 1,
  channels: 1,
  sampleRateHz: RATE_HZ,
  bytesPerS: 2 * RATE_HZ,
  blockAlign: 2,
  bitsPerSample: 16,
  extra: new Uint8Array(2),
};

const CALLS = Object.entries(VOICES).flatMap(([monster, voice]) =>
  Object.entries(voice).map(([call, recipe]) => [`${monster} ${call}`, recipe] as const),
);

export const RECIPES: Readonly<Record<string, Recipe>> = {
  ...{ ...DEEDS, ...MAGIC, ...NATURE, ...LIVING },
  ...Object.fromEntries(CALLS),
};

/** One recipe for each wave, in the order of their ids. */
const TAKES = Object.values(RECIPES).flatMap((recipe) =>
  Array<Recipe>(recipe.takes ?? 1).fill(recipe),
);

export function wavesOf(recipe: Recipe): number[] {
  return TAKES.flatMap((take, n) => (take === recipe ? FIRST_WAVE + n : []));
}

type Entries = readonly (readonly [sound: number, recipe: Recipe])[];

/** A server picks among three sounds for a wound. */
const wounds = (recipe: Recipe): Entries => [0, 1, 2].map((n) => [SOUND.wound + n, recipe]);

const COMMON: Entries = [
  [SOUND.collision, DEEDS.arrowHit],
  [SOUND.arrowLand, DEEDS.arrowHit],
  [SOUND.hitFlesh, DEEDS.blow],
  ...wounds(DEEDS.blow),
  [SOUND.lifestoneOn, MAGIC.lifestone],
  [SOUND.fizzle, MAGIC.fizzle],
  [SOUND.launch, MAGIC.bolt],
  [SOUND.explode, MAGIC.explosion],
  [SOUND.dropItem, DEEDS.drop],
];

function monster({ attack, wound, death }: typeof VOICES.puffcap, footfall: Recipe): Entries {
  return [
    ...COMMON,
    ...wounds(wound),
    [SOUND.attack, attack],
    [SOUND.death, death],
    [SOUND.footstep, footfall],
  ];
}

const TABLES: Record<keyof typeof SOUND_TABLES, Entries> = {
  person: [
    ...COMMON,
    [SOUND.footstep, DEEDS.footstep],
    [SOUND.runningStep, DEEDS.runningStep],
    [SOUND.heave, DEEDS.jump],
    [SOUND.thump, DEEDS.landing],
    ...[0, 1, 2].map((n) => [SOUND.swoosh + n, DEEDS.swing] as const),
    [SOUND.bowPull, DEEDS.bowPull],
    [SOUND.bowRelease, DEEDS.bowRelease],
    [SOUND.create, MAGIC.cast],
    [SOUND.death, DEEDS.death],
    [SOUND.wield, DEEDS.draw],
    [SOUND.unwield, DEEDS.pickUp],
    [SOUND.receiveItem, DEEDS.pickUp],
    [SOUND.pickUpItem, DEEDS.pickUp],
    [SOUND.eat, LIVING.eat],
    [SOUND.drink, LIVING.drink],
    [SOUND.raiseTrait, LIVING.improve],
  ],
  door: [
    [SOUND.open, DEEDS.doorOpen],
    [SOUND.close, DEEDS.doorClose],
    [SOUND.unlock, LIVING.unlock],
    [SOUND.stillLocked, LIVING.rattle],
  ],
  thing: COMMON,
  puffcap: monster(VOICES.puffcap, DEEDS.footstep),
  thistlehog: monster(VOICES.thistlehog, DEEDS.runningStep),
  mossback: monster(VOICES.mossback, DEEDS.landing),
  land: Object.entries(LAND_SOUND).map(([name, sound]) => [
    sound,
    NATURE[name as keyof typeof LAND_SOUND],
  ]),
  interface: [
    [SOUND.enterPortal, MAGIC.enterPortal],
    [SOUND.exitPortal, MAGIC.exitPortal],
  ],
};

function addWave(portal: PortalRecords, id: number, recipe: Recipe): void {
  const samples = render(recipe, randomFrom(id));
  const data = new DataView(new ArrayBuffer(2 * samples.length));
  for (let n = 0; n < samples.length; n++) {
    data.setInt16(2 * n, Math.round((samples[n] ?? 0) * 0x7fff), true);
  }
  portal.add(wave, { id, header: HEADER, data: new Uint8Array(data.buffer) });
}

function choicesOf(recipe: Recipe) {
  const waves = wavesOf(recipe);
  // The last of several choices is never picked, so a spare goes there.
  const padded = waves.length > 1 ? [...waves, itemAt(waves, 0)] : waves;
  return padded.map((id) => ({ wave: id, priority: 0, probability: 1, volume: 1 }));
}

function addTables(portal: PortalRecords): void {
  for (const [name, entries] of Object.entries(TABLES)) {
    portal.add(soundTable, {
      id: SOUND_TABLES[name as keyof typeof TABLES],
      rootKey: 0,
      rootChoices: [{ wave: 0, priority: 0, probability: 1, volume: 1 }],
      sounds: tableOf(
        entries.map(([sound, recipe]) => [sound, { choices: choicesOf(recipe), childCount: 0 }]),
      ),
    });
  }
  const addMap = (id: number, key: number, name: string, target: number) =>
    portal.add(enumIdMap, {
      id,
      clientIds: tableOf([[key, target]]),
      clientNames: tableOf([[key, name]]),
      serverIds: tableOf<number, number>([]),
      serverNames: tableOf<number, string>([]),
    });
  const { map, table } = INTERFACE_SOUNDS_PATH;
  addMap(MASTER_MAP_ID, map, 'Interface', INTERFACE_MAP);
  addMap(INTERFACE_MAP, table, 'Sounds', SOUND_TABLES.interface);
}

/** Plays each of the recipe's waves in turn, then calls itself. */
function addLoop(portal: PortalRecords, id: number, recipe: Recipe, probability = 1): void {
  const stepS = recipe.lengthS - (recipe.overlapS ?? 0);
  const steps = wavesOf(recipe).map((take, n) => ({
    startS: n * stepS,
    hook: {
      type: HOOK.soundTweaked,
      direction: 0,
      wave: take,
      probability,
      priority: 0,
      volume: 1,
    },
  }));
  const again = { type: HOOK.callScript, direction: 0, script: id, pauseS: 0 };
  portal.add(physicsScript, {
    id,
    steps: [...steps, { startS: steps.length * stepS, hook: again }],
  });
}

function addScripts(portal: PortalRecords): void {
  addLoop(portal, SOUND_SCRIPTS.portal, MAGIC.portalHum);
  addLoop(portal, SOUND_SCRIPTS.fountain, NATURE.fountain);
  addLoop(portal, SOUND_SCRIPTS.fire, NATURE.fire);
  addLoop(portal, SOUND_SCRIPTS.drips, NATURE.drip, 0.4);
}

export function soundSteps(portal: PortalRecords): (() => void)[] {
  return [
    ...TAKES.map((recipe, n) => () => addWave(portal, FIRST_WAVE + n, recipe)),
    () => addTables(portal),
    () => addScripts(portal),
  ];
}
