import { struct, u32, u32Array } from '../codec/index.ts';
import { ids } from './primitives.ts';

/** Colours are 0xAARRGGBB. */
export const palette = struct({ id: u32 }).countOf('colors', u32).counted('colors', u32Array);

/** The palettes that a shade from 0 to 1 chooses among. */
export const paletteSet = struct({ id: u32, palettes: ids });
