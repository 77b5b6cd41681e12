// The reminder of the keys, which shows them as they are bound now.

import type { Action } from '../input/actions.ts';
import { usePage } from './kit/context.ts';
import { KeyHint } from './kit/key-hint.tsx';
import { Panel } from './kit/panel.tsx';

/** A key is an action's, or is given in words. */
type Row = readonly [label: string, ...keys: (Action | { readonly text: string })[]];

const fixed = (...texts: string[]) => texts.map((text) => ({ text }));
const LOOK: Row = ['Look, zoom', ...fixed('Drag', 'Wheel')];

const PLAYING: readonly Row[] = [
  ['Forward, back', 'forward', 'back'],
  ['Turn', 'turn-left', 'turn-right'],
  ['Sidestep', 'step-left', 'step-right'],
  ['Jump, autorun, stop', 'jump', 'autorun', 'stop'],
  LOOK,
  ['Use, examine, pick up', 'use', 'examine', 'pick-up'],
  ['Select a monster', 'monster-nearest', 'monster-previous', 'monster-next'],
  ['Select a player', 'player-nearest', 'player-previous', 'player-next'],
  ['Select an item', 'item-nearest', 'item-previous', 'item-next'],
  ['Combat mode', 'combat-mode'],
  ['Attack', 'attack-low', 'attack-medium', 'attack-high'],
  ['Less, more power', 'power-less', 'power-more'],
  ['Cast', 'cast'],
  ['Stand, sit, wave', 'stand', 'sit', 'wave'],
  ['Every key, in Settings', 'settings'],
];

const REPLAYING: readonly Row[] = [
  ['Pause', ...fixed('Space')],
  ['Back, on', ...fixed('←', '→')],
  ['Slower, faster', ...fixed('-', '=')],
  ['Free camera', ...fixed('F')],
  ['Fly', ...fixed('W', 'A', 'S', 'D')],
  ['Down, up, fast', ...fixed('Q', 'E', 'Shift')],
  LOOK,
  ['Ask /why', 'chat'],
];

export function KeyList() {
  const { link, page } = usePage();
  if (!page.layout.isOpen('help')) return null;
  return (
    <Panel
      id="help"
      title="Keys"
      home={{ x: 1, y: 0.7 }}
      onClose={() => page.layout.toggle('help')}
    >
      <dl>
        {(link.replaying.value ? REPLAYING : PLAYING).map(([label, ...keys]) => (
          <div key={label} class="row">
            <dt>{label}</dt>
            <dd>
              {keys.map((key) =>
                typeof key === 'string' ? <KeyHint action={key} /> : <kbd>{key.text}</kbd>,
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
