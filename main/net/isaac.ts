const SLOTS = 256;
const GOLDEN_RATIO = 0x9e3779b9;
/** Positive shifts go left and negative ones right. */
const MIX_SHIFTS = [11, -2, 8, -16, 10, -4, 8, -9];
const ROUND_SHIFTS = [13, -6, 2, -16];

const shifted = (value: number, by: number) => (by > 0 ? value << by : value >>> -by);
/** Both tables here have a power-of-two length, and their indices wrap. */
const word = (words: Uint32Array, index: number) => words[index & (words.length - 1)] ?? 0;

function mix(lanes: Uint32Array): void {
  MIX_SHIFTS.forEach((by, lane) => {
    lanes[lane] = word(lanes, lane) ^ shifted(word(lanes, lane + 1), by);
    lanes[(lane + 3) & 7] = word(lanes, lane + 3) + word(lanes, lane);
    lanes[(lane + 1) & 7] = word(lanes, lane + 1) + word(lanes, lane + 2);
  });
}

/** ISAAC's memory after its standard set-up with an all-zero seed. */
function unseededMemory(): Uint32Array {
  const memory = new Uint32Array(SLOTS);
  const lanes = new Uint32Array(8).fill(GOLDEN_RATIO);
  for (let round = 0; round < 4; round++) mix(lanes);
  for (let at = 0; at < 2 * SLOTS; at += lanes.length) {
    lanes.set(lanes.map((value, lane) => value + word(memory, at + lane)));
    mix(lanes);
    memory.set(lanes, at % SLOTS);
  }
  return memory;
}

/**
 * Bob Jenkins's ISAAC generator as the game uses it: the seed goes into the three accumulators
 * rather than the memory, and each batch is read from its last slot down.
 */
export class Isaac {
  readonly #memory = unseededMemory();
  readonly #batch = new Uint32Array(SLOTS);
  #unread = 0;
  #a: number;
  #b: number;
  #c: number;

  constructor(seed: number) {
    this.#a = this.#b = this.#c = seed;
  }

  next(): number {
    if (this.#unread === 0) this.#refill();
    return word(this.#batch, --this.#unread);
  }

  #refill(): void {
    const memory = this.#memory;
    this.#c = (this.#c + 1) | 0;
    let a = this.#a;
    let b = (this.#b + this.#c) | 0;
    for (let slot = 0; slot < SLOTS; slot++) {
      const old = word(memory, slot);
      a = ((a ^ shifted(a, ROUND_SHIFTS[slot & 3] ?? 0)) + word(memory, slot + SLOTS / 2)) | 0;
      const fresh = (word(memory, old >>> 2) + a + b) | 0;
      memory[slot] = fresh;
      b = (word(memory, fresh >>> 10) + old) | 0;
      this.#batch[slot] = b;
    }
    this.#a = a;
    this.#b = b;
    this.#unread = SLOTS;
  }
}
