// Runs in the page: plays a script to a soundscape on an offline context, and measures each ear.

import { Soundscape } from '../../renderer/audio/soundscape.ts';
import { WorldAudio } from '../../renderer/audio/world-audio.ts';
import { ambientSound, HOME, landOf } from '../renderer/audio/scenery.ts';

const RATE_HZ = 12_800;
/** A whole number of the context's blocks of 128. */
const STEP_S = 0.1;
const WAVE_RATE_HZ = 11_025;

export const WAVE = { tone: 1, slow: 2, mp3: 3, badMp3: 4, missing: 5, whistle: 6 };
export const TONE_LEVEL = 0.25;

function toneOf(hz) {
  const level = (n) => TONE_LEVEL * 0x8000 * Math.sin((2 * Math.PI * hz * n) / WAVE_RATE_HZ);
  const samples = Int16Array.from({ length: WAVE_RATE_HZ }, (_, n) => level(n));
  return { kind: 'pcm', sampleRateHz: WAVE_RATE_HZ, channels: 1, samples };
}

/** Silent frames of mono MPEG 2.5 at 11,025 Hz and 16 kbit/s. */
function mp3Of(frames) {
  const header = [0xff, 0xe3, 0x20, 0xc4];
  return {
    kind: 'mp3',
    bytes: Uint8Array.from({ length: 104 * frames }, (_, n) => header[n % 104] ?? 0),
  };
}

function assetFor({ kind, id, landblock }) {
  const choices = [{ wave: WAVE.tone, priority: 0, probability: 1, volume: 0.5 }];
  if (kind === 'sounds') return new Map(id === 0x20000001 ? [[0x37, choices]] : []);
  if (kind === 'interface-sounds') return new Map([0x6a, 0x6b].map((sound) => [sound, choices]));
  if (kind === 'land-sounds') {
    const windy = Math.abs(landblock - HOME) > 0x1000;
    const call = ambientSound(WAVE.whistle, { chance: 1, volume: 100 });
    const sounds = [ambientSound(WAVE.tone, { volume: 0.5 }), ...(landblock & 0x80 ? [call] : [])];
    return landOf([sounds], () => (windy ? 0 : -1));
  }
  if (id === WAVE.mp3 || id === WAVE.badMp3) return mp3Of(id === WAVE.mp3 ? 20 : 0);
  return id === WAVE.missing ? undefined : toneOf(id === WAVE.whistle ? 900 : 300);
}

/** Each step is a time, a method of the soundscape and its arguments. */
export async function record(lengthS: number, script: [number, string, ...unknown[]][]) {
  const context = new OfflineAudioContext(2, lengthS * RATE_HZ, RATE_HZ);
  const slow = Promise.withResolvers<void>();
  const assets = {
    async load(request) {
      if (request.id === WAVE.slow) await slow.promise;
      const asset = assetFor(request);
      return asset ? { ok: true, asset } : { ok: false, reason: 'missing' };
    },
  };
  const decodings = [];
  const decode = context.decodeAudioData.bind(context);
  context.decodeAudioData = (bytes) => decodings[decodings.push(decode(bytes)) - 1];
  const settle = async () => {
    for (let turn = 0; turn < 2; turn++) {
      await scheduler.postTask(() => Promise.allSettled(decodings));
    }
  };
  let live = true;
  let listener;
  const soundscape = new Soundscape({
    context,
    assets: assets as never,
    random: () => 0.5,
    isLive: () => live,
  });
  const booth = {
    standAt: (position) => soundscape.listenFrom((listener = position)),
    finishSlowLoad: () => slow.resolve(),
    setLive: (value) => (live = value),
    dispose: () => {
      listener = undefined;
      soundscape.dispose();
    },
  };
  const stats = [];
  const steps = Array.from({ length: Math.round(lengthS / STEP_S) }, (_, n) => n);
  for (const n of steps) {
    void context.suspend((n * RATE_HZ * STEP_S - (n && 1)) / RATE_HZ).then(async () => {
      for (const [atS, name, ...args] of script) {
        if (Math.round(atS / STEP_S) === n)
          (booth[name] ?? soundscape[name].bind(soundscape))(...args);
      }
      soundscape.listenFrom(listener);
      await settle();
      stats.push(soundscape.stats());
      await context.resume();
    });
  }
  const output = await context.startRendering();
  const [left, right] = [0, 1].map((ear) => {
    const levels = output.getChannelData(ear);
    return steps.map((n) => {
      const step = levels.subarray(n * STEP_S * RATE_HZ, (n + 1) * STEP_S * RATE_HZ);
      return Math.max(...step.map(Math.abs)) / TONE_LEVEL;
    });
  });
  return { left, right, stats };
}

/** What a computer with no audio gives, after the calls that a session makes. */
export function withoutDevice() {
  const real = window.AudioContext;
  window.AudioContext = function () {
    throw new Error('no device');
  } as never;
  try {
    const audio = new WorldAudio({} as never, () => undefined);
    audio.apply({ timeMs: 0, receipts: [] });
    audio.setPassage(null);
    audio.dispose();
    return audio.stats();
  } finally {
    window.AudioContext = real;
  }
}
