import { Dialog } from './dialog.tsx';
import type { PageProps } from './page-state.ts';

export function MenuButton({ page }: Pick<PageProps, 'page'>) {
  const open = (event: MouseEvent) => {
    // A dialog returns the focus to where it was, which should be the game.
    (event.currentTarget as HTMLElement).blur();
    page.dialog.value = 'menu';
  };
  return (
    <button class="panel menu-button" onClick={open}>
      Menu <kbd aria-hidden="true">Esc</kbd>
    </button>
  );
}

export function Menu({ link, page }: PageProps) {
  const close = () => (page.dialog.value = undefined);
  const playing = !link.replaying.value;
  const item = (label: string, keys: readonly string[], act: () => unknown) => (
    <button
      class="row"
      onClick={() => {
        close();
        act();
      }}
    >
      <span>{label}</span>
      <span aria-hidden="true">
        {keys.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </span>
    </button>
  );
  return (
    <Dialog title="Menu" onClose={close}>
      <nav class="menu">
        {item('Resume', ['Esc'], close)}
        {item('Settings', ['F11'], () => (page.dialog.value = 'settings'))}
        {item('Keys', ['F1'], () => page.toggleHelp())}
        {item('Debug panel', ['F2'], () => (page.debug.value = !page.debug.value))}
        {item('Save a bug report', [], () => link.send({ name: 'ask-bug-report' }))}
        {playing && item('Log out', ['Shift', 'Esc'], () => link.send({ name: 'log-out' }))}
        {item('Back to the launcher', [], () => link.send({ name: 'disconnect' }))}
      </nav>
    </Dialog>
  );
}
