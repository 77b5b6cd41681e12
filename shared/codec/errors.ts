/** Bytes that do not fit their layout. The message names the field and the offset. */
export class DecodeError extends Error {
  override readonly name = 'DecodeError';
  readonly problem: string;
  readonly offset: number;
  readonly path: readonly string[];

  constructor(problem: string, offset: number, path: readonly string[] = []) {
    super(`${problem} (${path.length > 0 ? `in ${path.join('.')}, ` : ''}at byte ${offset})`);
    this.problem = problem;
    this.offset = offset;
    this.path = path;
  }
}

/** A value that its layout cannot hold. */
export class EncodeError extends Error {
  override readonly name = 'EncodeError';
  readonly problem: string;
  readonly path: readonly string[];

  constructor(problem: string, path: readonly string[] = []) {
    super(path.length > 0 ? `${problem} (in ${path.join('.')})` : problem);
    this.problem = problem;
    this.path = path;
  }
}

/** Adds the enclosing field's name to a codec error on its way out. */
export function within(field: string, error: unknown): unknown {
  if (error instanceof DecodeError) {
    return new DecodeError(error.problem, error.offset, [field, ...error.path]);
  }
  if (error instanceof EncodeError) return new EncodeError(error.problem, [field, ...error.path]);
  return error;
}
