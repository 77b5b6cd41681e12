import { messageOf } from '../../../shared/errors.ts';

/** Unwinds a load whose holder let go while it waited. */
class Released extends Error {}

/** Given no reason, an abort would make an error and collect its stack. */
const RELEASED = 'released';

/** The one owner of some resources, which it frees together, newest first. */
export class Holder {
  #cleanups: (() => void)[] | undefined = [];
  readonly #release = new AbortController();

  /** Calls off whatever is still loading for this holder when it lets go. */
  get signal(): AbortSignal {
    return this.#release.signal;
  }

  /** Throws `Released` once this holder has been released. */
  assertHeld(): void {
    if (!this.#cleanups) throw new Released();
  }

  own<Resource extends { dispose(): void }>(create: () => Resource): Resource {
    this.assertHeld();
    const resource = create();
    this.#cleanups?.push(() => resource.dispose());
    return resource;
  }

  /** Hands over what a load gives, or undefined if it throws, unless this holder has let go. */
  fill<Value>(load: Promise<Value>, accept: (value: Value | undefined) => void): void {
    void load
      .catch((error: unknown) => {
        if (!(error instanceof Released)) console.error(`A load failed: ${messageOf(error)}`);
        return undefined;
      })
      .then((value) => {
        if (this.#cleanups) accept(value);
      });
  }

  dispose(): void {
    const cleanups = this.#cleanups ?? [];
    this.#cleanups = undefined;
    this.#release.abort(RELEASED);
    for (const cleanup of cleanups.reverse()) cleanup();
  }
}
