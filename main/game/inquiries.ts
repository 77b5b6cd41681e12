// The commands that ask about the client itself. They change nothing in the world.

import { WINDOW_VERBS } from '../../shared/ipc/chat.ts';
import { whereaboutsOf } from '../world/entity.ts';
import type { World } from '../world/world.ts';
import type { Context, Verb } from './faculty.ts';
import type { Report } from './outlets.ts';
import { explanationsOf } from './why.ts';

/** The answer to /why. */
export function explain(wanted: string, world: World): Report[] {
  const explanations = explanationsOf(wanted, world);
  if (explanations.length > 0) return explanations.map((why) => ({ event: 'why', ...why }));
  const text = world.intake.early.has(Number(wanted))
    ? `The server has sent messages about ${wanted}, but no create.`
    : `The server has told us of nothing called ${wanted}.`;
  return [{ event: 'chat', line: { channel: 'system', text } }];
}

export function inquiryVerbs(context: Context): Verb[] {
  const { world } = context;
  return [
    {
      names: ['loc'],
      does: 'Says exactly where you are.',
      run() {
        const position = world.player && whereaboutsOf(world.player);
        if (position) context.report({ event: 'location', position });
      },
    },
    ...Object.entries(WINDOW_VERBS).map(([name, does]): Verb => ({
      names: [name],
      does,
      run: () => context.say({ channel: 'system', text: `/${name} is only for the window.` }),
    })),
    {
      names: ['log'],
      does: 'Starts or stops saving the chat to a file.',
      run: () => context.report({ event: 'log' }),
    },
    {
      names: ['version'],
      does: 'Says which acdream this is.',
      run: () => context.report({ event: 'version' }),
    },
    {
      names: ['stats'],
      does: 'Counts the traffic.',
      run: () => context.report({ event: 'stats', stats: context.stats() }),
    },
    {
      names: ['why'],
      takes: 'NAME',
      does: 'Says why something is drawn or not.',
      run(name): void {
        if (name === '') return context.complain('/why takes a name or a guid.');
        for (const report of explain(name, world)) context.report(report);
      },
    },
    {
      names: ['probe'],
      takes: '[PROBES]',
      does: 'Lists the probes, or switches them.',
      run: (words) => context.report({ event: 'probe', words }),
    },
    {
      names: ['bugreport'],
      does: 'Saves a report for us.',
      run: () => context.report({ event: 'bug-report' }),
    },
  ];
}
