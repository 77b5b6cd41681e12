import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const SIZE = 256;

/**
 * A tiling picture that clouds, water and ground all sample: soft billows in red, the slope of
 * ripples in green and blue, and broad patches in alpha.
 */
export function noisePicture(): { width: number; height: number; rgba: Uint8Array } {
  const random = xoroshiro128plus(1999);
  const field = (periods: readonly number[]) => fractal(periods, () => uniformFloat32(random));
  const billows = field([5, 11, 23, 47, 97]);
  const ripples = field([13, 29]);
  const patches = field([6, 14, 31]);
  const at = (values: Float32Array, x: number, y: number) =>
    values[(y % SIZE) * SIZE + (x % SIZE)] ?? 0;

  const texels = new Uint8ClampedArray(SIZE * SIZE * 4);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const start = (y * SIZE + x) * 4;
      const ripple = at(ripples, x, y);
      texels[start] = at(billows, x, y) * 255;
      texels[start + 1] = 128 + (at(ripples, x + 1, y) - ripple) * 1500;
      texels[start + 2] = 128 + (at(ripples, x, y + 1) - ripple) * 1500;
      texels[start + 3] = at(patches, x, y) * 255;
    }
  }
  return { width: SIZE, height: SIZE, rgba: new Uint8Array(texels.buffer) };
}

/** Value noise from 0 to 1, each octave half as strong as the one before. */
function fractal(periods: readonly number[], random: () => number): Float32Array {
  const values = new Float32Array(SIZE * SIZE);
  const total = 2 - 2 ** (1 - periods.length);
  const ease = (t: number) => t * t * (3 - 2 * t);
  periods.forEach((period, octave) => {
    const lattice = Float32Array.from({ length: period * period }, random);
    const knot = (x: number, y: number) => lattice[(y % period) * period + (x % period)] ?? 0;
    for (let index = 0; index < values.length; index++) {
      const u = ((index % SIZE) * period) / SIZE;
      const v = (Math.floor(index / SIZE) * period) / SIZE;
      const x = Math.floor(u);
      const y = Math.floor(v);
      const across = ease(u - x);
      const near = knot(x, y) + (knot(x + 1, y) - knot(x, y)) * across;
      const far = knot(x, y + 1) + (knot(x + 1, y + 1) - knot(x, y + 1)) * across;
      values[index] =
        (values[index] ?? 0) + (near + (far - near) * ease(v - y)) / (2 ** octave * total);
    }
  });
  return values;
}
