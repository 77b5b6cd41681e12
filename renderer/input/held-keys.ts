export type KeyStroke = Pick<KeyboardEvent, 'code' | 'repeat' | 'shiftKey' | 'altKey' | 'ctrlKey'>;

export type Direction = -1 | 0 | 1;

/** The actions whose keys are down, by key and in the order pressed. */
export class HeldKeys<Action extends string> extends Map<string, Action> {
  holds(action: Action): boolean {
    return this.values().some((each) => each === action);
  }

  /** Of two opposite keys that are both down, the later wins. */
  axis(negative: Action, positive: Action): Direction {
    const latest = [...this.values()].findLast((each) => each === negative || each === positive);
    return latest === undefined ? 0 : latest === positive ? 1 : -1;
  }
}

/** What keys do in play, or in a replay. */
export interface KeyHandler {
  /** Says whether the key is one of its own. */
  press(stroke: KeyStroke): boolean;
  release(code: string): void;
  /** For when the keys go elsewhere, since their release will not be seen. */
  releaseAll(): void;
}
