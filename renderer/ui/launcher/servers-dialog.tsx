import { useSignal } from '@preact/signals';
import { sameServer, type ServerProfile } from '../../../shared/ipc/views/launcher.ts';
import { usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { rove } from '../kit/rove.ts';
import { Tabs } from '../kit/tabs.tsx';
import { Problem, Progress, submitted } from '../lobby-frame.tsx';
import { FIELD, useAsk } from './ask.ts';
import { Choice, Forget } from './choice.tsx';

const TABS = ['Yours', 'Community list'] as const;

interface ListProps {
  onChoose: (server: ServerProfile) => void;
  matches: (...words: readonly string[]) => boolean;
}

function OwnServer({ server, onChoose }: { server: ServerProfile; onChoose: () => void }) {
  const ask = useAsk();
  const renaming = useSignal(false);
  const { title, address } = server;
  const rename = (event: SubmitEvent) => {
    ask({ name: 'keep-server', address, title: submitted(event)('title').trim() || address });
    renaming.value = false;
  };
  return renaming.value ? (
    <li>
      <form class="pair" onSubmit={rename}>
        <input {...FIELD} name="title" aria-label="Name" defaultValue={title} ref={focus} />
        <button>Save</button>
      </form>
    </li>
  ) : (
    <Choice title={title} detail={address} onChoose={onChoose}>
      <button class="link" onClick={() => (renaming.value = true)}>
        Rename
      </button>
      <Forget
        warning="Its accounts and their saved passwords go too"
        onForget={() => ask({ name: 'forget-server', address })}
      />
    </Choice>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.select();
  input?.focus();
}

function OwnServers({ onChoose, matches }: ListProps) {
  const servers = usePage().link.views.servers.value;
  const shown = servers.filter(({ title, address }) => matches(title, address));
  return (
    <ul class="choices" onKeyDown={rove}>
      {shown.map((server) => (
        <OwnServer key={server.address} server={server} onChoose={() => onChoose(server)} />
      ))}
      {shown.length === 0 && (
        <li class="vacant">
          {servers.length > 0
            ? 'None matches.'
            : 'Those that you choose or log in to are kept here.'}
        </li>
      )}
    </ul>
  );
}

function CommunityServers({ onChoose, matches }: ListProps) {
  const { serverList, servers } = usePage().link.views;
  const ask = useAsk();
  const list = serverList.value;
  if (!list) return null;
  if (list.kind !== 'ready') {
    return (
      <div class="choices asking">
        {list.kind === 'loading' ? (
          <Progress label={`Asking ${list.host}`} />
        ) : (
          <>
            <Problem text={list.kind === 'failed' ? list.problem : undefined} />
            <p>
              Players keep a list of public servers at {list.host}. acdream fetches it only when you
              ask.
            </p>
            <button class="primary" onClick={() => ask({ name: 'fetch-server-list' })}>
              Download the list
            </button>
          </>
        )}
      </div>
    );
  }
  const choose = ({ title, address, id }: ServerProfile) => {
    const own = servers.value.find((each) => sameServer(each.address, address));
    if (!own || own.title === own.address) ask({ name: 'keep-server', title, address, id });
    onChoose(own ?? { title, address });
  };
  const shown = list.servers.filter(({ title, address, description, tags }) =>
    matches(title, address, description, ...tags),
  );
  return (
    <ul class="choices" onKeyDown={rove}>
      {shown.map((server, index) => (
        <Choice key={index} {...server} detail={server.address} onChoose={() => choose(server)} />
      ))}
      {shown.length === 0 && <li class="vacant">None matches.</li>}
      {list.problems.map((problem) => (
        <li key={problem} class="left-out">
          {problem}
        </li>
      ))}
    </ul>
  );
}

interface Props extends Pick<ListProps, 'onChoose'> {
  /** Whether the player has servers of their own to start with. */
  own: boolean;
  onClose: () => void;
}

export function ServersDialog(props: Props) {
  const tab = useSignal<(typeof TABS)[number]>(TABS[props.own ? 0 : 1]);
  const search = useSignal('');
  const wanted = search.value.trim().toLowerCase();
  const List = tab.value === 'Yours' ? OwnServers : CommunityServers;
  return (
    <Dialog title="Choose a server" onClose={props.onClose}>
      <div class="row finder">
        <Tabs tabs={TABS} tab={tab.value} onChange={(chosen) => (tab.value = chosen)} />
        <input
          {...FIELD}
          type="search"
          aria-label="Search"
          placeholder="Search"
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
      </div>
      <List
        onChoose={props.onChoose}
        matches={(...words) => words.some((each) => each.toLowerCase().includes(wanted))}
      />
      <button onClick={props.onClose}>Close</button>
    </Dialog>
  );
}
