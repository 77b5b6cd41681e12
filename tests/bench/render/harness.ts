// Builds the benchmark's page, drives it in Chromium, and works the figures out.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import type { Page } from 'playwright-core';
import { ROOT, say, SetupError } from '../../../scripts/setup/processes.js';
import { BROWSER_SWITCHES } from '../../e2e/view.ts';
import { openTestPage } from '../../support/test-page.ts';
import type { Run } from './page.ts';

const FRAMES_PER_TURN = 300;
/** The baseline draws only every fifth frame of the same turn. An odd number keeps ticks as frequent. */
const BASELINE_STRIDE = 5;
const WARM_UP = { frames: 100, baselineFrames: 50 };
const CREATURES = { first: 200, then: 5000 };
const HEADINGS_DEG = [20, 140, 260];
/** Two pixels match if no channel differs by more than this. */
const TOLERANCE = 24;
const LEAST_MATCH = 0.97;
const MB = 2 ** 20;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

function matchingShare(a: Buffer, b: Buffer): number {
  let matching = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ([0, 1, 2].every((channel) => Math.abs(a[at + channel] - b[at + channel]) <= TOLERANCE))
      matching++;
  }
  return matching / (a.length / 4);
}

function save(name: string, pixels: Buffer, [width, height]: number[]): void {
  const rows = Array.from({ length: height }, (_, row) =>
    pixels.subarray(row * width * 4, (row + 1) * width * 4),
  );
  mkdirSync(join(ROOT, 'test-output'), { recursive: true });
  writeFileSync(
    join(ROOT, 'test-output', `${name}.png`),
    encode({ width, height, data: Buffer.concat(rows.reverse()) }),
  );
}

async function drive(page: Page, way: 'ours' | 'baseline', driver: string) {
  const run = await page.evaluateHandle<Run, string[]>(
    (args) => window['openRun'](...args),
    [way, driver],
  );
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const threadMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  };
  const turn = (frames: number, stride: number) =>
    run.evaluate((own, [frames, stride]) => own.turn(frames, stride), [frames, stride]);
  const { size, census, gpuName } = await run.evaluate(({ size, census, gpuName }) => ({
    size,
    census,
    gpuName,
  }));

  say(`Drawing the town ${way === 'ours' ? 'our way' : 'a mesh to a part'}, on ${gpuName}.`);
  const stride = way === 'ours' ? 1 : BASELINE_STRIDE;
  await turn(way === 'ours' ? WARM_UP.frames : WARM_UP.baselineFrames * 2, stride);
  const [startMs, startThreadMs] = [performance.now(), await threadMs()];
  const samples = await turn(FRAMES_PER_TURN, stride);
  const cpuMs = ((await threadMs()) - startThreadMs) / samples.length;
  const wallMs = (performance.now() - startMs) / samples.length;
  const encoded = await run.evaluate((own, headings) => own.pictures(headings), HEADINGS_DEG);
  const pictures = encoded.map((text) => Buffer.from(text, 'base64'));
  save(`render-${way}`, pictures[0], size);

  /** After some creatures have come and gone. */
  const memory = async (firstGuid: number, count: number) => {
    await run.evaluate((own, [first, count]) => own.comeAndGo(first, count), [firstGuid, count]);
    for (let times = 0; times < 2; times++) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const { textureBytes } = await run.evaluate((own) => own.stats());
    return { heapMb: usedSize / MB, buffersMb: backingStorageSize / MB, gpuMb: textureBytes / MB };
  };
  const times = samples.map(({ ms }) => ms);
  const drawCalls = Math.max(...samples.map((sample) => sample.drawCalls));
  return {
    census,
    times,
    drawCalls,
    cpuMs,
    wallMs,
    pictures,
    memory,
    close: () => run.evaluate((own) => own.close()),
  };
}

async function compare(page: Page, driver: 'software' | 'gpu') {
  const ours = await drive(page, 'ours', driver);
  say(`Letting ${CREATURES.then} dyed creatures come and go.`);
  const before = await ours.memory(1000, CREATURES.first);
  const after = await ours.memory(2000, CREATURES.then);
  await ours.close();
  const baseline = await drive(page, 'baseline', driver);
  const match = Math.min(
    ...ours.pictures.map((picture, index) => matchingShare(picture, baseline.pictures[index])),
  );
  const mismatch = matchingShare(ours.pictures[0], baseline.pictures[1]);
  if (match < LEAST_MATCH || mismatch > LEAST_MATCH - 0.1) {
    throw new SetupError(
      `The pictures match in ${(match * 100).toFixed(1)}% of their pixels, and different views in ${(mismatch * 100).toFixed(1)}%: see test-output/render-*.png.`,
    );
  }
  return {
    speedup: mean(baseline.times) / mean(ours.times),
    drawCalls: ours.drawCalls,
    frameMs: mean(ours.times),
    medianFrameMs: percentile(ours.times, 0.5),
    p99FrameMs: percentile(ours.times, 0.99),
    baselineFrameMs: mean(baseline.times),
    baselineDrawCalls: baseline.drawCalls,
    threadSpeedup: baseline.cpuMs / ours.cpuMs,
    threadMs: ours.cpuMs,
    matchingPixelsPercent: match * 100,
    heapBeforeMb: before.heapMb + before.buffersMb,
    heapAfterMb: after.heapMb + after.buffersMb,
    heapGrowthMb: after.heapMb + after.buffersMb - before.heapMb - before.buffersMb,
    texturesBeforeMb: before.gpuMb,
    texturesAfterMb: after.gpuMb,
    // In software these would say nothing about anyone's computer.
    ...(driver === 'gpu' && {
      finishedFrameMs: ours.wallMs,
      baselineFinishedFrameMs: baseline.wallMs,
    }),
    ...ours.census,
  };
}

export async function measureRendering(driver: 'software' | 'gpu') {
  const args = BROWSER_SWITCHES.filter((flag) => !/swiftshader|disable-gpu/.test(flag));
  const options = driver === 'gpu' ? { headless: false, args } : {};
  const { page, complaints, close } = await openTestPage(import.meta.dirname, options);
  try {
    const figures = await compare(page, driver);
    if (complaints.length > 0) throw new SetupError(`The page complained: ${complaints[0]}`);
    return figures;
  } finally {
    await close();
  }
}
