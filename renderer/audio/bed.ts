import { glide } from './mixer.ts';

const FADE_S = 0.5;
/** A wave many times longer than its period would otherwise pile up. */
const MAX_LAYERS = 4;

/** A continuous ambient sound: waves laid one after another under a volume that eases. */
export class Bed {
  readonly #context: BaseAudioContext;
  readonly #level: GainNode;
  readonly #layers = new Set<AudioBufferSourceNode>();
  #volume = 0;
  #ended = false;

  constructor(output: AudioNode) {
    this.#context = output.context;
    this.#level = new GainNode(this.#context, { gain: 0 });
    this.#level.connect(output);
  }

  setVolume(volume: number): void {
    if (volume === this.#volume) return;
    this.#volume = volume;
    glide(this.#level.gain, volume, this.#context.currentTime, FADE_S);
  }

  /** One that is late starts part-way in, so that the next still joins on to it. */
  lay(clip: AudioBuffer, startS: number): void {
    if (this.#ended || this.#layers.size >= MAX_LAYERS) return;
    const layer = new AudioBufferSourceNode(this.#context, { buffer: clip });
    layer.connect(this.#level);
    layer.onended = () => {
      this.#layers.delete(layer);
      layer.disconnect();
      this.#freeIfDone();
    };
    this.#layers.add(layer);
    layer.start(startS, Math.max(0, this.#context.currentTime - startS));
  }

  /** Fades out, and frees itself. */
  end(durationS = 5 * FADE_S): void {
    const nowS = this.#context.currentTime;
    this.#ended = true;
    glide(this.#level.gain, 0, nowS, durationS / 5);
    for (const layer of this.#layers) layer.stop(nowS + durationS);
    this.#freeIfDone();
  }

  #freeIfDone(): void {
    if (this.#ended && this.#layers.size === 0) this.#level.disconnect();
  }
}
