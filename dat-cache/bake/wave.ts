import type { WaveAsset } from '../../shared/assets/sound.ts';
import { hex } from '../../shared/hex.ts';
import { wave, WAVE_FORMAT_MP3, type Wave } from '../../shared/records/index.ts';
import { damaged, type RecordSource } from './record-source.ts';

const WAVE_FORMAT_PCM = 1;
/** What Web Audio takes. */
const RATES_HZ = { least: 3000, most: 384_000 };
/** Over a minute of stereo at 44.1 kHz, or nine of retail's usual mono at 11 kHz. */
const MAX_SAMPLES = 6_000_000;
const MAX_MP3_BYTES = 2 ** 20;

function pcmOf({ header, data }: Wave): WaveAsset {
  const { channels, sampleRateHz, bitsPerSample } = header;
  if (channels !== 1 && channels !== 2) throw new Error(`it has ${channels} channels`);
  if (bitsPerSample !== 8 && bitsPerSample !== 16) {
    throw new Error(`its samples have ${bitsPerSample} bits`);
  }
  if (sampleRateHz < RATES_HZ.least || sampleRateHz > RATES_HZ.most) {
    throw new Error(`its sample rate is ${sampleRateHz} Hz`);
  }
  const count = Math.floor((data.length * 8) / bitsPerSample / channels) * channels;
  if (count === 0) throw new Error('it has no samples');
  if (count > MAX_SAMPLES) throw new Error(`it has over ${MAX_SAMPLES} samples`);
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const samples = new Int16Array(count);
  for (let n = 0; n < count; n++) {
    // Eight-bit samples are unsigned.
    samples[n] = bitsPerSample === 8 ? (view.getUint8(n) - 128) << 8 : view.getInt16(2 * n, true);
  }
  return { kind: 'pcm', sampleRateHz, channels, samples };
}

function mp3Of({ data }: Wave): WaveAsset {
  if (data.length > MAX_MP3_BYTES) throw new Error(`its MP3 is over ${MAX_MP3_BYTES} bytes`);
  const hasFrame = data.some((byte, n) => byte === 0xff && (data[n + 1] ?? 0) >= 0xe0);
  if (!hasFrame) throw new Error('its MP3 has no frames');
  return { kind: 'mp3', bytes: new Uint8Array(data) };
}

export function bakeWave(source: RecordSource, id: number): WaveAsset {
  const record = source.need('portal', wave, id);
  const { format } = record.header;
  try {
    if (format === WAVE_FORMAT_PCM) return pcmOf(record);
    if (format === WAVE_FORMAT_MP3) return mp3Of(record);
    throw new Error(`its format is ${hex(format, 4)}, neither PCM nor MP3`);
  } catch (cause) {
    throw damaged('portal', id, cause);
  }
}
