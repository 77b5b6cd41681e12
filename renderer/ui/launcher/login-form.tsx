import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import {
  accountFor,
  sameAccount,
  sameServer,
  type AccountKey,
  type ServerProfile,
} from '../../../shared/ipc/views/launcher.ts';
import { usePage } from '../kit/context.ts';
import { AccountsDialog } from './accounts-dialog.tsx';
import { DatField } from './dat-field.tsx';
import { Field } from './field.tsx';
import { ServersDialog } from './servers-dialog.tsx';
import { ThwargDialog } from './thwarg-dialog.tsx';

export function LoginForm() {
  const { link } = usePage();
  const { servers, accounts, desktop } = link.views;
  const login = link.views.login.value;
  const server = useSignal(login.server);
  const account = useSignal(login.account);
  const password = useSignal('');
  const datDir = useSignal(login.datDir);
  /** Until the player says, it follows whether the password is saved already. */
  const remember = useSignal<boolean | undefined>(undefined);
  const dialog = useSignal<'servers' | 'accounts' | 'thwarg' | 'imported' | undefined>(undefined);
  // Main changes it when a folder is picked.
  useLayoutEffect(() => void (datDir.value = login.datDir), [login]);

  const key = { server: server.value.trim(), account: account.value.trim() };
  const saved = accountFor(accounts.value, key)?.passwordSaved ?? false;
  const held = login.passwordHeld && sameAccount(login, key);
  const known = servers.value.find(({ address }) => sameServer(address, key.server));
  const close = () => (dialog.value = undefined);

  const chooseAccount = (chosen: AccountKey) => {
    account.value = chosen.account;
    password.value = '';
    remember.value = undefined;
    if (chosen.server) {
      const own = servers.value.find(({ address }) => sameServer(address, chosen.server ?? ''));
      server.value = chosen.server;
      datDir.value = own?.datDir ?? datDir.value;
    }
    close();
  };
  const chooseServer = ({ address, datDir: own }: ServerProfile) => {
    const mine = accounts.value.filter((each) => sameServer(each.server ?? '', address));
    const [first] = mine;
    if (key.account === '')
      account.value = accounts.value.find((each) => !each.server)?.account ?? '';
    if (first && !accountFor(mine, { ...key, server: address })) chooseAccount(first);
    server.value = address;
    datDir.value = own ?? datDir.value;
    close();
  };
  const logIn = (event: SubmitEvent) => {
    event.preventDefault();
    link.send({
      name: 'log-in',
      ...key,
      password: password.value,
      datDir: datDir.value.trim(),
      remember: remember.value ?? saved,
    });
  };

  return (
    <>
      <form class="card login" onSubmit={logIn}>
        <div class="row">
          <h2>Play on a server</h2>
          <button type="button" class="link" onClick={() => (dialog.value = 'thwarg')}>
            Import from Thwarg&hellip;
          </button>
        </div>
        <Field
          label="Server"
          value={server}
          placeholder="host:9000"
          aside={known?.title === known?.address ? undefined : known?.title}
        >
          <button type="button" onClick={() => (dialog.value = 'servers')}>
            Choose&hellip;
          </button>
        </Field>
        <div class="pair">
          <Field label="Account" value={account}>
            {accounts.value.length > 0 && (
              <button type="button" onClick={() => (dialog.value = 'accounts')}>
                Saved&hellip;
              </button>
            )}
          </Field>
          <Field
            label="Password"
            value={password}
            secret
            focused={login.account !== ''}
            optional={saved || held}
            placeholder={held ? 'As before' : saved ? 'Saved' : undefined}
          />
        </div>
        {desktop.value.savesPasswords && (
          <label class="tick">
            <input
              type="checkbox"
              checked={remember.value ?? saved}
              onChange={({ currentTarget }) => (remember.value = currentTarget.checked)}
            />
            Remember it, in this computer&rsquo;s keystore
          </label>
        )}
        <DatField value={datDir} />
        <button class="primary">Log in</button>
      </form>
      {(dialog.value === 'servers' || dialog.value === 'imported') && (
        <ServersDialog
          own={dialog.value === 'imported' || servers.value.length > 0}
          onChoose={chooseServer}
          onClose={close}
        />
      )}
      {dialog.value === 'accounts' && <AccountsDialog onChoose={chooseAccount} onClose={close} />}
      {dialog.value === 'thwarg' && (
        <ThwargDialog onImport={() => (dialog.value = 'imported')} onClose={close} />
      )}
    </>
  );
}
