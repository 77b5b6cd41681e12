import type { Screen } from '../../shared/ipc/views.ts';
import type { MainLink } from '../link/main-link.ts';
import { BugReportDialog, CrashOffer } from './bug-report.tsx';
import { CharacterSelect } from './lobby/character-select.tsx';
import { PageContext, useAction } from './kit/context.ts';
import { PopupLayer } from './kit/popup-layer.tsx';
import { Lobby, Notices, Problem, Progress } from './lobby-frame.tsx';
import { Launcher } from './launcher/launcher.tsx';
import type { PageProps } from './page-state.ts';
import { ReplayBar } from './replay-bar.tsx';
import { SettingsDialog } from './settings/settings-dialog.tsx';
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
      return <Launcher problem={screen.problem} />;
    case 'characters':
      return <CharacterSelect screen={screen} />;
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

function CurrentScreen({ link, page }: PageProps) {
  const screen = link.views.screen.value;
  if (screen.kind === 'world') return <WorldView link={link} page={page} />;
  return (
    <Lobby onSettings={() => (page.dialog.value = 'settings')}>
      <CrashOffer link={link} />
      <Notices />
      {!link.replaying.value ? (
        <LobbyCard link={link} screen={screen} />
      ) : (
        <section class="card">
          <h2>Replay</h2>
          <Problem text={'problem' in screen ? screen.problem : undefined} />
          <p>Nobody is in the world at this point of the recording.</p>
        </section>
      )}
    </Lobby>
  );
}

function Page({ link, page }: PageProps) {
  useAction('screenshot', () => link.send({ name: 'take-screenshot' }));
  if (link.state.value === 'closed') {
    return (
      <Lobby>
        <section class="card">
          <Problem text="acdream has closed, or is now showing in another window." />
          <button onClick={() => location.reload()}>Try again</button>
        </section>
      </Lobby>
    );
  }
  return (
    <div class={page.calm.value ? 'calm' : ''}>
      <CurrentScreen link={link} page={page} />
      <ReplayBar link={link} page={page} />
      {page.dialog.value === 'settings' && (
        <SettingsDialog onClose={() => (page.dialog.value = undefined)} />
      )}
      <BugReportDialog link={link} />
      <PopupLayer />
    </div>
  );
}

export function App(props: PageProps) {
  return (
    <PageContext.Provider value={props}>
      <Page {...props} />
    </PageContext.Provider>
  );
}
