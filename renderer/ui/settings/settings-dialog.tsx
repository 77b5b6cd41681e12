import {
  MOTION_CHOICES,
  QUALITY_CHOICES,
  VIEW_DISTANCE,
  type Settings,
} from '../../../shared/ipc/settings.ts';
import { LANDBLOCK_SIZE_M } from '../../../shared/space/position.ts';
import type { MainLink } from '../../link/main-link.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Slider } from '../kit/slider.tsx';
import { Switch } from '../kit/switch.tsx';

const CHOICE_NAMES: Record<Settings['motion' | 'quality'], string> = {
  system: 'As the system',
  reduced: 'Reduced',
  full: 'Full',
  auto: 'Automatic',
  low: 'Low',
  medium: 'Medium',
  high: 'High',
};

const VOLUMES = [
  ['masterVolume', 'Master'],
  ['effectsVolume', 'Effects'],
  ['ambienceVolume', 'Ambience'],
] as const;

interface ChoiceProps<Value> {
  label: string;
  hint: string;
  choices: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Value extends keyof typeof CHOICE_NAMES>(props: ChoiceProps<Value>) {
  const { label, hint, choices, value, onChange } = props;
  return (
    <label class="row">
      <span>
        {label}
        <small>{hint}</small>
      </span>
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex] ?? value)}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {CHOICE_NAMES[choice]}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SettingsDialog({ link, onClose }: { link: MainLink; onClose: () => void }) {
  const settings = link.views.settings.value;
  const change = (changes: Partial<Settings>) => link.send({ name: 'change-settings', changes });
  return (
    <Dialog title="Settings" onClose={onClose}>
      <fieldset>
        <legend>Play</legend>
        <Switch
          label="Quick portals"
          hint="Leave portal space as soon as the world is ready"
          on={settings.quickPortals}
          onChange={(quickPortals) => change({ quickPortals })}
        />
        <Switch
          label="Flight recorder"
          hint="Keep recent play on this computer, for bug reports"
          on={settings.recording}
          onChange={(recording) => change({ recording })}
        />
      </fieldset>
      <fieldset>
        <legend>Picture</legend>
        <Choice
          label="Quality"
          hint="Shadows, sharpness and detail"
          choices={QUALITY_CHOICES}
          value={settings.quality}
          onChange={(quality) => change({ quality })}
        />
        <Choice
          label="Motion"
          hint="Reduced makes portal space calm"
          choices={MOTION_CHOICES}
          value={settings.motion}
          onChange={(motion) => change({ motion })}
        />
        <Slider
          label="View distance"
          {...VIEW_DISTANCE}
          step={1}
          value={settings.viewDistance}
          describe={(landblocks) => `${landblocks * LANDBLOCK_SIZE_M} m`}
          onChange={(viewDistance) => change({ viewDistance })}
        />
      </fieldset>
      <fieldset>
        <legend>Sound</legend>
        {VOLUMES.map(([name, label]) => (
          <Slider
            key={name}
            label={label}
            least={0}
            most={1}
            step={0.05}
            value={settings[name]}
            describe={(volume) => `${Math.round(volume * 100)}%`}
            onChange={(volume) => change({ [name]: volume })}
          />
        ))}
      </fieldset>
      <button class="primary" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
