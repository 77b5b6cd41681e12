/** The operating system's. Both reject with a `UserError`. */
export interface Keystore {
  seal(password: string): Promise<string>;
  open(sealed: string): Promise<string>;
}

/** What a host can do besides showing the page. A browser can do little of it. */
export interface Desktop {
  readonly keystore?: Keystore | undefined;
  /** Gives nothing if the player cancels. */
  readonly pickFolder?: (title: string, startAt: string) => Promise<string | undefined>;
  /** A PNG of the whole window. */
  readonly capture?: () => Promise<Uint8Array>;
  readonly picturesDir?: () => string;
}
