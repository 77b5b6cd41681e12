// The account's characters, and the way to a new one.

import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Command } from '../../../shared/ipc/commands.ts';
import type { CharacterEntry, LobbyScreen } from '../../../shared/ipc/views/lobby.ts';
import { sameName } from '../../../shared/same-name.ts';
import { usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { rove } from '../kit/rove.ts';
import { Problem, Progress } from '../lobby-frame.tsx';
import { Creation } from './creation.tsx';
import './roster.css';

type Send = (command: Command) => void;

interface DeletionProps {
  doomed: CharacterEntry;
  send: Send;
  onClose: () => void;
}

function Deletion({ doomed: { guid, name }, send, onClose }: DeletionProps) {
  const typed = useSignal('');
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    send({ name: 'delete-character', guid, confirmation: typed.value.trim() });
    onClose();
  };
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose}>
      <p>
        They can be restored for a time, which is an hour on most servers. Then they are gone, with
        all that they carry.
      </p>
      <form class="deletion" onSubmit={submit}>
        <label>
          Type the name to confirm
          <input
            autoComplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />
        </label>
        <div class="actions">
          <button type="button" onClick={onClose}>
            Keep
          </button>
          <button class="primary" disabled={!sameName(typed.value.trim(), name)}>
            Delete
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface RosterProps {
  screen: LobbyScreen;
  problem: string | undefined;
  send: Send;
  onNew: () => void;
}

function Roster({ screen, problem, send, onNew }: RosterProps) {
  const { server, characters, slots, canCreate, awaited } = screen;
  const chosenGuid = useSignal<number | undefined>(undefined);
  const doomed = useSignal<CharacterEntry | undefined>(undefined);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(),
    [awaited],
  );
  const chosen =
    characters.find(({ guid }) => guid === chosenGuid.value) ??
    characters.find(({ deleting }) => !deleting) ??
    characters[0];
  const act = ({ guid, deleting }: CharacterEntry) =>
    send(deleting ? { name: 'restore-character', guid } : { name: 'enter-world', guid });
  const remove = () => {
    chosenGuid.value = chosen?.guid;
    doomed.value = chosen;
  };

  return (
    <section class="card roster" aria-label="Characters">
      <div class="row">
        <h2>{server || 'Characters'}</h2>
        <small>{`${characters.length} of ${slots}`}</small>
      </div>
      <Problem text={problem} />
      {!chosen && <p class="vacant">This account has no characters yet.</p>}
      <div ref={list} class="names" role="listbox" aria-label="Characters" onKeyDown={rove}>
        {characters.map((entry) => (
          <button
            key={entry.guid}
            role="option"
            class={entry.deleting ? 'deleting' : ''}
            aria-selected={entry === chosen}
            tabIndex={entry === chosen ? 0 : -1}
            onFocus={() => (chosenGuid.value = entry.guid)}
            onClick={() => (chosenGuid.value = entry.guid)}
            onDblClick={() => act(entry)}
            onKeyDown={({ key }) => key === 'Enter' && act(entry)}
          >
            <span class="grow">{entry.name}</span> {entry.deleting && <small>Being deleted</small>}
          </button>
        ))}
      </div>
      {awaited ? (
        <Progress label={awaited} />
      ) : (
        <>
          {chosen && (
            <button class="primary" onClick={() => act(chosen)}>
              {`${chosen.deleting ? 'Restore' : 'Enter as'} ${chosen.name}`}
            </button>
          )}
          <div class="pair">
            <button disabled={!canCreate} onClick={onNew}>
              {canCreate ? 'New character' : 'No free slot'}
            </button>
            <button disabled={chosen?.deleting ?? true} onClick={remove}>
              Delete&hellip;
            </button>
          </div>
        </>
      )}
      <button onClick={() => send({ name: 'disconnect' })}>Back to the launcher</button>
      {doomed.value && (
        <Deletion doomed={doomed.value} send={send} onClose={() => (doomed.value = undefined)} />
      )}
    </section>
  );
}

/** An account with no characters goes straight to making one. */
export function CharacterSelect({ screen }: { screen: LobbyScreen }) {
  const { link } = usePage();
  const creating = useSignal(screen.characters.length === 0 && screen.canCreate);
  /** A problem belongs to the view in which it arose. */
  const left = useSignal<LobbyScreen | undefined>(undefined);
  const problem = screen === left.value ? undefined : screen.problem;
  const show = (creation: boolean) => () => {
    creating.value = creation;
    left.value = screen;
  };
  const send: Send = (command) => {
    left.value = undefined;
    link.send(command);
  };
  return creating.value ? (
    <Creation
      awaited={screen.awaited}
      problem={problem}
      onCreate={(character, { choices }) => send({ name: 'create-character', character, choices })}
      onBack={show(false)}
    />
  ) : (
    <Roster screen={screen} problem={problem} send={send} onNew={show(true)} />
  );
}
