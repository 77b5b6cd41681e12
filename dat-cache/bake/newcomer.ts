import type { Newcomer } from '../../shared/assets/newcomer.ts';
import { readyMade } from '../../shared/formulas/creation-choices.ts';
import { creationTables } from './creation.ts';
import type { RecordSource } from './record-source.ts';

export function bakeNewcomer(source: RecordSource): Newcomer {
  const choices = readyMade(creationTables(source));
  if (!choices) throw new Error('their CharGen table offers no heritage, gender or template');
  return choices;
}
