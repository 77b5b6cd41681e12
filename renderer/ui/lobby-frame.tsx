// The frame around everything that comes before the world, and the pieces that its cards share.

import type { ComponentChildren } from 'preact';
import { usePage } from './kit/context.ts';
import './styles/lobby.css';

interface LobbyProps {
  children: ComponentChildren;
  onSettings?: () => void;
}

export function Lobby({ children, onSettings }: LobbyProps) {
  return (
    <main class="lobby">
      <header>
        <h1>acdream</h1>
        <p>A client for Asheron&rsquo;s Call</p>
      </header>
      <div class="cards">{children}</div>
      {onSettings && (
        <button class="corner" onClick={onSettings}>
          Settings
        </button>
      )}
    </main>
  );
}

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

/** What the chat box would show, were there one. */
export function Notices() {
  const { link } = usePage();
  const notices = link.views.notices.value;
  return notices.length > 0 ? (
    <section class="card wide notices">
      <div role="status">
        {notices.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      <button onClick={() => link.send({ name: 'dismiss-notices' })}>Dismiss</button>
    </section>
  ) : null;
}

export function Progress({ label, fraction }: { label: string; fraction?: number | undefined }) {
  return (
    <div class="progress" role="status">
      <p>{label}&hellip;</p>
      <div class={fraction === undefined ? 'bar endless' : 'bar'}>
        <div style={fraction === undefined ? {} : { width: `${fraction * 100}%` }} />
      </div>
    </div>
  );
}

/** Stops a form from navigating, and gives a reader of its fields. */
export function submitted(event: SubmitEvent): (name: string) => string {
  event.preventDefault();
  const data = new FormData(event.currentTarget as HTMLFormElement);
  return (name) => {
    const value = data.get(name);
    return typeof value === 'string' ? value : '';
  };
}
