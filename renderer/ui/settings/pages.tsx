// The pages of settings that are switches, sliders and choices.

import { percent } from '../../../shared/figure.ts';
import { SCALE } from '../../../shared/ipc/layout.ts';
import {
  MOTION_CHOICES,
  QUALITY_CHOICES,
  VIEW_DISTANCE,
  type Settings,
} from '../../../shared/ipc/settings.ts';
import { LANDBLOCK_SIZE_M } from '../../../shared/space/position.ts';
import { usePage } from '../kit/context.ts';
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

function useSettings() {
  const { link } = usePage();
  const change = (changes: Partial<Settings>) => link.send({ name: 'change-settings', changes });
  return [link.views.settings.value, change] as const;
}

export function PlaySettings() {
  const [settings, change] = useSettings();
  return (
    <>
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
      <Switch
        label="Mouse steering"
        hint="Hold the right button to turn, and both buttons to run"
        on={settings.mouseSteering}
        onChange={(mouseSteering) => change({ mouseSteering })}
      />
    </>
  );
}

export function InterfaceSettings() {
  const [settings, change] = useSettings();
  const { layout } = usePage().page;
  return (
    <>
      <Slider
        label="Scale"
        {...SCALE}
        step={0.05}
        value={settings.scale}
        describe={percent}
        onChange={(scale) => change({ scale })}
      />
      <Switch
        label="Times in chat"
        on={settings.timestamps}
        onChange={(timestamps) => change({ timestamps })}
      />
      <Switch
        label="Lock the panels"
        hint="So that they can't be moved or resized"
        on={settings.panelsLocked}
        onChange={(panelsLocked) => change({ panelsLocked })}
      />
      <div class="row">
        <span>
          Panels<small>Put each back where it began</small>
        </span>
        <button onClick={() => layout.reset()}>Reset</button>
      </div>
    </>
  );
}

export function PictureSettings() {
  const [settings, change] = useSettings();
  return (
    <>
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
      <Switch
        label="Always day"
        on={settings.daylight}
        onChange={(daylight) => change({ daylight })}
      />
    </>
  );
}

export function SoundSettings() {
  const [settings, change] = useSettings();
  return (
    <>
      {VOLUMES.map(([name, label]) => (
        <Slider
          key={name}
          label={label}
          least={0}
          most={1}
          step={0.05}
          value={settings[name]}
          describe={percent}
          onChange={(volume) => change({ [name]: volume })}
        />
      ))}
    </>
  );
}
