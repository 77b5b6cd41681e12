// A crowded town, drawn in software. See docs/performance.md.

import { measureRendering } from './render/harness.ts';

export const measure = () => measureRendering('software');
