import { useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Panel } from '../kit/panel.tsx';
import { Tabs, useSavedTab } from '../kit/tabs.tsx';
import { useTooltip } from '../kit/tooltip.ts';
import { ChatInput } from './chat-input.tsx';
import { ChatLog, type LogHandle } from './chat-log.tsx';
import { homeOf, TABS, type Tab } from './chat-tabs.ts';
import { useComposer } from './composer.ts';
import './chat.css';

function useUnread(tab: Tab): readonly Tab[] {
  const lines = usePage().link.chat.value;
  const unread = useSignal<readonly Tab[]>([]);
  const seen = useRef(-1);
  useLayoutEffect(() => {
    const fresh = lines.filter(({ number }) => number > seen.current);
    seen.current = fresh.at(-1)?.number ?? seen.current;
    const marked = [...unread.value, ...fresh.map(({ channel }) => homeOf(channel))];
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

const idOf = (tab: Tab) => `chat-${tab.toLowerCase()}`;

function Mover({ tab, label, sign }: { tab: Tab; label: string; sign: string }) {
  const { layout } = usePage().page;
  return (
    <button aria-label={label} onClick={() => layout.toggle(idOf(tab))} {...useTooltip(label)}>
      {sign}
    </button>
  );
}

/** It has no title bar, so that Escape leaves it open. */
function TabWindow({ tab, apart }: { tab: Tab; apart: readonly Tab[] }) {
  const step = TABS.indexOf(tab) - 1;
  return (
    <Panel
      id={idOf(tab)}
      title={`${tab} chat`}
      home={{ x: 1 - step * 0.03, y: 0.82 - step * 0.08, width: 22, height: 10 }}
      least={{ width: 12, height: 5 }}
    >
      <div class="chat-bar">
        <h3>{tab}</h3>
        <Mover tab={tab} label={`Put ${tab} back in the chat box`} sign="&times;" />
      </div>
      <ChatLog {...{ tab, apart }} />
    </Panel>
  );
}

export function ChatBox() {
  const { layout } = usePage().page;
  const saved = useSavedTab('chat', TABS);
  const log = useRef<LogHandle>(null);
  const split = useComputed(() => TABS.filter((each) => layout.isOpen(idOf(each))).join()).value;
  const apart = TABS.filter((each) => each !== 'All' && split.includes(each));
  const tabs = TABS.filter((each) => !apart.includes(each));
  const tab = tabs.includes(saved.tab) ? saved.tab : 'All';
  return (
    <>
      <Panel
        id="chat"
        title="Chat box"
        home={{ x: 0, y: 1, width: 28, height: 14.5 }}
        least={{ width: 16, height: 8 }}
      >
        <div class="chat-bar">
          <Tabs {...{ tabs, tab }} onChange={saved.onChange} marked={useUnread(tab)} />
          {tab !== 'All' && (
            <Mover tab={tab} label={`Give ${tab} its own window`} sign="&#x2197;" />
          )}
        </div>
        <ChatLog key={`${tab} ${split}`} {...{ tab, apart }} handle={log} />
        <ChatInput onSent={() => log.current?.follow()} />
      </Panel>
      {apart.map((each) => (
        <TabWindow key={each} tab={each} apart={apart} />
      ))}
      <Confirmation />
    </>
  );
}
