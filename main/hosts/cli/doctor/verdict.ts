/** A fault stops play or loses something. A warning does neither, for some ways of playing. */
export type Verdict =
  | { readonly status: 'ok'; readonly message: string }
  | { readonly status: 'warning' | 'fault'; readonly message: string; readonly remedy: string };

export function ok(message: string): Verdict {
  return { status: 'ok', message };
}

export function warning(message: string, remedy: string): Verdict {
  return { status: 'warning', message, remedy };
}

export function fault(message: string, remedy: string): Verdict {
  return { status: 'fault', message, remedy };
}
