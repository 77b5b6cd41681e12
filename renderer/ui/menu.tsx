import type { Action } from '../input/actions.ts';
import { Dialog } from './kit/dialog.tsx';
import { KeyHint } from './kit/key-hint.tsx';
import type { PageProps } from './page-state.ts';

export function Menu({ link, page }: PageProps) {
  const close = () => (page.dialog.value = undefined);
  const playing = !link.replaying.value;
  const item = (label: string, action: Action | undefined, act: () => unknown) => (
    <button
      class="row"
      onClick={() => {
        close();
        act();
      }}
    >
      <span>{label}</span>
      {action && <KeyHint action={action} />}
    </button>
  );
  return (
    <Dialog title="Menu" onClose={close}>
      <nav class="menu">
        {item('Resume', 'escape', close)}
        {item('Settings', 'settings', () => (page.dialog.value = 'settings'))}
        {item('Keys', 'help', () => page.layout.open('help'))}
        {item('Debug panel', 'debug', () => (page.debug.value = !page.debug.value))}
        {item('Save a bug report', undefined, () => link.send({ name: 'ask-bug-report' }))}
        {playing && item('Log out', 'log-out', () => link.send({ name: 'log-out' }))}
        {item('Back to the launcher', undefined, () => link.send({ name: 'disconnect' }))}
      </nav>
    </Dialog>
  );
}
