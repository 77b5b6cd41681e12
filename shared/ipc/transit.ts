export type TransitState =
  | 'off'
  | 'world-fade-out'
  | 'tunnel-fade-in'
  | 'tunnel'
  | 'tunnel-continue'
  | 'tunnel-fade-out'
  | 'world-fade-in';

export type TransitCause = 'login' | 'portal' | 'death' | 'logout';

/** A transit that is under way. */
export interface Passage {
  readonly state: Exclude<TransitState, 'off'>;
  readonly cause: TransitCause;
  /** Rises with each destination, so that a page's `view-ready` can't be taken for the next. */
  readonly trip: number;
  /** How long this state lasts. The tunnel has no set length. */
  readonly lastsMs: number | null;
  /** What the tunnel is holding for. */
  readonly awaiting: 'server' | 'land' | 'view' | null;
  /** From 0 to 1, once the tunnel has held for long enough to show it. */
  readonly progress: number | null;
  /** Why it may never end. The page offers a way out. */
  readonly problem: string | null;
}
