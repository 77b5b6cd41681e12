import { LAMPLIGHT } from '../art/building.ts';
import { GLOW } from '../art/indoors.ts';
import { halo } from '../art/magic.ts';
import { sprite } from '../mesh/cards.ts';
import { lathe } from '../mesh/curves.ts';
import type { Mesh } from '../mesh/mesh.ts';

export const FIRELIGHT = 0xffc078;

export const FIRE_GLOW = sprite(halo(0xff8830, 0.5), 1.3);

export function flame(mesh: Mesh, heightM: number): void {
  const profile = [
    [0, 0],
    [heightM * 0.3, heightM * 0.28],
    [0, heightM],
  ] as const;
  lathe(mesh, profile, 4, (band) => (band === 0 ? LAMPLIGHT : GLOW.flame));
}
