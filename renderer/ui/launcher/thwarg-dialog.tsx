import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Switch } from '../kit/switch.tsx';
import { counted, useAsk } from './ask.ts';
import { Field } from './field.tsx';

function Names({ noun, names }: { noun: string; names: readonly string[] }) {
  return (
    <p class="names">
      <strong>{counted(names.length, noun)}</strong>
      <small class="blurb dim">{names.join(', ')}</small>
    </p>
  );
}

interface Props {
  onImport: () => void;
  onClose: () => void;
}

export function ThwargDialog({ onImport, onClose }: Props) {
  const { thwarg, desktop } = usePage().link.views;
  const ask = useAsk();
  const offer = thwarg.value;
  const path = useSignal('');
  const passwords = useSignal(false);
  useEffect(() => ask({ name: 'find-thwarg', path: offer?.path ?? '' }), []);
  useLayoutEffect(() => void (path.value = offer?.path ?? ''), [offer?.path]);

  const look = (event: SubmitEvent) => {
    event.preventDefault();
    ask({ name: 'find-thwarg', path: path.value });
  };
  const found = offer && offer.servers.length + offer.accounts.length > 0 ? offer : undefined;
  const accept = () => {
    if (found) ask({ name: 'import-thwarg', path: found.path, passwords: passwords.value });
    onImport();
  };
  return (
    <Dialog title="Import from ThwargLauncher" onClose={onClose}>
      <form onSubmit={look}>
        <Field label="Its folder" value={path} placeholder="Where Accounts.txt is" optional>
          {desktop.value.picksFolders && (
            <button type="button" onClick={() => ask({ name: 'pick-folder', purpose: 'thwarg' })}>
              Browse&hellip;
            </button>
          )}
          <button>Look</button>
        </Field>
      </form>
      {offer?.path === '' && (
        <p class="dim">
          It is not in the usual places. On Windows, its folder is %APPDATA%\ThwargLauncher.
        </p>
      )}
      {found && (
        <>
          <Names noun="server" names={found.servers} />
          <Names noun="account" names={found.accounts} />
        </>
      )}
      {offer?.problems.map((problem) => (
        <p key={problem} class="left-out">
          {problem}
        </p>
      ))}
      {found &&
        (desktop.value.savesPasswords ? (
          <Switch
            label="Bring their passwords too"
            hint="They are kept in this computer's keystore."
            on={passwords.value}
            onChange={(on) => (passwords.value = on)}
          />
        ) : (
          <p class="dim">Passwords are left behind, since this window has no keystore for them.</p>
        ))}
      <div class="pair">
        <button class="primary" disabled={!found} onClick={accept}>
          Import
        </button>
        <button onClick={onClose}>Cancel</button>
      </div>
    </Dialog>
  );
}
