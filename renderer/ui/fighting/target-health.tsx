import { usePage } from '../kit/context.ts';
import { Meter } from '../kit/meter.tsx';

export function TargetHealth() {
  const share = usePage().link.views.targetHealth.value;
  if (share === null) return null;
  return <Meter label="Target's health" value={Math.ceil(share * 100)} most={100} tone="health" />;
}
