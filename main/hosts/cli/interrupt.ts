/**
 * Resolves when the player asks us to stop. The handlers stay, because a terminal and the npm
 * script above us each pass on the same Ctrl+C, and the second must not cut the log-off short.
 */
export function untilInterrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}

/** Keeps a service up from its announcement until we are asked to stop, and always closes it. */
export async function serveUntilInterrupted(
  service: { close(): Promise<void> },
  announce: () => Promise<void>,
): Promise<void> {
  const interrupted = untilInterrupted();
  try {
    await announce();
    await interrupted;
  } finally {
    await service.close();
  }
}
