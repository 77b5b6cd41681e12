/** A failure that the player can act on. Its message is one whole sentence, shown with no stack. */
export class UserError extends Error {
  override readonly name: string = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
