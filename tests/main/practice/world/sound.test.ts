import { describe, expect, it } from 'vitest';
import { bake } from '../../../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../../../dat-cache/bake/record-source.ts';
import { PortalRecords } from '../../../../main/practice/world/records/portal-records.ts';
import { AMBIENCES } from '../../../../main/practice/world/sound/ambiences.ts';
import { SOUND_SCRIPTS, SOUND_TABLES } from '../../../../main/practice/world/sound/ids.ts';
import { RECIPES, soundSteps, wavesOf } from '../../../../main/practice/world/sound/records.ts';
import { RATE_HZ } from '../../../../main/practice/world/sound/signal.ts';
import { decode } from '../../../../shared/codec/index.ts';
import { HOOK, physicsScript } from '../../../../shared/records/index.ts';
import { SOUND } from '../../../../shared/sounds.ts';

const portal = new PortalRecords();
for (const step of soundSteps(portal)) step();
const stored = new Map(portal.entries.map(({ id, bytes }) => [id, bytes]));
const read = (codec, id) => (stored.has(id) ? decode(codec, stored.get(id)) : undefined) as never;
const source = new RecordSource({ portal: read, cell: read });

const baked = (kind, id?) => bake(source, { kind, id }) as never;
const levelsOf = (id) => Float32Array.from(baked('wave', id).samples, (n: number) => n / 0x8000);
const mean = (levels) => levels.reduce((sum, level) => sum + level, 0) / levels.length;
const rms = (levels) => Math.sqrt(mean(levels.map((level) => level ** 2)));
const peak = (levels) => levels.reduce((most, level) => Math.max(most, Math.abs(level)), 0);

it.each(Object.entries(RECIPES))('%s has no clipping, offset or click at its ends', (_, recipe) => {
  for (const levels of wavesOf(recipe).map(levelsOf)) {
    expect(peak(levels)).toBeLessThan(0.85);
    expect(rms(levels)).toBeGreaterThan(0.005);
    expect(Math.abs(mean(levels))).toBeLessThan(1e-4);
    expect(peak([...levels.subarray(0, 2), ...levels.subarray(-32)])).toBeLessThan(0.005);
  }
});

describe('a sound that is kept going', () => {
  /** With one turn laid over the end of the last, no tenth of a second is far quieter than the whole. */
  function expectNoGap(wave, periodS) {
    const levels = levelsOf(wave);
    const period = Math.round(periodS * RATE_HZ);
    expect(levels.length - period).toBeGreaterThan(RATE_HZ / 2);
    const turn = levels.subarray(0, period).map((level, n) => level + (levels[period + n] ?? 0));
    const span = RATE_HZ / 10;
    const spans = Array.from({ length: Math.floor(period / span) }, (_, n) =>
      rms(turn.subarray(n * span, (n + 1) * span)),
    );
    expect(Math.min(...spans)).toBeGreaterThan(rms(turn) / 4);
  }

  it('has no gap as a bed', () => {
    const table = baked('sounds', SOUND_TABLES.land);
    const beds = AMBIENCES.flatMap(({ sounds }) => sounds).filter(({ chance }) => chance === 0);
    const periodsS = new Map(beds.map(({ sound, minIntervalS }) => [sound, minIntervalS]));
    expect(periodsS.size).toBe(3);
    for (const [sound, periodS] of periodsS) {
      for (const { wave } of table.get(sound)) expectNoGap(wave, periodS);
    }
  });

  it.each(['portal', 'fountain', 'fire'])('has no gap as the script of a %s', (name) => {
    const [play, again] = read(physicsScript, SOUND_SCRIPTS[name]).steps;
    expect(again.hook).toMatchObject({ type: HOOK.callScript, script: SOUND_SCRIPTS[name] });
    expectNoGap(play.hook.wave, again.startS);
  });
});

it('has a wave for every sound that is named, and plays every wave that it has', () => {
  const tables = Object.values(SOUND_TABLES).map((id) => baked('sounds', id));
  const named = [
    ...Object.values(SOUND),
    ...AMBIENCES.flatMap(({ sounds }) => sounds.map((one) => one.sound)),
  ];
  expect(named.filter((sound) => !tables.some((table) => table.has(sound)))).toEqual([]);
  const pickable = (choices) => (choices.length > 1 ? choices.slice(0, -1) : choices);
  const played = [
    ...tables.flatMap((table) => [...table.values()].flatMap(pickable)),
    ...Object.values(SOUND_SCRIPTS).flatMap((id) =>
      read(physicsScript, id).steps.map(({ hook }) => hook),
    ),
  ].flatMap(({ wave }) => wave ?? []);
  expect(new Set(played)).toEqual(new Set([...stored.keys()].filter((id) => id >>> 24 === 0x0a)));
});

it('keeps portal space’s sounds where retail keeps its own', () => {
  expect([...baked('interface-sounds').keys()]).toEqual([0x6a, 0x6b]);
});
