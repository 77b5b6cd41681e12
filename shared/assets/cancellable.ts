import { CANCELLED, type AssetOutcome, type Cancellation } from './assets.ts';

/** Runs one load for one caller. `begin` starts it, and returns the way to call it off. */
export function cancellable(
  signal: Cancellation | undefined,
  begin: (finish: (outcome: AssetOutcome) => void) => () => void,
): Promise<AssetOutcome> {
  if (signal?.aborted) return Promise.resolve(CANCELLED);
  return new Promise((resolve) => {
    const finish = (outcome: AssetOutcome) => {
      signal?.removeEventListener('abort', cancel);
      resolve(outcome);
    };
    const cancel = () => {
      callOff();
      finish(CANCELLED);
    };
    signal?.addEventListener('abort', cancel);
    const callOff = begin(finish);
  });
}
