import { usePage } from './kit/context.ts';
import { Meter } from './kit/meter.tsx';

export function JumpMeter() {
  const power = usePage().link.views.jumpPower.value;
  if (power === null) return null;
  return (
    <div class="jump">
      <Meter label="Jump power" value={power * 100} most={100} />
    </div>
  );
}
