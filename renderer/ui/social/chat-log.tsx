// The lines of one tab. They follow the newest, unless the player is reading or selecting.

import { useComputed, useSignal } from '@preact/signals';
import type { Ref } from 'preact';
import { useImperativeHandle, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { CHAT_HISTORY_LINES } from '../../../shared/ipc/limits.ts';
import type { NumberedLine } from '../../link/main-link.ts';
import { usePage } from '../kit/context.ts';
import { shows, type Tab } from './chat-tabs.ts';
import { useComposer } from './composer.ts';
import { entriesAbout } from './player-entries.ts';

/** Someone who has scrolled back further than this is reading, and is left where they are. */
const FOLLOW_WITHIN_PX = 24;
/** Old lines outlast the link's own limit while they are being read, up to this many. */
const MAX_HELD_LINES = 5000;

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export interface LogHandle {
  follow(): void;
}

function hasSelection(log: Element | null): boolean {
  const selection = getSelection();
  if (!log || !selection || selection.isCollapsed) return false;
  return log.contains(selection.anchorNode) || log.contains(selection.focusNode);
}

function Speaker({ name }: { name: string }) {
  const { menu } = usePage().page.popups;
  const composer = useComposer();
  const onClick = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    if (!hasSelection(currentTarget)) composer.tell(name);
  };
  const onContextMenu = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    event.preventDefault();
    menu.value = { anchor: event.currentTarget, entries: entriesAbout(name, composer) };
  };
  return (
    <bdi class="speaker" onClick={onClick} onContextMenu={onContextMenu}>
      {name}
    </bdi>
  );
}

function Line({ line, timed }: { line: NumberedLine; timed: boolean }) {
  const { channel, text, speaker, heardAtMs } = line;
  return useMemo(
    () => (
      <p data-channel={channel}>
        {timed && heardAtMs !== undefined && <time>{CLOCK.format(heardAtMs)} </time>}
        {speaker ? text.slice(0, speaker.from) : text}
        {speaker && <Speaker name={speaker.name} />}
        {speaker && text.slice(speaker.to)}
      </p>
    ),
    [line, timed],
  );
}

interface Props {
  tab: Tab;
  apart: readonly Tab[];
  handle?: Ref<LogHandle>;
}

export function ChatLog({ tab, apart, handle }: Props) {
  const { link } = usePage();
  const timed = useComputed(() => link.views.settings.value.timestamps && !link.replaying.value);
  const log = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  const behind = useSignal(false);
  const shown = useRef<readonly NumberedLine[]>([]);
  const isHeld = () => !atEnd.current || hasSelection(log.current);

  const heard = link.chat.value;
  const lines = useMemo(() => {
    const own = heard.filter(({ channel }) => shows(tab, channel, apart));
    if (heard.length === 0 || !isHeld()) return own.slice(-CHAT_HISTORY_LINES);
    const newest = shown.current.at(-1)?.number ?? -1;
    return [...shown.current, ...own.filter(({ number }) => number > newest)].slice(
      -MAX_HELD_LINES,
    );
  }, [heard]);
  shown.current = lines;

  const toEnd = () => {
    atEnd.current = true;
    behind.value = false;
    log.current?.scrollTo(0, log.current.scrollHeight);
  };
  const follow = () => {
    if (hasSelection(log.current)) getSelection()?.removeAllRanges();
    toEnd();
  };
  const onScroll = () => {
    if (!log.current) return;
    const { scrollHeight, scrollTop, clientHeight } = log.current;
    atEnd.current = scrollHeight - scrollTop - clientHeight < FOLLOW_WITHIN_PX;
    if (atEnd.current) behind.value = false;
  };
  useImperativeHandle(handle ?? null, () => ({ follow }));
  useLayoutEffect(() => {
    if (lines.length === 0 || !isHeld()) return toEnd();
    const element = log.current;
    behind.value = !!element && element.scrollHeight - element.scrollTop > element.clientHeight + 1;
  }, [lines.at(-1), lines.length, timed.value]);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(() => isHeld() || toEnd());
    if (log.current) resizes.observe(log.current);
    return () => resizes.disconnect();
  }, []);

  return (
    <div class="chat-lines">
      <div ref={log} role="log" aria-label={tab} onScroll={onScroll}>
        {lines.map((line) => (
          <Line key={line.number} line={line} timed={timed.value} />
        ))}
      </div>
      {behind.value && (
        <button class="newer" onClick={follow}>
          New lines &darr;
        </button>
      )}
    </div>
  );
}
