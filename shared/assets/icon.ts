import { hex } from '../hex.ts';

/** What decides the backing of an icon, the colour of its outline, and a spell's badge. */
export type IconFrame =
  | { readonly kind: 'item'; readonly itemType: number; readonly effects: number }
  | {
      readonly kind: 'spell';
      /** That of its scarab. */
      readonly power: number;
      readonly reversed: boolean;
      readonly aim: 'self' | 'fellowship' | 'other';
    };

/** RenderSurfaces, with 0 for none. */
export interface IconLook {
  readonly id: number;
  readonly under?: number | undefined;
  readonly over?: number | undefined;
  readonly frame?: IconFrame | undefined;
}

export function iconKey({ id, under, over, frame }: IconLook): string {
  const framing =
    frame?.kind === 'item'
      ? `as item ${hex(frame.itemType)} with ${hex(frame.effects)}`
      : frame && `as spell ${frame.power} ${frame.reversed ? 'against' : 'for'} ${frame.aim}`;
  return [`icon ${hex(id)}`, under && `on ${hex(under)}`, over && `under ${hex(over)}`, framing]
    .filter(Boolean)
    .join(' ');
}

/** By the bits of `uiEffects`, from the lowest. Ours, for a glow and for DATs that have no outlines. */
const GLOWS = [
  ...[0x5aa9ff, 0x6fdc5a, 0xff5a4d, 0x4d7dff, 0xffd84d, 0xff8a33, 0xc98aff],
  ...[0xbdeeff, 0x9be84a, 0xb9b2a6, 0xd9dee3, 0xe8d9b0, 0x9a4dd9],
];

/** The number of the lowest bit that is set, from 1, or 0 if none is. */
export function lowestBit(bits: number): number {
  return 32 - Math.clz32(bits & -bits);
}

/** As 0xRRGGBB. */
export function glowOf(effects: number): number | undefined {
  return GLOWS[lowestBit(effects) - 1];
}
