// The same town in a window, on this computer's own graphics, at the high preset.

import { measureRendering } from './render/harness.ts';

export const measure = () => measureRendering('gpu');
