import type { MainLink } from '../../link/main-link.ts';
import { cssColour } from '../blip-colours.ts';
import { Panel } from '../kit/panel.tsx';
import './selection.css';

export function SelectionPanel({ link }: { link: MainLink }) {
  const selection = link.views.selection.value;
  if (!selection) return null;
  return (
    <Panel id="selection" title="Selection" home={{ x: 0.5, y: 0 }}>
      <i style={{ background: cssColour(selection.colour) }} />
      <strong role="status">{selection.name}</strong>
      {selection.distanceM !== null && <span>{selection.distanceM} m</span>}
      {!link.replaying.value && (
        <>
          <button onClick={() => link.send({ name: 'use' })}>
            Use <kbd aria-hidden="true">R</kbd>
          </button>
          <button
            aria-label="Clear the selection"
            onClick={() => link.send({ name: 'select', guid: null })}
          >
            &times;
          </button>
        </>
      )}
    </Panel>
  );
}
