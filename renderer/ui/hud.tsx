// The small panels over the scene.

import { PLAYING_HELP, REPLAY_HELP, type KeyRows } from '../input/keymap.ts';
import type { MainLink } from '../link/main-link.ts';
import type { PageProps, PageState } from './page-state.ts';

export function JumpMeter({ link }: { link: MainLink }) {
  const power = link.views.jumpPower.value;
  if (power === null) return null;
  return (
    <div class="jump bar" role="meter" aria-label="Jump power" aria-valuenow={power * 100}>
      <div style={{ width: `${power * 100}%` }} />
    </div>
  );
}

export function KeyList({ link, page }: PageProps) {
  const { basics, more } = link.replaying.value ? REPLAY_HELP : PLAYING_HELP;
  const lists: Record<PageState['help']['value'], KeyRows> = {
    basics: [...basics, ['More keys', ['F1']]],
    all: [...basics, ...more, ['Hide', ['F1']]],
    none: [['Keys', ['F1']]],
  };
  const rows = lists[page.help.value];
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
