import { describe, expect, it } from 'vitest';
import { randomFrom } from '../../../main/practice/world/random.ts';
import { portalSound } from '../../../renderer/audio/portal-sounds.ts';
import { choose, earsFor, gainAt, outranked } from '../../../renderer/audio/rules.ts';
import { SOUND } from '../../../shared/sounds.ts';
import { at, passageOf } from './scenery.ts';

const decibels = (gain) => 20 * Math.log10(gain);

describe('loudness', () => {
  it('is whole within 5 m, then falls with the square of the distance', () => {
    expect([0, 5, 10, 20].map((distanceM) => gainAt(distanceM, 0.8))).toEqual([
      0.8, 0.8, 0.2, 0.05,
    ]);
  });

  it('ends at -50 dB', () => {
    expect(gainAt(88, 1)).toBeGreaterThan(0);
    expect(gainAt(90, 1)).toBe(0);
  });

  it('lets a volume over 1 carry further, but be no louder', () => {
    expect([1, 10, 20].map((distanceM) => gainAt(distanceM, 4))).toEqual([1, 1, 0.25]);
  });

  it.each([NaN, -1, 0])('is nothing for a volume of %s', (volume) => {
    expect(gainAt(3, volume)).toBe(0);
  });

  it('is nothing for a place that is not a number', () => {
    expect(earsFor(at(0, 0), at(NaN, 0), 1)).toEqual([0, 0]);
  });
});

describe('panning', () => {
  const rightOverLeftDb = (listener, source) => {
    const [left, right] = earsFor(listener, source, 1);
    return decibels(right / left);
  };

  it.each([
    [0, 15],
    [60, 7.5],
    [90, 0],
    [180, -15],
    [270, 0],
  ])(
    'for a sound to the east and a heading of %d, favours the right by %d dB',
    (headingDeg, db) => {
      expect(rightOverLeftDb(at(50, 50, headingDeg), at(60, 50))).toBeCloseTo(db);
    },
  );

  it('leaves the near ear at the full gain, and a close sound in the middle', () => {
    expect(earsFor(at(50, 50), at(60, 50), 1)[1]).toBe(0.25);
    expect(earsFor(at(50, 50), at(54, 50), 1)).toEqual([1, 1]);
  });

  it('reaches across a landblock seam', () => {
    const over = { ...at(8, 50), cell: 0x11200003 };
    expect(earsFor(at(190, 50), over, 1)).toEqual(earsFor(at(50, 50), at(60, 50), 1));
  });
});

describe('choosing a wave', () => {
  const tally = (choices) => {
    const random = randomFrom(1);
    const picks = Array.from({ length: 2000 }, () => choose(choices, random)?.wave);
    return (wave) => picks.filter((pick) => pick === wave).length / picks.length;
  };
  const choice = (wave, probability = 1) => ({ wave, probability, priority: 0, volume: 1 });

  it('takes all but the last alike, then rolls that one’s probability', () => {
    const share = tally([choice(1), choice(2, 0.4), choice(3)]);
    expect(share(1)).toBeCloseTo(0.5, 1);
    expect(share(2)).toBeCloseTo(0.2, 1);
    expect(share(3)).toBe(0);
  });

  it('takes an only choice, and nothing from none or from wave 0', () => {
    expect(tally([choice(7)])(7)).toBe(1);
    expect(tally([])(undefined)).toBe(1);
    expect(tally([choice(0)])(undefined)).toBe(1);
  });
});

it('takes a voice from the lowest priority, then from the quietest, and never from an equal', () => {
  const claim = (priority, gain) => ({ priority, ears: [0, gain] as const });
  const voices = [claim(1, 0.01), claim(0, 0.9), claim(0, 0.5)];
  expect(outranked(voices, claim(0.5, 0.01))).toBe(voices[2]);
  expect(outranked(voices, claim(0, 0.6))).toBe(voices[2]);
  expect(outranked(voices, claim(0, 0.5))).toBeUndefined();
});

describe('portal space', () => {
  const NAMES = { [SOUND.enterPortal]: 'enter', [SOUND.exitPortal]: 'exit' };
  const heard = (states, cause = 'portal') =>
    states.flatMap((state, n) => {
      const sound = portalSound(passageOf(states[n - 1] ?? 'off', cause), passageOf(state, cause));
      return sound ? `${NAMES[sound]} at ${state}` : [];
    });

  it('sounds as it starts, and as the world fades in', () => {
    expect(heard(['tunnel', 'tunnel-continue', 'tunnel-fade-out', 'world-fade-in', 'off'])).toEqual(
      ['enter at tunnel', 'exit at world-fade-in'],
    );
  });

  it('sounds once when the destination changes, and again for a portal on arrival', () => {
    expect(
      heard(['tunnel', 'tunnel-fade-out', 'tunnel', 'world-fade-in', 'tunnel', 'off']),
    ).toEqual(['enter at tunnel', 'exit at world-fade-in', 'enter at tunnel', 'exit at off']);
  });

  it('has no exit for logging out', () => {
    expect(heard(['world-fade-out', 'tunnel-fade-in', 'tunnel', 'off'], 'logout')).toEqual([
      'enter at world-fade-out',
    ]);
  });
});
