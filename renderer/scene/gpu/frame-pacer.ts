/** Keeps frames from queueing up behind a renderer that draws them slower than they are asked for. */
export class FramePacer {
  readonly #gl: WebGL2RenderingContext;
  readonly #limit: number;
  #fences: WebGLSync[] = [];

  constructor(gl: WebGL2RenderingContext, framesInFlight: number) {
    this.#gl = gl;
    this.#limit = framesInFlight;
  }

  hasRoom(): boolean {
    const gl = this.#gl;
    if (gl.isContextLost()) {
      this.#fences = [];
      return false;
    }
    this.#fences = this.#fences.filter((fence) => {
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
      gl.deleteSync(fence);
      return false;
    });
    return this.#fences.length < this.#limit;
  }

  submitted(): void {
    const fence = this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.#fences.push(fence);
    this.#gl.flush();
  }
}
