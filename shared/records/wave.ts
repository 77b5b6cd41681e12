import {
  bytes,
  rest,
  struct,
  u16,
  u32,
  encode,
  decode,
  mapped,
  type Value,
} from '../codec/index.ts';

export const WAVE_FORMAT_MP3 = 0x55;

/** The body of a WAV file's `fmt ` chunk. */
export const waveHeader = struct({
  format: u16,
  channels: u16,
  sampleRateHz: u32,
  bytesPerS: u32,
  blockAlign: u16,
  bitsPerSample: u16,
  extra: rest,
});

export const wave = mapped(
  struct({ id: u32 })
    .countOf('header', u32)
    .countOf('data', u32)
    .counted('header', bytes)
    .counted('data', bytes),
  (stored) => ({ ...stored, header: decode(waveHeader, stored.header) }),
  (value) => ({ ...value, header: encode(waveHeader, value.header) }),
);
export type Wave = Value<typeof wave>;
