import { setImmediate } from 'node:timers/promises';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { expect, onTestFinished, vi } from 'vitest';
import { QUALITIES } from '../../../renderer/scene/quality.ts';
import { Stage } from '../../../renderer/scene/stage.ts';
import { assetKey } from '../../../shared/assets/index.ts';
import { readDraws } from './read-draws.ts';
import { receipts } from './receipts.ts';

/** NullEngine has no context, texture arrays or depth textures, so these stand in for them. */
function nullEngine() {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const engine = new NullEngine();
  const plain = () => engine.createRawTexture(null, 1, 1, 5, false, false, 1);
  return Object.assign(engine, {
    _gl: new Proxy({}, { get: () => () => undefined }),
    _createHardwareTexture: () => null,
    createRawTexture2DArray: plain,
    createDepthStencilTexture: plain,
    updateTextureData: () => {},
  });
}

/** A stage that draws nothing, and that fails its test if it logs an error. */
export async function stageOn(source, clockMs = () => 0) {
  const engine = nullEngine();
  const asked: string[] = [];
  const errors = vi.spyOn(console, 'error');
  const load = async (request, signal) => {
    asked.push(assetKey(request));
    await setImmediate();
    return source(request, signal);
  };
  const stage = new Stage(engine, { load }, QUALITIES.low, { clockMs });
  const [scene] = engine.scenes;
  let nowMs = 0;
  const frame = async (elapsedMs = 1000) => {
    stage.update((nowMs += elapsedMs));
    await setImmediate();
  };
  const settle = async () => {
    do {
      await frame();
      stage.update((nowMs += 1000));
    } while (stage.stats().pendingLoads > 0);
    stage.draw();
  };
  const counts = () => {
    const { meshes, textures, dyes, assetsKept } = stage.stats();
    return { meshes, textures, dyes, assetsKept, geometries: scene.geometries.length };
  };
  onTestFinished(() => {
    stage.dispose();
    engine.dispose();
    const logged = errors.mock.calls.flat();
    errors.mockRestore();
    expect(logged).toEqual([]);
  });
  await settle();
  const visible = () => scene.meshes.filter((mesh) => mesh.isVisible) as Mesh[];
  return {
    ...receipts(),
    stage,
    asked,
    frame,
    settle,
    counts,
    visible,
    empty: counts(),
    send: (...batch) => stage.apply({ timeMs: nowMs, receipts: batch }, nowMs),
    sendCues: (cues, ...batch) => stage.apply({ timeMs: nowMs, receipts: batch, cues }, nowMs),
    seen: (guid) => stage.stats().entities.find((entity) => entity.guid === guid),
    draws: () => readDraws(stage.workshop),
  };
}
