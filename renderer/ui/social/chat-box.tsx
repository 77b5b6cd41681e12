import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '../../../shared/ipc/limits.ts';
import { useAction, usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import './chat.css';

/** Someone who has scrolled back further than this is reading, and is left where they are. */
const FOLLOW_WITHIN_PX = 24;

export function ChatBox() {
  const { link } = usePage();
  const input = useRef<HTMLInputElement>(null);
  useAction('chat', () => input.current?.focus());
  const lines = link.chat.value;
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);

  const onScroll = () => {
    if (!log.current) return;
    const { scrollHeight, scrollTop, clientHeight } = log.current;
    following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN_PX;
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const box = input.current;
    if (!box || event.isComposing || !['Enter', 'Escape', 'Tab'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') {
      if (box.value.trim()) link.send({ name: 'chat', text: box.value });
      box.value = '';
      following.current = true;
    }
    box.blur();
  };

  return (
    <Panel
      id="chat"
      title="Chat box"
      home={{ x: 0, y: 1, width: 28, height: 13 }}
      least={{ width: 14, height: 6 }}
    >
      <div ref={log} role="log" onScroll={onScroll}>
        {lines.map(({ number, channel, text }) => (
          <p key={number} class={channel}>
            {text}
          </p>
        ))}
      </div>
      <input
        ref={input}
        aria-label="Chat"
        placeholder="Press Enter to chat, or try /help"
        autocomplete="off"
        maxLength={MAX_CHAT_LENGTH}
        onKeyDown={onKeyDown}
      />
    </Panel>
  );
}
