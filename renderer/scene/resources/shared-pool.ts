import { Holder } from './holder.ts';

interface Entry<Value> {
  readonly holder: Holder;
  readonly value: Promise<Value>;
  users: number;
}

/** Values shared by description. Each lives for as long as some holder has it. */
export class SharedPool<Value> {
  readonly #entries = new Map<string, Entry<Value>>();

  get size(): number {
    return this.#entries.size;
  }

  /** `create` runs for the first user, with a holder for whatever the value needs in turn. */
  async acquire(
    user: Holder,
    key: string,
    create: (holder: Holder) => Promise<Value>,
  ): Promise<Value> {
    user.assertHeld();
    const entry = this.#entries.get(key) ?? this.#add(key, create);
    entry.users++;
    user.own(() => ({
      dispose: () => {
        if (--entry.users > 0) return;
        this.#entries.delete(key);
        entry.holder.dispose();
      },
    }));
    return entry.value;
  }

  #add(key: string, create: (holder: Holder) => Promise<Value>): Entry<Value> {
    const holder = new Holder();
    const entry = { holder, value: create(holder), users: 0 };
    this.#entries.set(key, entry);
    return entry;
  }
}
