import { Holder } from './holder.ts';

/** Something that is loading, or has come, or has failed to. */
export class Arrival<Value> {
  readonly holder = new Holder();
  settled = false;
  value: Value | undefined;
  /** It stays pending if the load is called off. */
  readonly whenSettled: Promise<void>;

  constructor(load: (holder: Holder) => Promise<Value | undefined>) {
    this.whenSettled = new Promise((resolve) => {
      this.holder.fill(load(this.holder), (value) => {
        this.settled = true;
        this.value = value;
        resolve();
      });
    });
  }

  dispose(): void {
    this.holder.dispose();
  }
}
