import { usePage } from '../kit/context.ts';
import { Problem } from '../lobby-frame.tsx';
import './launcher.css';
import { LoginForm } from './login-form.tsx';

export function Launcher({ problem }: { problem: string | undefined }) {
  const { link } = usePage();
  return (
    <>
      <Problem text={problem} />
      <section class="card practice">
        <div class="vista" />
        <h2>Practice world</h2>
        <p>An island of our own, with a town, a dungeon, shops and monsters.</p>
        <ul>
          <li>No game files and no account</li>
          <li>Runs on this computer, offline</li>
          <li>Your characters are kept</li>
        </ul>
        <button class="primary" onClick={() => link.send({ name: 'play-practice' })}>
          Play the practice world
        </button>
      </section>
      <LoginForm />
    </>
  );
}
