// Names and speech, as plain text laid over the canvas.

import { cssColour } from '../ui/blip-colours.ts';
import { PLATE_REACH_M, type Sighting } from './entities/sighting.ts';
import './name-plates.css';

const FADE_M = 12;
const MAX_PLATES = 40;
const MAX_SPEECH_LENGTH = 140;
const SPEECH_MS = 5000;
const SPEECH_MS_PER_LETTER = 50;

interface Plate {
  readonly root: HTMLElement;
  readonly speech: HTMLElement;
  readonly name: HTMLElement;
}

export class NamePlates {
  readonly #canvas: HTMLCanvasElement;
  readonly #layer = element('name-plates');
  readonly #plates = new Map<number, Plate>();
  readonly #speeches = new Map<number, { readonly text: string; readonly untilMs: number }>();

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#layer.ariaHidden = 'true';
    canvas.after(this.#layer);
  }

  say(guid: number, words: string, nowMs: number): void {
    const cut = words.slice(0, MAX_SPEECH_LENGTH).toWellFormed();
    const text = words.length > MAX_SPEECH_LENGTH ? `${cut}…` : cut;
    this.#speeches.set(guid, {
      text,
      untilMs: nowMs + SPEECH_MS + cut.length * SPEECH_MS_PER_LETTER,
    });
  }

  show(sightings: readonly Sighting[], nowMs: number): void {
    for (const [guid, { untilMs }] of this.#speeches) {
      if (untilMs < nowMs) this.#speeches.delete(guid);
    }
    const { offsetLeft, offsetTop, clientWidth, clientHeight } = this.#canvas;
    Object.assign(this.#layer.style, {
      left: `${offsetLeft}px`,
      top: `${offsetTop}px`,
      width: `${clientWidth}px`,
      height: `${clientHeight}px`,
    });
    const nearest = sightings
      .filter((each) => isNamed(each) || this.#speeches.has(each.guid))
      .sort((a, b) => Number(b.selected) - Number(a.selected) || a.distanceM - b.distanceM)
      .values()
      .filter((each) => (each.selected ? each.screenTop !== undefined : each.inSight))
      .take(MAX_PLATES)
      .toArray();

    const stale = new Set(this.#plates.keys());
    nearest.forEach((sighting, rank) => {
      const { guid, screenTop = { x: 0, y: 0 }, distanceM, selected } = sighting;
      const { root, name, speech } = this.#plates.get(guid) ?? this.#add(guid);
      stale.delete(guid);
      setText(name, isNamed(sighting) ? sighting.name : '');
      setText(speech, this.#speeches.get(guid)?.text ?? '');
      root.classList.toggle('selected', selected);
      root.style.setProperty('--colour', cssColour(sighting.colour));
      root.style.translate = `${screenTop.x * clientWidth}px ${screenTop.y * clientHeight}px`;
      root.style.opacity = String(selected ? 1 : Math.min(1, (PLATE_REACH_M - distanceM) / FADE_M));
      root.style.zIndex = String(MAX_PLATES - rank);
    });
    for (const guid of stale) {
      this.#plates.get(guid)?.root.remove();
      this.#plates.delete(guid);
    }
  }

  clear(): void {
    this.#speeches.clear();
    this.#plates.clear();
    this.#layer.replaceChildren();
  }

  dispose(): void {
    this.#layer.remove();
  }

  #add(guid: number): Plate {
    const plate = {
      root: element('name-plate'),
      speech: element('name-plate-speech'),
      name: element('name-plate-name'),
    };
    plate.root.append(plate.speech, plate.name);
    this.#layer.append(plate.root);
    this.#plates.set(guid, plate);
    return plate;
  }
}

function isNamed({ role, followed, loaded, selected }: Sighting): boolean {
  return loaded && (selected || (role !== 'object' && !followed));
}

function element(className: string): HTMLElement {
  return Object.assign(document.createElement('div'), { className });
}

function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
