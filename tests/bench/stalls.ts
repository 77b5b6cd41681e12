import { setTimeout as sleep } from 'node:timers/promises';

const cpuMs = () => {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
};

/**
 * Calls `turn` about once a millisecond until it returns false, and gives how long this thread was
 * busy between one call and the next, with whatever it was doing. Time in which the system ran
 * something else is left out.
 */
export async function busySpells(turn: () => boolean): Promise<number[]> {
  const spells: number[] = [];
  for (let more = true; more;) {
    const [activeMs, usedMs] = [performance.eventLoopUtilization().active, cpuMs()];
    more = turn();
    await sleep(1);
    spells.push(Math.min(performance.eventLoopUtilization().active - activeMs, cpuMs() - usedMs));
  }
  return spells.sort((a, b) => a - b);
}
