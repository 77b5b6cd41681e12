// The debug panel's rows, as text.

import type { Diagnostics } from '../../../shared/ipc/diagnostics.ts';
import type { SceneStats } from '../../scene/world-scene.ts';
import type { FrameGraph } from './frame-graph.ts';

declare global {
  interface Performance {
    /** Only Chromium has it. */
    readonly memory?: { readonly usedJSHeapSize: number };
  }
}

export type Figures = readonly (readonly [label: string, text: string])[];

const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
const count = (value: number) => value.toLocaleString('en');

export function pictureFigures(stats: SceneStats, graph: FrameGraph): Figures {
  const recent = graph.recent();
  const heapBytes = performance.memory?.usedJSHeapSize;
  return [
    ['Frames', recent ? `${(1000 / recent.gapMs).toFixed(0)}/s` : '–'],
    ['Longest', recent ? ms(recent.longestMs) : '–'],
    ['Script', recent ? ms(recent.scriptMs) : '–'],
    ['Draw calls', count(stats.drawCalls)],
    ['Land shown', count(stats.landblocksShown)],
    ['Figures', count(stats.entities.length)],
    ['Meshes', count(stats.meshes)],
    ['Textures', count(stats.textures)],
    ['Loading', count(stats.pendingLoads)],
    ['Page heap', heapBytes === undefined ? '–' : megabytes(heapBytes)],
  ];
}

export function worldFigures(main: Diagnostics): Figures {
  const lookups = main.cacheHits + main.cacheMisses;
  return [
    ['Tick', ms(main.tickMs)],
    ['Longest tick', ms(main.longestTickMs)],
    ['Landblocks', count(main.landblocks)],
    ['Entities', count(main.entities)],
    ['Parked', count(main.parked)],
    ['Pending', count(main.pending)],
    ['Heap', megabytes(main.heapBytes)],
    ['Resident', megabytes(main.residentBytes)],
    ['Cache hits', lookups > 0 ? `${Math.round((main.cacheHits / lookups) * 100)}%` : '–'],
    ['Recorded', megabytes(main.recordedBytes)],
  ];
}

export function networkFigures(main: Diagnostics): Figures {
  return [
    ['Round trip', main.roundTripMs === null ? '–' : ms(main.roundTripMs)],
    ['Received', count(main.datagramsReceived)],
    ['Dropped', count(main.droppedDatagrams)],
    ['Resent', count(main.resends)],
    ['Asked again', count(main.resendRequests)],
  ];
}
