import { messageOf } from '../../../shared/errors.ts';

/** Unwinds a load whose holder let go while it waited. */
export class Released extends Error {}

/** The one owner of some resources, which it frees together, newest first. */
export class Holder {
  #cleanups: (() => void)[] | undefined = [];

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

  /** Runs a load for this holder, and hands over the result unless it has let go by then. */
  fill<Value>(load: Promise<Value>, accept: (value: Value) => void): void {
    load.then(
      (value) => {
        if (this.#cleanups) accept(value);
      },
      (error: unknown) => {
        if (!(error instanceof Released)) console.error(`A load failed: ${messageOf(error)}`);
      },
    );
  }

  dispose(): void {
    const cleanups = this.#cleanups ?? [];
    this.#cleanups = undefined;
    for (const cleanup of cleanups.reverse()) cleanup();
  }
}
