// Says in plain words what the last frame did with an entity.

import { hex } from '../../../shared/hex.ts';
import { length, subtract } from '../../../shared/space/frame.ts';
import type { View } from '../view.ts';
import type { Standing } from './cast.ts';
import type { Shown } from './roster.ts';
import { Track } from './track.ts';

export function explain(
  shown: Shown | undefined,
  standing: Standing | undefined,
  view: View | undefined,
): string {
  if (!shown) return 'The window has no receipt for it, so it is not drawn.';
  if (!view || (!standing && shown.site instanceof Track)) {
    return 'It is not drawn yet: its receipt came after the last frame.';
  }
  if (!standing) return 'It is not drawn: its holder is not shown, or has no place to hold it.';
  const { gate, figure, frame, cell } = standing;
  const away = `${Math.round(length(subtract(frame.origin, view.eye)))} m from the camera`;
  const model = `its model ${hex(shown.placed.appearance.setup)}`;
  switch (gate) {
    case 'drawn':
      return figure?.isPlaceholder
        ? `The last frame drew it with a placeholder, ${away}: some or all of ${model} is missing or damaged.`
        : `The last frame drew it, ${away}.`;
    case 'model':
      return `It is not drawn: ${model} ${standing.loaded ? 'could not be built' : 'is still loading'}.`;
    case 'camera':
      return 'It is not drawn: the camera is inside it.';
    case 'cell':
      return `It is not drawn: neither its cell ${hex(cell)} nor any that it overlaps is visible from the camera.`;
    case 'frustum':
      return `It is not drawn: it is outside the camera's field of view, ${away}.`;
    case 'distance':
      return `It is not drawn: it is too far away to be made out, ${away}.`;
  }
}
