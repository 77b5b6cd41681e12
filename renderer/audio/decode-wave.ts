import type { WaveAsset } from '../../shared/assets/sound.ts';
import { messageOf } from '../../shared/errors.ts';
import { hex } from '../../shared/hex.ts';

const FULL_SCALE = 0x8000;

/** Undefined for an MP3 that the browser refuses. The baker has checked all else. */
export async function decodeWave(
  context: BaseAudioContext,
  wave: WaveAsset,
  id: number,
): Promise<AudioBuffer | undefined> {
  if (wave.kind === 'mp3') {
    return context.decodeAudioData(new Uint8Array(wave.bytes).buffer).catch((error: unknown) => {
      console.warn(`Wave ${hex(id)} can't be played (${messageOf(error)}).`);
      return undefined;
    });
  }
  const { channels, samples, sampleRateHz } = wave;
  const clip = context.createBuffer(channels, samples.length / channels, sampleRateHz);
  for (let channel = 0; channel < channels; channel++) {
    const levels = clip.getChannelData(channel);
    for (let n = 0; n < levels.length; n++) {
      levels[n] = (samples[n * channels + channel] ?? 0) / FULL_SCALE;
    }
  }
  return clip;
}
