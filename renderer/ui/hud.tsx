// The small panels over the scene.

import { KEY_HELP } from '../input/keymap.ts';
import type { MainLink } from '../link/main-link.ts';

export function Compass({ link }: { link: MainLink }) {
  const whereabouts = link.views.whereabouts.value;
  if (!whereabouts) return null;
  return (
    <section class="panel compass">
      <div>
        <strong>{whereabouts.name}</strong>
        <span>{whereabouts.coordinates ?? 'Indoors'}</span>
      </div>
      <svg viewBox="-20 -20 40 40" role="img" aria-label={`Heading ${whereabouts.headingDeg}°`}>
        <circle r="18.5" />
        <g transform={`rotate(${-whereabouts.headingDeg})`}>
          <path class="north" d="M0-15 4.5 0h-9z" />
          <path d="M0 15 4.5 0h-9z" />
        </g>
      </svg>
    </section>
  );
}

export function JumpMeter({ link }: { link: MainLink }) {
  const power = link.views.jumpPower.value;
  if (power === null) return null;
  return (
    <div class="jump bar" role="meter" aria-label="Jump power" aria-valuenow={power * 100}>
      <div style={{ width: `${power * 100}%` }} />
    </div>
  );
}

export function KeyHelp({ open }: { open: boolean }) {
  const rows = [...(open ? KEY_HELP : []), [open ? 'Hide' : 'Keys', ['F1']] as const];
  return (
    <dl class="panel keys">
      {rows.map(([action, keys]) => (
        <div key={action}>
          <dt>{action}</dt>
          <dd>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
