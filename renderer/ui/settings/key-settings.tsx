// Every action with its keys, each of which can be changed by pressing another.

import { useSignal } from '@preact/signals';
import { ACTION_NAMES, ACTIONS, type Action } from '../../input/actions.ts';
import { chordLabel, chordOf, isModifier, keysOf, rebind } from '../../input/bindings.ts';
import { usePage } from '../kit/context.ts';
import { rove } from '../kit/rove.ts';

const PLACES = ['First', 'Second'] as const;
const GROUPS = Map.groupBy(ACTION_NAMES, (action) => ACTIONS[action].group);

interface KeyProps {
  label: string;
  chord: string | undefined;
  onChange: (chord: string | undefined) => void;
}

function KeyButton({ label, chord, onChange }: KeyProps) {
  const listening = useSignal(false);
  /** A modifier counts as the key itself only once it is let go alone. */
  const modifier = useSignal<string | undefined>(undefined);
  const stop = () => {
    listening.value = false;
    modifier.value = undefined;
  };
  const take = (taken: string | undefined) => {
    stop();
    onChange(taken);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!listening.value) {
      if (event.code === 'Delete') onChange(undefined);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    const pressed = chordOf(event);
    if (pressed === 'Escape') stop();
    else if (isModifier(event.code)) modifier.value = event.code;
    else if (!event.repeat) take(pressed);
  };
  const onKeyUp = (event: KeyboardEvent) => {
    if (event.code === modifier.value) take(event.code);
  };
  const onContextMenu = (event: MouseEvent) => {
    event.preventDefault();
    take(undefined);
  };
  return (
    <button
      aria-label={label}
      aria-pressed={listening.value}
      onClick={() => (listening.value = true)}
      onBlur={stop}
      {...{ onKeyDown, onKeyUp, onContextMenu }}
    >
      {listening.value ? 'Press a key' : chord ? chordLabel(chord) : '—'}
    </button>
  );
}

export function KeySettings() {
  const { link, page } = usePage();
  const keys = page.keys.value;
  const note = useSignal('Click a key to change it. Right-click or Delete clears it.');
  const change = (action: Action, place: number, chord: string | undefined) => {
    const { choices, robbed } = rebind(keys, action, place, chord);
    link.send({ name: 'change-settings', changes: { keys: choices } });
    const losers = robbed.map((loser) => ACTIONS[loser].label).join(' and ');
    if (chord && losers) note.value = `${chordLabel(chord)} was taken from ${losers}.`;
  };
  return (
    <>
      <div class="key-table" onKeyDown={rove}>
        {[...GROUPS].map(([group, actions]) => (
          <fieldset key={group}>
            <legend>{group}</legend>
            {actions.map((action) => (
              <div key={action} class="row">
                <span class="grow">{ACTIONS[action].label}</span>
                {PLACES.map((ordinal, place) => (
                  <KeyButton
                    key={place}
                    label={`${ordinal} key for ${ACTIONS[action].label}`}
                    chord={keysOf(action, keys)[place]}
                    onChange={(chord) => change(action, place, chord)}
                  />
                ))}
              </div>
            ))}
          </fieldset>
        ))}
      </div>
      <div class="row">
        <small role="status">{note.value}</small>
        <button
          disabled={Object.keys(keys).length === 0}
          onClick={() => link.send({ name: 'change-settings', changes: { keys: {} } })}
        >
          Reset
        </button>
      </div>
    </>
  );
}
