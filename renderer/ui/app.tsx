import type { Screen } from '../../shared/ipc/views.ts';
import type { MainLink } from '../link/main-link.ts';
import { CharacterSelect } from './character-select.tsx';
import { Lobby, Problem, Progress } from './lobby.tsx';
import { Launcher } from './launcher.tsx';
import './styles/base.css';
import { WorldView } from './world-view.tsx';

function LobbyCard({
  link,
  screen,
}: {
  link: MainLink;
  screen: Exclude<Screen, { kind: 'world' }>;
}) {
  const disconnect = () => link.send({ name: 'disconnect' });
  switch (screen.kind) {
    case 'launcher':
      return <Launcher link={link} problem={screen.problem} />;
    case 'characters':
      return <CharacterSelect link={link} screen={screen} />;
    case 'waiting':
      return (
        <section class="card">
          <Progress label={screen.label} fraction={screen.fraction} />
          <button onClick={disconnect}>Cancel</button>
        </section>
      );
    case 'dropped':
      return (
        <section class="card">
          <h2>Connection lost</h2>
          <Problem text={screen.problem} />
          <button class="primary" onClick={() => link.send({ name: 'reconnect' })}>
            Reconnect
          </button>
          <button onClick={disconnect}>Back to the launcher</button>
        </section>
      );
  }
}

export function App({ link }: { link: MainLink }) {
  const screen = link.views.screen.value;
  if (link.closed.value) {
    return (
      <Lobby>
        <section class="card">
          <Problem text="acdream has closed, or is now showing in another window." />
          <button onClick={() => location.reload()}>Try again</button>
        </section>
      </Lobby>
    );
  }
  if (screen.kind === 'world') return <WorldView link={link} screen={screen} />;
  return (
    <Lobby>
      <LobbyCard link={link} screen={screen} />
    </Lobby>
  );
}
