// Where a line is written: whom it is for, the lines before it, and the commands that it could be.

import { useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GROUP_NAMES, type Channel, type Group } from '../../../shared/ipc/chat.ts';
import { MAX_CHAT_LENGTH } from '../../../shared/ipc/limits.ts';
import { passwordsIn } from '../../../shared/typed-passwords.ts';
import type { MainLink } from '../../link/main-link.ts';
import { useAction, usePage } from '../kit/context.ts';
import { addressed, complete, suggestionsFor } from './completion.ts';
import { useComposer } from './composer.ts';

const MAX_REMEMBERED = 100;
const MAX_SUGGESTIONS = 6;

interface Audience {
  readonly label: string;
  readonly channel: Channel;
  /** What goes before plain words. */
  readonly prefix: string;
}

const NEARBY: Audience = { label: 'Say', channel: 'speech', prefix: '' };

function audiencesOf({ views }: MainLink): Audience[] {
  const [fellowship, allegiance] = [views.fellowship.value, views.allegiance.value];
  const groups: [Group, verb: string, open: unknown][] = [
    ['fellowship', 'f', fellowship],
    ['allegiance', 'a', allegiance],
    ['patron', 'p', allegiance?.patron],
    ['vassals', 'v', allegiance?.vassals.length],
    ['co-vassals', 'c', allegiance?.patron],
    ['monarch', 'm', allegiance?.patron],
    ['general', 'general', true],
    ['trade', 'trade', true],
    ['lfg', 'lfg', true],
    ['roleplay', 'roleplay', true],
    ['society', 'society', true],
    ['olthoi', 'olthoi', true],
  ];
  return [
    NEARBY,
    { label: 'Reply', channel: 'tell', prefix: '/r ' },
    { label: 'Selected', channel: 'tell', prefix: '/ts ' },
    ...groups
      .filter(([, , open]) => open)
      .map(([channel, verb]) => ({ label: GROUP_NAMES[channel], channel, prefix: `/${verb} ` })),
  ];
}

/** The latest speakers first. */
function namesKnownTo({ chat, views }: MainLink): string[] {
  return [
    ...chat.value.flatMap(({ speaker }) => speaker ?? []).reverse(),
    ...(views.fellowship.value?.fellows ?? []),
    ...views.friends.value,
  ].map(({ name }) => name);
}

export function ChatInput({ onSent }: { onSent: () => void }) {
  const { link } = usePage();
  const composer = useComposer();
  const input = useRef<HTMLInputElement>(null);
  const typed = useSignal('');
  const focused = useSignal(false);
  const chosen = useSignal(NEARBY.label);
  /** `back` counts up from the line being written, which waits in `draft`. */
  const past = useRef({ lines: [] as string[], back: 0, draft: '' }).current;
  const audiences = useComputed(() => audiencesOf(link)).value;
  const audience = audiences.find(({ label }) => label === chosen.value) ?? NEARBY;
  const usages = link.views.usages.value;

  const write = (text: string) => {
    typed.value = text;
    if (input.current && input.current.value !== text) input.current.value = text;
  };
  const opening = composer.opening.value;
  useAction('chat', () => input.current?.focus());
  useLayoutEffect(() => {
    if (!opening) return;
    composer.opening.value = undefined;
    write(opening.text);
    input.current?.focus();
  }, [opening]);

  const send = (line: string) => {
    write('');
    past.back = 0;
    past.draft = '';
    if (!line) return;
    const kept = line.slice(0, line.length - (passwordsIn(line)?.length ?? 0));
    past.lines = [kept, ...past.lines.filter((each) => each !== kept)].slice(0, MAX_REMEMBERED);
    composer.submit(/^[/@:;]/.test(line) ? line : audience.prefix + line);
    onSent();
  };
  const recall = (step: number) => {
    if (past.back === 0) past.draft = typed.value;
    past.back = Math.max(0, Math.min(past.lines.length, past.back + step));
    write(past.lines[past.back - 1] ?? past.draft);
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const { key, shiftKey, currentTarget: box } = event;
    if (event.isComposing) return;
    if (key === 'ArrowUp' || key === 'ArrowDown') {
      recall(key === 'ArrowUp' ? 1 : -1);
    } else if (key === 'Tab' && !shiftKey && /^[/@]/.test(box.value)) {
      write(complete(box.value, usages, namesKnownTo(link)));
    } else if (key === 'Enter' || key === 'Escape' || (key === 'Tab' && !shiftKey)) {
      const line = key === 'Enter' ? box.value.trim() : '';
      if (!line || !link.views.options.value.stayInChat) box.blur();
      if (key === 'Enter') send(line);
    } else {
      return;
    }
    event.preventDefault();
  };

  const suggestions = focused.value ? suggestionsFor(typed.value, usages) : [];
  return (
    <div class="writing">
      {suggestions.length > 0 && (
        <ul class="suggestions" aria-label="Commands">
          {suggestions.slice(0, MAX_SUGGESTIONS).map(({ words, takes, does }) => (
            <li key={words}>
              <b>/{words}</b> {takes} <span class="dim">{does}</span>
            </li>
          ))}
        </ul>
      )}
      <select
        aria-label="Speak to"
        data-channel={audience.channel}
        value={audience.label}
        onChange={({ currentTarget }) => {
          chosen.value = currentTarget.value;
          input.current?.focus();
        }}
      >
        {audiences.map(({ label, channel }) => (
          <option key={label} data-channel={channel}>
            {label}
          </option>
        ))}
      </select>
      <input
        ref={input}
        aria-label="Chat"
        placeholder="Press Enter to chat, or try /help"
        autocomplete="off"
        maxLength={MAX_CHAT_LENGTH - audience.prefix.length}
        onInput={({ currentTarget }) =>
          write(addressed(currentTarget.value, link.views.lastTeller.value))
        }
        onFocus={() => (focused.value = true)}
        onBlur={() => (focused.value = false)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
