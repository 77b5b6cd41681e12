/**
 * Resolves when the player asks us to stop. The handlers stay, because a terminal and the npm
 * script above us each pass on the same Ctrl+C, and the second must not cut the log-off short.
 */
export function untilInterrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}
