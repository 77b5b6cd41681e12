import type { CreationRules } from '../../shared/assets/creation.ts';
import type { RecordSource } from './record-source.ts';

export function bakeCreation(source: RecordSource): CreationRules {
  return { source: typeof source };
}
