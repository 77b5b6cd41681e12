import type { Command } from 'commander';
import { addPracticeExport } from './practice-export.ts';
import { addPracticeServe } from './practice-serve.ts';

export function addPracticeCommand(program: Command): void {
  const practice = program.command('practice').description('host the practice world');
  addPracticeServe(practice);
  addPracticeExport(practice);
}
