/** The share of a gap that closes in `elapsedMs`, whatever the frame rate. */
export const easing = (elapsedMs: number, easeMs: number) => 1 - Math.exp(-elapsedMs / easeMs);
