import { sameServer, type AccountKey } from '../../../shared/ipc/views/launcher.ts';
import { usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { rove } from '../kit/rove.ts';
import { useAsk } from './ask.ts';
import { Choice, Forget } from './choice.tsx';

interface Props {
  onChoose: (account: AccountKey) => void;
  onClose: () => void;
}

export function AccountsDialog({ onChoose, onClose }: Props) {
  const { accounts, servers } = usePage().link.views;
  const ask = useAsk();
  const titleOf = (server: string) =>
    servers.value.find(({ address }) => sameServer(address, server))?.title ?? server;
  return (
    <Dialog title="Your accounts" onClose={onClose}>
      <ul class="choices" onKeyDown={rove}>
        {accounts.value.map(({ account, server, alias, passwordSaved }) => (
          <Choice
            key={`${account}\n${server ?? ''}`}
            title={alias ? `${alias} (${account})` : account}
            detail={server ? `On ${titleOf(server)}` : 'On any server'}
            tags={passwordSaved ? ['Password saved'] : []}
            onChoose={() => onChoose({ account, server })}
          >
            <Forget
              warning="A saved password goes too"
              onForget={() => ask({ name: 'forget-account', account, server })}
            />
          </Choice>
        ))}
        {accounts.value.length === 0 && <li class="vacant">Each is kept once it has logged in.</li>}
      </ul>
      <button onClick={onClose}>Close</button>
    </Dialog>
  );
}
