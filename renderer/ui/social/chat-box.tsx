import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Panel } from '../kit/panel.tsx';
import { Tabs, useSavedTab } from '../kit/tabs.tsx';
import { ChatInput } from './chat-input.tsx';
import { ChatLog, type LogHandle } from './chat-log.tsx';
import { TABS, unreadIn, type Tab } from './chat-tabs.ts';
import { useComposer } from './composer.ts';
import './chat.css';

function useUnread(tab: Tab): readonly Tab[] {
  const lines = usePage().link.chat.value;
  const unread = useSignal<readonly Tab[]>([]);
  const seen = useRef(-1);
  useLayoutEffect(() => {
    const fresh = lines.filter(({ number }) => number > seen.current);
    seen.current = fresh.at(-1)?.number ?? seen.current;
    const marked = [...unread.value, ...fresh.map(({ channel }) => unreadIn(tab, channel))];
    const next = TABS.filter((each) => tab !== 'All' && each !== tab && marked.includes(each));
    if (next.join() !== unread.value.join()) unread.value = next;
  }, [lines, tab]);
  return unread.value;
}

function Confirmation() {
  const composer = useComposer();
  const pending = composer.pending.value;
  useLayoutEffect(() => () => composer.answer(false), [composer]);
  if (!pending) return null;
  return (
    <Dialog title={pending.title} onClose={() => composer.answer(false)}>
      <p>{pending.text}</p>
      <div class="actions">
        <button onClick={() => composer.answer(false)}>Cancel</button>
        <button class="primary" onClick={() => composer.answer(true)}>
          {pending.yes}
        </button>
      </div>
    </Dialog>
  );
}

export function ChatBox() {
  const tabs = useSavedTab('chat', TABS);
  const log = useRef<LogHandle>(null);
  return (
    <>
      <Panel
        id="chat"
        title="Chat box"
        home={{ x: 0, y: 1, width: 28, height: 14.5 }}
        least={{ width: 16, height: 8 }}
      >
        <Tabs {...tabs} marked={useUnread(tabs.tab)} />
        <ChatLog key={tabs.tab} tab={tabs.tab} handle={log} />
        <ChatInput onSent={() => log.current?.follow()} />
      </Panel>
      <Confirmation />
    </>
  );
}
