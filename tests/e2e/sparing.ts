// Drawing in software takes every core. A spared page runs all of its own code, at ten frames a
// second, but the driver is given nothing to paint until a screenshot is wanted.

/** It runs in the page, before the page's own scripts. */
export function spareTheDriver() {
  const FRAME_MS = 100;
  const gl = WebGL2RenderingContext.prototype;
  const painters = Object.getOwnPropertyNames(gl).filter((name) =>
    /^(draw(Arrays|Elements|RangeElements)|blitFramebuffer|clear$)/.test(name),
  );
  for (const name of painters) {
    const paint = gl[name];
    gl[name] = function (...args) {
      if (window.painting) paint.apply(this, args);
    };
  }

  // The tunnel is painted by a worker, which this script does not reach.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message?.kind === 'run' ? { kind: 'rest' } : message, ...rest);
  };

  const waiting = new Map();
  const whenDriverIsReady = window.requestAnimationFrame.bind(window);
  let lastId = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  const frame = () => {
    // Frames that were painted faster than the driver takes them would pile up there.
    setTimeout(() => (window.painting ? whenDriverIsReady(frame) : frame()), FRAME_MS);
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(performance.now());
  };
  frame();
}
