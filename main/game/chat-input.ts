// What a line typed into the chat box, or read from a script, asks for.

import { MAX_CHAT_LENGTH } from '../../shared/ipc/limits.ts';
import type { ClientMessage } from '../protocol/index.ts';

/** A day. */
const MAX_SECONDS = 86_400;

export type Errand =
  | { readonly kind: 'run' | 'wait'; readonly seconds: number }
  | { readonly kind: 'face'; readonly headingDeg: number }
  | { readonly kind: 'jump' };

export type ChatInput =
  | { readonly kind: 'send' | 'recall'; readonly message: ClientMessage }
  | { readonly kind: 'errand'; readonly errand: Errand }
  | { readonly kind: 'why' | 'use' | 'take' | 'wield' | 'drop'; readonly name: string }
  | { readonly kind: 'probe'; readonly words: string }
  | { readonly kind: 'loc' | 'stats' | 'help' | 'bugreport' | 'nothing' }
  | { readonly kind: 'mistake'; readonly message: string };

export const HELP = [
  '/say TEXT, /tell NAME, TEXT and /emote TEXT speak; /loc says where you are.',
  '/lifestone recalls you home, and /die kills you.',
  '/take NAME, /wield NAME and /drop NAME handle things.',
  '/run SECONDS, /face DEGREES, /jump, /use NAME and /wait SECONDS are for scripts.',
  '/why NAME says why something is drawn or not; /stats counts the traffic.',
  '/probe switches the probes, and /bugreport saves a report for us.',
  'Any other command goes to the server.',
].join('\n');

const mistake = (message: string): ChatInput => ({ kind: 'mistake', message });
const send = (message: ClientMessage): ChatInput => ({ kind: 'send', message });
const talk = (text: string) => send({ name: 'Talk', fields: { text } });

function numberIn(text: string): number {
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}

function timed(kind: 'run' | 'wait', text: string): ChatInput {
  const seconds = numberIn(text);
  return seconds >= 0 && seconds <= MAX_SECONDS
    ? { kind: 'errand', errand: { kind, seconds } }
    : mistake(`/${kind} takes a number of seconds from 0 to ${MAX_SECONDS}, such as /${kind} 2.5.`);
}

function face(text: string): ChatInput {
  const headingDeg = numberIn(text) % 360;
  return Number.isFinite(headingDeg)
    ? { kind: 'errand', errand: { kind: 'face', headingDeg } }
    : mistake('/face takes degrees clockwise from north, such as /face 90.');
}

function tell(rest: string): ChatInput {
  const [, targetName, text] = /^([^,]+),\s*(.+)$/s.exec(rest) ?? [];
  return targetName && text
    ? send({ name: 'Tell', fields: { targetName: targetName.trim(), text } })
    : mistake('/tell needs a comma after the name, as in /tell Ann, hello.');
}

function emote(text: string): ChatInput {
  return text ? send({ name: 'Emote', fields: { text } }) : { kind: 'nothing' };
}

export function parseChatInput(typed: string): ChatInput {
  const line = typed.trim();
  if (line.length > MAX_CHAT_LENGTH) {
    return mistake(`A line can hold ${MAX_CHAT_LENGTH} characters, and this has ${line.length}.`);
  }
  if (line === '') return { kind: 'nothing' };
  if (/^[:;]/.test(line)) return emote(line.slice(1).trim());
  const [, verb, rest = ''] = /^[/@](\S+)\s*(.*)$/s.exec(line) ?? [];
  const known = verb?.toLowerCase();
  switch (known) {
    case undefined:
      return talk(line);
    case 'say':
    case 's':
      return rest ? talk(rest) : { kind: 'nothing' };
    case 'tell':
    case 't':
    case 'w':
    case 'send':
    case 'whisper':
      return tell(rest);
    case 'emote':
    case 'e':
    case 'em':
    case 'me':
      return emote(rest);
    case 'run':
    case 'wait':
      return timed(known, rest);
    case 'face':
      return face(rest);
    case 'jump':
      return { kind: 'errand', errand: { kind: 'jump' } };
    case 'why':
    case 'use':
    case 'take':
    case 'wield':
    case 'drop':
      return rest ? { kind: known, name: rest } : mistake(`/${known} takes a name or a guid.`);
    case 'lifestone':
    case 'ls':
      return { kind: 'recall', message: { name: 'TeleToLifestone', fields: {} } };
    case 'die':
      return { kind: 'recall', message: { name: 'Suicide', fields: {} } };
    case 'probe':
      return { kind: 'probe', words: rest };
    case 'bugreport':
    case 'loc':
    case 'stats':
    case 'help':
      return { kind: known };
    default:
      return talk(`@${line.slice(1)}`);
  }
}
