// The channels of a server's staff. ACE ignores anyone else who lists, joins or leaves one.

import { sameName } from '../../../shared/same-name.ts';
import { STAFF_CHANNEL } from '../../protocol/index.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';

/** Help has no verb, since that name is taken. */
const SPOKEN = [
  [['abuse'], 'Abuse'],
  [['admin', 'ad'], 'Admin'],
  [['audit', 'au'], 'Audit'],
  [['av1', 'av'], 'Av1'],
  [['av2'], 'Av2'],
  [['av3'], 'Av3'],
  [['sent'], 'Sentinel'],
] as const;

const HANDLED = [
  ['clist', 'ListChannels', 'Lists who listens to a channel.'],
  ['on', 'AddChannel', 'Listens to a channel for staff.'],
  ['off', 'RemoveChannel', 'Stops listening to a channel for staff.'],
] as const;

export function staffChannels(context: Context): Faculty {
  const verbs: Verb[] = [
    {
      names: ['index'],
      does: 'Lists the channels for staff that are open to you.',
      run: () => context.ask({ name: 'IndexChannels', fields: {} }),
    },
    ...HANDLED.map(([verb, name, does]): Verb => ({
      names: [verb],
      takes: 'CHANNEL',
      does,
      run(wanted) {
        const [, channel] =
          Object.entries(STAFF_CHANNEL).find(([each]) => sameName(each, wanted)) ?? [];
        if (channel) context.ask({ name, fields: { channel } });
        else context.complain(`/${verb} takes one of: ${Object.keys(STAFF_CHANNEL).join(', ')}.`);
      },
    })),
    ...SPOKEN.map(([names, title]): Verb => ({
      names,
      takes: 'TEXT',
      does: `Speaks on the ${title} channel.`,
      run(text) {
        if (text)
          context.ask({ name: 'ChatChannel', fields: { channel: STAFF_CHANNEL[title], text } });
      },
    })),
  ];
  return { verbs };
}
