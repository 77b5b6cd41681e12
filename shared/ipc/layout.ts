// How a player has arranged the interface.

/** Of the interface's usual size. */
export const SCALE = { least: 0.5, most: 3 } as const;

export interface PanelPlace {
  /** From 0 at the window's left or top to 1 at its right or bottom, so that none is ever lost. */
  readonly x: number;
  readonly y: number;
  /** In rem. Without one, the panel fits what it holds. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
}

export interface PanelLayout {
  readonly place?: PanelPlace | undefined;
  readonly open?: boolean | undefined;
  /** The tab that was showing. */
  readonly tab?: string | undefined;
}

/** By action. Each is a `KeyboardEvent.code`, perhaps after `Ctrl+`, `Alt+` and `Shift+`. */
export type KeyChoices = Readonly<Record<string, readonly string[]>>;
