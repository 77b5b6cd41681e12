import type { Spellcraft } from '../../shared/assets/spells.ts';
import type { RecordSource } from './record-source.ts';

export function bakeSpells(source: RecordSource): Spellcraft {
  return { source: typeof source };
}
