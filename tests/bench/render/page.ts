// The benchmark's half in the browser. Time is virtual, at 60 frames and 30 ticks a second, and each
// frame waits for the last to be drawn, so that the time measured is JavaScript's alone.

import { Engine } from '@babylonjs/core/Engines/engine.js';
import { DrawCounter } from '../../../renderer/scene/gpu/draw-counter.ts';
import { QUALITIES } from '../../../renderer/scene/quality.ts';
import { Stage } from '../../../renderer/scene/stage.ts';
import { TICK_MS } from '../../../shared/ipc/receipts.ts';
import { Baseline } from './baseline.ts';
import { buildTown, SQUARE } from './town.ts';

const FRAME_MS = TICK_MS / 2;
const PICTURE_MS = 600_000;
const CREATURES_AT_ONCE = 100;

/** Software gets the high preset's reach, and so all of its JavaScript, with less work a pixel. */
const SETTINGS = {
  gpu: { quality: QUALITIES.high, size: [1280, 720] },
  software: {
    quality: {
      ...QUALITIES.high,
      antialias: false,
      anisotropy: 1,
      shadowMapSize: 1024,
      softShadows: false,
    },
    size: [640, 360],
  },
};

const town = buildTown();
const pause = () => new Promise((resolve) => setTimeout(resolve));

async function open(way: 'ours' | 'baseline', driver: keyof typeof SETTINGS) {
  const { quality, size } = SETTINGS[driver];
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size[0],
    height: size[1],
  });
  document.body.replaceChildren(canvas);
  const attributes = {
    antialias: false,
    alpha: false,
    stencil: true,
    powerPreference: 'high-performance',
  } as const;
  const gl = canvas.getContext('webgl2', attributes) as WebGL2RenderingContext;
  const draws = new DrawCounter(gl);
  const engine = new Engine(canvas, false, { ...attributes, doNotHandleContextLost: true });
  const load = async (request) => {
    const bare = way === 'baseline' && request.kind === 'landblock';
    const asset = town.asset(request);
    return { ok: true as const, asset: bare ? { ...(asset as object), objects: [] } : asset };
  };
  const stage = new Stage(engine, { load } as never, quality);
  let baseline: Baseline | undefined;
  let frame = 0;
  let tick = 0;

  const apply = (batch, nowMs: number) => {
    stage.apply(baseline ? { ...batch, receipts: [] } : batch, nowMs);
    baseline?.apply(batch);
  };
  const draw = (nowMs: number) => {
    engine.beginFrame();
    stage.update(nowMs);
    baseline?.update(stage.scenario.clock.pictureTimeMs(nowMs));
    stage.draw();
    engine.endFrame();
  };
  // Reading a pixel waits for the frame without using the CPU, as polling a fence would.
  const finish = () => {
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return pause();
  };
  const settle = async (nowMs: number) => {
    do {
      stage.update(nowMs);
      await pause();
    } while (stage.stats().pendingLoads > 0);
  };
  const pixels = (nowMs: number) => {
    const rgba = new Uint8Array(size[0] * size[1] * 4);
    draw(nowMs);
    gl.readPixels(0, 0, size[0], size[1], gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    return rgba.toBase64();
  };
  const compile = async () => {
    do {
      draw(0);
      await finish();
    } while (!stage.shadersReady);
  };

  stage.setLandblocks(town.landblocks);
  stage.setVantage({ position: SQUARE, appearance: town.people[0].appearance });
  if (way === 'ours') stage.apply({ timeMs: 0, receipts: town.people }, 0);
  await settle(0);
  await compile();
  if (way === 'baseline') baseline = new Baseline(stage, town);

  return {
    size,
    census: town.census,
    gpuName: engine.getGlInfo().renderer,
    stats: () => ({ ...stage.stats(), entities: [] }),

    /** Turns the camera once round in `frames` frames, and draws every `stride`th of them. */
    async turn(frames: number, stride: number) {
      const samples: { ms: number; drawCalls: number }[] = [];
      for (let drawn = 0; drawn < frames / stride; drawn++) {
        frame += stride;
        const nowMs = frame * FRAME_MS;
        const due = frame % 2 === 0 ? town.tick(frame / 2) : undefined;
        // Those of the frames that are skipped are not counted.
        while (++tick < frame / 2) apply(town.tick(tick), tick * TICK_MS);
        tick = Math.floor(frame / 2);
        draws.take();
        const startMs = performance.now();
        if (due) apply(due, nowMs);
        stage.camera.orbit((360 * stride) / frames, 0);
        draw(nowMs);
        samples.push({ ms: performance.now() - startMs, drawCalls: draws.take() });
        await finish();
      }
      return samples;
    },

    /** Of one moment, the same for either way of drawing. Rows run from the bottom up. */
    async pictures(headingsDeg: number[]) {
      apply(town.tick(PICTURE_MS / TICK_MS), PICTURE_MS);
      const pictures: string[] = [];
      for (const [index, headingDeg] of headingsDeg.entries()) {
        stage.camera.reset();
        stage.camera.orbit(headingDeg, 6);
        pictures.push(pixels(PICTURE_MS + (index + 1) * 5000));
        await finish();
      }
      return pictures;
    },

    /** Each is dyed as no other is. */
    async comeAndGo(firstGuid: number, count: number) {
      const nowMs = PICTURE_MS * 2;
      for (let first = firstGuid; first < firstGuid + count; first += CREATURES_AT_ONCE) {
        const guids = Array.from({ length: CREATURES_AT_ONCE }, (_, index) => first + index);
        apply({ timeMs: nowMs, receipts: guids.map(town.newcomer) }, nowMs);
        await settle(nowMs);
        draw(nowMs);
        await finish();
        apply({ timeMs: nowMs, receipts: guids.map((guid) => town.withdraw(guid)) }, nowMs);
      }
      await settle(nowMs);
    },

    close() {
      stage.dispose();
      engine.dispose();
    },
  };
}

export type Run = Awaited<ReturnType<typeof open>>;

Object.assign(window, { openRun: open });
