import { MAX_NAME_LENGTH } from '../../../shared/ipc/limits.ts';
import type { Screen } from '../../../shared/ipc/views.ts';
import type { MainLink } from '../../link/main-link.ts';
import { Problem, submitted } from '../lobby-frame.tsx';

interface Props {
  link: MainLink;
  screen: Extract<Screen, { kind: 'characters' }>;
}

export function CharacterSelect({ link, screen }: Props) {
  const create = (event: SubmitEvent) =>
    link.send({ name: 'create-character', character: submitted(event)('character').trim() });

  return (
    <section class="card">
      <h2>{screen.server || 'Characters'}</h2>
      <Problem text={screen.problem} />
      {screen.characters.length === 0 && <p>This account has no characters yet.</p>}
      {screen.characters.map(({ guid, name, deleting }) => (
        <button
          key={guid}
          class="primary"
          disabled={deleting}
          onClick={() => link.send({ name: 'enter-world', guid })}
        >
          {deleting ? `${name} (being deleted)` : `Enter as ${name}`}
        </button>
      ))}
      {screen.canCreate && (
        <form class="pair" onSubmit={create}>
          <label>
            New character
            <input name="character" required maxLength={MAX_NAME_LENGTH} placeholder="Name" />
          </label>
          <button>Create</button>
        </form>
      )}
      <button onClick={() => link.send({ name: 'disconnect' })}>Back to the launcher</button>
    </section>
  );
}
