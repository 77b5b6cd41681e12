// The server's latest notice, which stays until it is closed or replaced.

import { useSignal, useSignalEffect } from '@preact/signals';
import { ACTION_NAMES, ACTIONS } from '../input/actions.ts';
import { chordLabel } from '../input/bindings.ts';
import type { NumberedLine } from '../link/main-link.ts';
import { usePage } from './kit/context.ts';
import { KeyHint } from './kit/key-hint.tsx';
import { Panel } from './kit/panel.tsx';

/** A default key in brackets, such as `[R]`, is shown as the key that does its job now. */
function Words({ text }: { text: string }) {
  const inMagicMode = usePage().link.views.combatMode.value === 'magic';
  return text.split(/(\[[^\]]{1,8}\])/).map((part, index) => {
    const actions = ACTION_NAMES.filter(
      (name) => `[${chordLabel(ACTIONS[name].keys[0] ?? '')}]` === part,
    );
    const action = actions.find((name) => ACTIONS[name].magic === inMagicMode) ?? actions[0];
    return action ? <KeyHint key={index} action={action} spoken /> : part;
  });
}

export function Notice() {
  const { link } = usePage();
  const latest = useSignal<NumberedLine | undefined>(undefined);
  const closed = useSignal<NumberedLine | undefined>(undefined);
  useSignalEffect(() => {
    latest.value = link.chat.value.findLast(({ channel }) => channel === 'notice') ?? latest.peek();
  });
  const line = latest.value;
  if (!line || line === closed.value) return null;
  return (
    <Panel id="notice" title="Notice" home={{ x: 0, y: 0.27, width: 19 }}>
      <p key={line.number} role="status">
        <Words text={line.text} />
      </p>
      <button class="close" aria-label="Close Notice" onClick={() => (closed.value = line)}>
        &times;
      </button>
    </Panel>
  );
}
