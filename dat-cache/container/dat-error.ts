import { UserError } from '../../shared/errors.ts';

export type DatProblem =
  | 'missing'
  | 'unreadable'
  | 'not-a-dat'
  | 'older-era'
  | 'wrong-kind'
  | 'truncated'
  | 'chain-loop'
  | 'index-loop'
  | 'damaged';

/** A DAT file, or part of one, that cannot be read. */
export class DatError extends UserError {
  override readonly name = 'DatError';
  readonly problem: DatProblem;

  constructor(problem: DatProblem, message: string) {
    super(message);
    this.problem = problem;
  }
}
