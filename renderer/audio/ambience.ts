// Keeps the land's sounds going round the listener: beds that blend, and calls now and then.

import type { AssetSource } from '../../shared/assets/assets.ts';
import type { LandSounds } from '../../shared/assets/sound.ts';
import { isIndoors, landblockOf, type Position } from '../../shared/space/position.ts';
import { Bed } from './bed.ts';
import type { Mixer, Shelter, Shot } from './mixer.ts';
import { choose, type Random } from './rules.ts';
import type { SoundLibrary } from './sound-library.ts';
import { landblocksRound, presencesAt, spotOf, type Presence } from './surroundings.ts';

const QUIETEST_BED = 0.03;
const MAX_BEDS = 8;
/** A bed's next wave is booked this far ahead, so that a busy page leaves no gap. */
const BOOKING_S = 1.5;
const SHORTEST_INTERVAL_S = 0.5;
const HUSH_S = 0.1;

interface Parts {
  readonly assets: AssetSource;
  readonly library: SoundLibrary;
  readonly mixer: Mixer;
  readonly random: Random;
  readonly play: (wave: number, shot: Shot) => void;
}

export class Ambience {
  readonly #parts: Parts;
  readonly #land = new Map<number, LandSounds>();
  readonly #loads = new Map<number, AbortController>();
  readonly #beds = new Map<string, { readonly bed: Bed; nextS: number }>();
  /** When each call next has its chance. */
  #turnsS = new Map<string, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get beds(): number {
    return this.#beds.size;
  }

  get landblocks(): number {
    return this.#loads.size;
  }

  /** Loads what the listener is near, without sounding it yet. */
  approach(listener: Position): void {
    this.#keepLand(landblocksRound(landblockOf(listener.cell)));
  }

  update(listener: Position, nowS: number): void {
    const shelter = this.#shelterAt(listener.cell);
    this.#parts.mixer.setShelter(shelter);
    const presences = shelter === 'sealed' ? [] : presencesAt(listener, this.#land);
    const isBed = ({ sound }: Presence) => sound.chance === 0;
    this.#blend(presences.filter(isBed), nowS);
    this.#call(
      presences.filter((presence) => !isBed(presence)),
      listener,
      nowS,
    );
  }

  hush(): void {
    for (const { bed } of this.#beds.values()) bed.end(HUSH_S);
    this.#beds.clear();
    this.#turnsS.clear();
  }

  dispose(): void {
    this.hush();
    this.#keepLand([]);
  }

  #shelterAt(cell: number): Shelter {
    if (!isIndoors(cell)) return 'none';
    return this.#land.get(landblockOf(cell))?.airyRooms.includes(cell & 0xffff) ? 'airy' : 'sealed';
  }

  #keepLand(wanted: readonly number[]): void {
    for (const [landblock, load] of this.#loads) {
      if (wanted.includes(landblock)) continue;
      load.abort();
      this.#loads.delete(landblock);
      this.#land.delete(landblock);
    }
    for (const landblock of wanted) if (!this.#loads.has(landblock)) void this.#load(landblock);
  }

  async #load(landblock: number): Promise<void> {
    const load = new AbortController();
    this.#loads.set(landblock, load);
    const outcome = await this.#parts.assets.load({ kind: 'land-sounds', landblock }, load.signal);
    if (outcome.ok && !load.signal.aborted) this.#land.set(landblock, outcome.asset);
  }

  #blend(presences: readonly Presence[], nowS: number): void {
    const { library, mixer, random } = this.#parts;
    const heard = presences
      .filter(({ strength }) => strength >= QUIETEST_BED)
      .sort((a, b) => b.strength - a.strength)
      .slice(0, MAX_BEDS);
    for (const [key, { bed }] of this.#beds) {
      if (heard.some(({ sound }) => sound.key === key)) continue;
      bed.end();
      this.#beds.delete(key);
    }
    for (const { sound, strength } of heard) {
      const laid = this.#beds.get(sound.key) ?? { bed: new Bed(mixer.ambienceInput), nextS: nowS };
      this.#beds.set(sound.key, laid);
      laid.bed.setVolume(Math.min(1, strength));
      const periodS = Math.max(SHORTEST_INTERVAL_S, sound.minIntervalS);
      if (laid.nextS > nowS + Math.min(BOOKING_S, periodS)) continue;
      const startS = Math.max(laid.nextS, nowS);
      laid.nextS = startS + periodS;
      const choice = choose(sound.choices, random);
      if (choice) void library.wave(choice.wave).then((clip) => clip && laid.bed.lay(clip, startS));
    }
  }

  #call(presences: readonly Presence[], listener: Position, nowS: number): void {
    const { random, play } = this.#parts;
    const turnsS = new Map<string, number>();
    for (const presence of presences) {
      const { key, choices, minIntervalS, maxIntervalS } = presence.sound;
      // A first turn comes at any point of the wait, or all would sound together on arrival.
      const turnS = this.#turnsS.get(key) ?? nowS + random() * maxIntervalS;
      turnsS.set(key, turnS);
      if (turnS > nowS) continue;
      const waitS = minIntervalS + random() * (maxIntervalS - minIntervalS);
      turnsS.set(key, nowS + Math.max(SHORTEST_INTERVAL_S, waitS));
      const choice = random() < presence.strength ? choose(choices, random) : undefined;
      const spot = spotOf(presence, random);
      if (!choice || !spot) continue;
      const position = { ...listener, origin: spot.point };
      play(choice.wave, {
        bus: 'ambience',
        volume: spot.volume,
        priority: choice.priority,
        position,
      });
    }
    this.#turnsS = turnsS;
  }
}
