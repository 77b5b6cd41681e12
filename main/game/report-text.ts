import { hex } from '../../shared/hex.ts';
import type { ChatLine } from '../../shared/ipc/chat.ts';
import { formatPosition } from '../../shared/space/coordinates.ts';
import type { Report, Stats } from './outlets.ts';
import type { Explanation } from './why.ts';

function describeStats(stats: Stats): string {
  const roundTrip =
    stats.roundTripMs === undefined ? 'unknown' : `${stats.roundTripMs.toFixed(0)} ms`;
  return [
    `Datagrams: ${stats.datagramsSent} sent, ${stats.datagramsReceived} received,`,
    `${stats.droppedDatagrams} dropped, ${stats.resends} resent.`,
    `Messages: ${stats.unknownMessages} unknown, ${stats.malformedMessages} malformed.`,
    `Round trip: ${roundTrip}. Objects: ${stats.entities}.`,
  ].join(' ');
}

function describeExplanation(why: Explanation): string {
  const is = (holds: boolean) => (holds ? 'is' : 'is not');
  return [
    `${why.name} (${hex(why.guid)}) ${is(why.drawn)} drawn: ${why.reason}.`,
    [`It ${is(why.onRadar)} on the radar, and ${is(why.solid)} solid.`, ...why.remarks].join(' '),
    ...why.history.map((note) => `  ${note}`),
  ].join('\n');
}

export function news(text: string): Report {
  return { event: 'chat', line: { channel: 'system', text } };
}

/** A report in words, for the chat box or a terminal. Some have none. */
export function lineFor(report: Report): ChatLine | undefined {
  const system = (text: string) => ({ channel: 'system', text }) as const;
  switch (report.event) {
    case 'transit':
    case 'probe':
    case 'log':
    case 'version':
    case 'bug-report':
      return undefined;
    case 'chat':
      return report.line;
    case 'error':
      return { channel: 'problem', text: report.message };
    case 'entered-world':
      return system(`You have entered the world as ${report.name}.`);
    case 'logged-out':
      return system('You have logged out.');
    case 'location':
      return system(`Your location is: ${formatPosition(report.position)}`);
    case 'stats':
      return system(describeStats(report.stats));
    case 'why':
      return { ...system(describeExplanation(report)), explains: report.guid };
  }
}
