import { faster, slower } from '../input/replay-keys.ts';
import { Problem } from './lobby-frame.tsx';
import type { PageProps } from './page-state.ts';
import { Slider } from './kit/slider.tsx';
import './styles/replay.css';
import { Switch } from './kit/switch.tsx';

function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (count: number) => String(count % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${lead}:${two(seconds)}`;
}

export function ReplayBar({ link, page }: PageProps) {
  const replay = link.views.replay.value;
  if (!replay) return null;
  const { file, atMs, lengthMs, speed, paused, problem } = replay;
  return (
    <section class="panel replay" aria-label="Replay">
      <div class="row">
        <button
          aria-label={paused ? 'Play' : 'Pause'}
          onClick={() => link.send({ name: 'pause-replay', paused: !paused })}
        >
          <svg viewBox="0 0 12 12">
            <path d={paused ? 'M2 1l9 5-9 5z' : 'M2 1h3v10H2zM7 1h3v10H7z'} />
          </svg>
        </button>
        <Slider
          label="Seek"
          least={0}
          most={Math.ceil(lengthMs / 1000)}
          step={1}
          value={Math.floor(atMs / 1000)}
          describe={(seconds) =>
            `${clockText(Math.min(lengthMs, seconds * 1000))} / ${clockText(lengthMs)}`
          }
          onChange={(seconds) =>
            link.send({ name: 'seek-replay', toMs: Math.min(lengthMs, seconds * 1000) })
          }
        />
      </div>
      <div class="row">
        <strong title={file}>{file.split(/[/\\]/).at(-1)}</strong>
        <button aria-label="Slower" onClick={() => link.send(slower(speed))}>
          &minus;
        </button>
        <output aria-label="Speed">{speed}&times;</output>
        <button aria-label="Faster" onClick={() => link.send(faster(speed))}>
          +
        </button>
        <Switch
          label="Free camera"
          on={page.freeCamera.value}
          onChange={(on) => (page.freeCamera.value = on)}
        />
      </div>
      <Problem text={problem ?? undefined} />
    </section>
  );
}
