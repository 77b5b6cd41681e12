const LONGEST_STEP_S = 0.2;

/** Returns the way to stop. */
export function everyFrame(step: (elapsedS: number) => void): () => void {
  const after = (beforeMs: number) => (nowMs: number) => {
    frame = requestAnimationFrame(after(nowMs));
    step(Math.min(LONGEST_STEP_S, (nowMs - beforeMs) / 1000));
  };
  let frame = requestAnimationFrame(after(performance.now()));
  return () => cancelAnimationFrame(frame);
}
