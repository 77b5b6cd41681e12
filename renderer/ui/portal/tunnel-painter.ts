// Paints the tunnel on a canvas. It needs no page.

import { FramePacer } from '../../scene/gpu/frame-pacer.ts';
import { noisePicture } from '../../scene/gpu/noise.ts';
import { isSoftware } from '../../scene/quality.ts';
import { TUNNEL_FRAGMENT, TUNNEL_LOOP, TUNNEL_VERTEX } from './tunnel-shader.ts';

/** It is soft enough to be scaled up, and the world is loading on the same processor. */
const MAX_PIXELS = { software: 512 * 288, hardware: 1600 * 900 };
const SPEED = { calm: 0.06, full: 1.7 };
/** After a stall the picture carries on from where it was. */
const LONGEST_STEP_MS = 100;

export interface TunnelLook {
  /** Of the canvas on the screen. */
  readonly widthPx: number;
  readonly heightPx: number;
  /** A slow drift, with no bends, spin, pulses or sparks. */
  readonly calm: boolean;
}

function link(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, TUNNEL_VERTEX],
    [gl.FRAGMENT_SHADER, TUNNEL_FRAGMENT],
  ] as const) {
    const shader = gl.createShader(type);
    if (!shader) continue;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function uploadNoise(gl: WebGL2RenderingContext): void {
  const { width, height, rgba } = noisePicture();
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
}

export class TunnelPainter {
  readonly #gl: WebGL2RenderingContext;
  readonly #pacer: FramePacer;
  readonly #maxPixels: number;
  readonly #uniforms: Record<
    'extent' | 'travel' | 'roll' | 'bend' | 'vigour',
    WebGLUniformLocation | null
  >;
  #travel = 0;
  #lastMs = 0;

  constructor(gl: WebGL2RenderingContext) {
    const program = link(gl);
    gl.useProgram(program);
    uploadNoise(gl);
    const info = gl.getExtension('WEBGL_debug_renderer_info');
    const driver = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    const find = (name: string) => gl.getUniformLocation(program, name);
    this.#gl = gl;
    this.#pacer = new FramePacer(gl, 2);
    this.#maxPixels = isSoftware(driver) ? MAX_PIXELS.software : MAX_PIXELS.hardware;
    this.#uniforms = {
      extent: find('extent'),
      travel: find('travel'),
      roll: find('roll'),
      bend: find('bend'),
      vigour: find('vigour'),
    };
  }

  paint({ widthPx, heightPx, calm }: TunnelLook, nowMs: number): void {
    if (!this.#pacer.hasRoom()) return;
    const gl = this.#gl;
    const elapsedS = Math.min(LONGEST_STEP_MS, nowMs - this.#lastMs) / 1000;
    this.#lastMs = nowMs;
    this.#travel = (this.#travel + elapsedS * (calm ? SPEED.calm : SPEED.full)) % TUNNEL_LOOP;
    this.#fit(widthPx, heightPx);

    const vigour = calm ? 0 : 1;
    const wave = (cycles: number) =>
      vigour * Math.sin((this.#travel / TUNNEL_LOOP) * cycles * 2 * Math.PI);
    const sidePx = Math.sqrt(widthPx * heightPx) * 0.75;
    const { extent, travel, roll, bend } = this.#uniforms;
    gl.uniform2f(extent, widthPx / sidePx, heightPx / sidePx);
    gl.uniform1f(travel, this.#travel);
    gl.uniform1f(roll, (vigour * this.#travel * 2) / TUNNEL_LOOP + wave(7) * 0.03);
    gl.uniform2f(bend, wave(11) * 0.26 + wave(19) * 0.08, wave(14) * 0.16);
    gl.uniform1f(this.#uniforms.vigour, vigour);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    this.#pacer.submitted();
  }

  #fit(widthPx: number, heightPx: number): void {
    const { canvas } = this.#gl;
    const density = Math.min(1, Math.sqrt(this.#maxPixels / (widthPx * heightPx)));
    const [width, height] = [Math.ceil(widthPx * density), Math.ceil(heightPx * density)];
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    this.#gl.viewport(0, 0, width, height);
  }
}
