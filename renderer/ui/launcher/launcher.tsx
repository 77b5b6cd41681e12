import { MAX_FIELD_LENGTH } from '../../../shared/ipc/limits.ts';
import type { MainLink } from '../../link/main-link.ts';
import { Problem, submitted } from '../lobby-frame.tsx';

export function Launcher({ link, problem }: { link: MainLink; problem: string | undefined }) {
  const { server, account, datDir } = link.views.login.value;
  const text = { required: true, spellcheck: false, maxLength: MAX_FIELD_LENGTH };

  const logIn = (event: SubmitEvent) => {
    const field = submitted(event);
    link.send({
      name: 'log-in',
      server: field('server').trim(),
      account: field('account').trim(),
      password: field('password'),
      datDir: field('datDir').trim(),
    });
  };

  return (
    <>
      <Problem text={problem} />
      <section class="card">
        <h2>Practice world</h2>
        <p>
          An island of our own, with a town to explore and people to meet. It needs no game files
          and no account, and it runs on this computer.
        </p>
        <button class="primary" onClick={() => link.send({ name: 'play-practice' })}>
          Play the practice world
        </button>
      </section>
      <form class="card" onSubmit={logIn}>
        <h2>Play on a server</h2>
        <label>
          Server
          <input name="server" defaultValue={server} placeholder="host:9000" {...text} />
        </label>
        <div class="pair">
          <label>
            Account
            <input name="account" defaultValue={account} autocomplete="username" {...text} />
          </label>
          <label>
            Password
            <input name="password" type="password" autocomplete="current-password" {...text} />
          </label>
        </div>
        <label>
          DAT folder
          <input
            name="datDir"
            defaultValue={datDir}
            placeholder="The folder that holds client_portal.dat"
            {...text}
          />
        </label>
        <button class="primary">Log in</button>
      </form>
    </>
  );
}
