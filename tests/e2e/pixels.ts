import type { DecodedPng } from 'fast-png';

/** From (0, 0) at the top left to (1, 1). */
export interface Patch {
  x: number;
  y: number;
  radius: number;
}

function* coloursIn({ data, width, height, channels }: DecodedPng, { x, y, radius }: Patch) {
  const reach = Math.round(radius * height);
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const at =
        ((Math.round(y * height) + down) * width + Math.round(x * width) + across) * channels;
      yield [data[at], data[at + 1], data[at + 2]];
    }
  }
}

export function meanColour(image: DecodedPng, patch: Patch) {
  const colours = [...coloursIn(image, patch)];
  const [red, green, blue] = [0, 1, 2].map(
    (channel) => colours.reduce((sum, colour) => sum + colour[channel], 0) / colours.length,
  );
  return { red, green, blue };
}

/** How many clearly different colours a patch holds. A flat fill has one. */
export function variety(image: DecodedPng, patch: Patch) {
  return new Set(coloursIn(image, patch).map((colour) => colour.map((level) => level >> 4).join()))
    .size;
}

/** The share of a patch's pixels that differ clearly between two pictures. */
export function changedShare(a: DecodedPng, b: DecodedPng, patch: Patch) {
  const [before, after] = [[...coloursIn(a, patch)], [...coloursIn(b, patch)]];
  const changed = before.filter((colour, index) =>
    colour.some((level, channel) => Math.abs(level - after[index][channel]) > 20),
  );
  return changed.length / before.length;
}
