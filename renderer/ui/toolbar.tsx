// The buttons for combat mode and the panels, and the panels' keys.

import { useComputed } from '@preact/signals';
import type { Action } from '../input/actions.ts';
import { ACTIONS } from '../input/actions.ts';
import { ModeButton } from './fighting/mode-button.tsx';
import { useAction, usePage } from './kit/context.ts';
import { KeyHint } from './kit/key-hint.tsx';
import { Panel } from './kit/panel.tsx';
import { rove } from './kit/rove.ts';
import { useTooltip } from './kit/tooltip.ts';

/** Each is an action and a panel of the same name, with a line drawing on a grid of 24. */
const PANELS = [
  ['inventory', 'M5 9a3 3 0 0 1 3-3h8a3 3 0 0 1 3 3v11H5zM9 6V4h6v2M5 12h14M12 11v4'],
  ['attributes', 'M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20c0-4 3-6 7-6s7 2 7 6z'],
  ['skills', 'M19 4l1 1-1 4-8 8-4-4 8-8zM5 11l8 8M9 15l-5 5'],
  ['spells', 'M12 7C10 5 7 5 4 5v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13'],
  ['components', 'M9 4h6M10 4v6l-5 8a1.3 1.3 0 0 0 1 2h12a1.3 1.3 0 0 0 1-2l-5-8V4M7 15h10'],
  [
    'fellowship',
    'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19c0-7 12-7 12 0zM15 5a3 3 0 0 1 0 6M17 14q4 1 4 5h-3',
  ],
  ['allegiance', 'M4 7l4 5 4-7 4 7 4-5-2 12H6zM6 16h12'],
  ['friends', 'M12 20C2 13 3 5 8 5q3 0 4 3 1-3 4-3c5 0 6 8-4 15z'],
  ['map', 'M4 6l5-2 6 2 5-2v14l-5 2-6-2-5 2zM9 4v14M15 6v14'],
] as const;

interface ToolProps {
  action: Action;
  label: string;
  drawing: string;
  pressed?: boolean;
  onClick: (event: MouseEvent) => void;
}

function Tool({ action, label, drawing, pressed, onClick }: ToolProps) {
  const tooltip = useTooltip(
    <>
      {label} <KeyHint action={action} />
    </>,
  );
  return (
    <button aria-label={label} aria-pressed={pressed} onClick={onClick} {...tooltip}>
      <svg viewBox="0 0 24 24">
        <path d={drawing} />
      </svg>
    </button>
  );
}

function PanelTool({ id, drawing }: { id: Action; drawing: string }) {
  const { layout } = usePage().page;
  const pressed = useComputed(() => layout.isOpen(id)).value;
  const toggle = () => layout.toggle(id);
  useAction(id, toggle);
  return <Tool action={id} label={ACTIONS[id].label} {...{ drawing, pressed }} onClick={toggle} />;
}

export function Toolbar() {
  const { page } = usePage();
  const openMenu = ({ currentTarget }: MouseEvent) => {
    // A dialog returns the focus to where it was, which should be the game.
    if (currentTarget instanceof HTMLElement) currentTarget.blur();
    page.dialog.value = 'menu';
  };
  return (
    <Panel id="toolbar" title="Toolbar" home={{ x: 1, y: 1 }}>
      <div onKeyDown={rove}>
        <ModeButton />
        {PANELS.map(([id, drawing]) => (
          <PanelTool key={id} id={id} drawing={drawing} />
        ))}
        <Tool action="escape" label="Menu" drawing="M5 7h14M5 12h14M5 17h14" onClick={openMenu} />
      </div>
    </Panel>
  );
}
