// Pictures of the scene, which only the page can take, and the screenshots that the player keeps.

import { join } from 'node:path';
import { writeFile } from 'atomically';
import { messageOf, UserError } from '../../../shared/errors.ts';
import type { Desktop } from '../launcher/desktop.ts';
import type { HostContext } from '../runtime/context.ts';
import { fileStamp } from '../store/files.ts';
import type { PageFeed } from './page-feed.ts';

/** An 8K screen, uncompressed, is 133 MB; as a PNG of a game it is under half of this. */
const MAX_PICTURE_BYTES = 64 * 1024 * 1024;

export class Pictures {
  readonly #context: HostContext;
  readonly #desktop: Desktop;
  readonly #feed: PageFeed;
  #parts: Uint8Array[] = [];
  #bytes = 0;
  #wanted: PromiseWithResolvers<Uint8Array> | undefined;
  #saving = false;

  constructor(context: HostContext, desktop: Desktop, feed: PageFeed) {
    this.#context = context;
    this.#desktop = desktop;
    this.#feed = feed;
  }

  /** Parts are dropped once they pass the limit. */
  addPart(part: Uint8Array): void {
    this.#bytes += part.length;
    if (this.#bytes > MAX_PICTURE_BYTES) this.#parts = [];
    else if (part.length > 0) this.#parts.push(new Uint8Array(part));
  }

  /** The PNG that the parts so far make. The next part begins another. */
  takeParts(): Uint8Array | undefined {
    const parts = this.#parts.splice(0);
    this.#bytes = 0;
    return parts.length > 0 ? Buffer.concat(parts) : undefined;
  }

  /** Rejects with a `UserError`. */
  ofScene(): Promise<Uint8Array> {
    this.#wanted ??= Promise.withResolvers();
    this.#feed.show({ pictureWanted: true });
    return this.#wanted.promise;
  }

  receive(problem = 'The page gave no picture.'): void {
    const png = this.takeParts();
    if (png) this.#wanted?.resolve(png);
    else this.#wanted?.reject(new UserError(problem));
    this.#wanted = undefined;
    this.#feed.show({ pictureWanted: false });
  }

  /** Says in the chat box how it went. */
  async saveScreenshot(): Promise<void> {
    if (this.#saving) return;
    this.#saving = true;
    try {
      const png = await (this.#desktop.capture?.() ?? this.ofScene());
      const path = join(this.#folder(), `acdream-${fileStamp()}.png`);
      await writeFile(path, png);
      this.#feed.say([{ channel: 'system', text: `Screenshot saved as ${path}` }]);
    } catch (error) {
      this.#context.onNotice(`The screenshot was not saved (${messageOf(error)}).`);
    }
    this.#saving = false;
  }

  #folder(): string {
    const { env, dataDir } = this.#context;
    const pictures = env.ACDREAM_HOME ? undefined : this.#desktop.picturesDir?.();
    return pictures ? join(pictures, 'acdream') : join(dataDir, 'screenshots');
  }
}
