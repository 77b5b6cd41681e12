// Spell components.

import { ZERO } from '../../../../shared/space/frame.ts';
import { rising } from '../art/paint.ts';
import { plain, type Swatch } from '../art/swatches.ts';
import type { Design } from '../mesh/mesh.ts';
import { ball, BOTH_SIDES, hoop, rod, slab, spun } from '../mesh/trinkets.ts';
import { turned } from '../mesh/vectors.ts';

function beetle(shell: Swatch): Design {
  return (mesh) => {
    ball(mesh, [0, -0.062, 0.025], [0.028, 0.026, 0.02], plain(shell, 0.3));
    for (const side of BOTH_SIDES) {
      ball(mesh, [side * 0.02, 0.005, 0.028], [0.03, 0.06, 0.028], plain(shell, 0.6));
      for (const y of [-0.03, 0, 0.03])
        rod(
          mesh,
          [side * 0.04, y, 0.02],
          [side * 0.075, y * 1.9, 0],
          [0.006],
          plain(shell, 0.25),
          3,
        );
      rod(
        mesh,
        [side * 0.01, -0.08, 0.03],
        [side * 0.028, -0.105, 0.04],
        [0.005],
        plain(shell, 0.25),
        3,
      );
    }
  };
}

function herb(bloom: Swatch, budLength: number): Design {
  return (mesh) => {
    for (const deg of [-24, 0, 24]) {
      const [stem, topM] = [mesh.at(ZERO, turned(0, deg)), deg ? 0.13 : 0.17];
      rod(stem, ZERO, [0, 0, topM], [0.005], plain('leaf'), 3);
      ball(
        stem,
        [0, 0, topM],
        [0.028 / budLength ** 0.6, 0.022, 0.026 * budLength],
        plain(bloom, 0.6),
        6,
      );
      ball(stem, [0, 0.005, 0.06], [0.012, 0.006, 0.03], plain('lime'), 5);
    }
  };
}

function charm(pendant: Design): Design {
  return (mesh) => {
    hoop(mesh.at([0, 0, 0.17]), 0.032, 0.007, plain('red', 0.45));
    pendant(mesh);
  };
}

export const FEATHER: Design = (mesh) => {
  const tilted = mesh.at(ZERO, turned(0, -30));
  rod(tilted, ZERO, [0, 0.008, 0.22], [0.006, 0.002], plain('straw', 0.8), 3);
  slab(tilted, [0, 0.036, 0.04, 0], [0.05, 0.09, 0.19, 0.26], 0.006, plain('white', 0.6));
  slab(tilted, [0, -0.03, -0.032, 0], [0.05, 0.1, 0.18, 0.26], 0.006, plain('steel', 0.4));
};

/** By their names in the table of components. */
const DESIGNS: Readonly<Record<string, Design>> = {
  'Clay Beetle': beetle('copper'),
  'Tin Beetle': beetle('steel'),
  'Sea Thrift': herb('blossom', 1),
  Fireweed: herb('red', 1.8),
  'Ground Shell'(mesh) {
    spun(mesh, [0, 0.05, 0.09, 0.08], [0, 0, 0.045, 0.045], plain('teal', 0.45));
    spun(mesh, [0.08, 0.04, 0], [0.04, 0.085, 0.11], plain('white', rising(0.04, 0.1, 0.45, 0.8)));
  },
  'Fountain Water'(mesh) {
    const glass = (band: number) => (band < 2 ? plain('water', 0.6) : plain('steel', 0.8));
    spun(mesh, [0, 0.06, 0.036, 0.018, 0.026], [0, 0, 0.08, 0.135, 0.16], glass, 8);
    ball(mesh, [0, 0, 0.17], 0.02, plain('blue'), 6);
  },
  'Driftwood Charm': charm((mesh) => {
    rod(mesh, [0.02, 0, 0], [0, 0, 0.145], [0.016, 0.024], plain('wood', 0.7));
    rod(mesh, [0.005, 0, 0.1], [-0.05, 0, 0.035], [0.016, 0.009], plain('wood', 0.55));
  }),
  'Heron Feather': FEATHER,
  'Flint Charm': charm((mesh) => {
    slab(mesh, [0, 0.05, 0.016, 0], [0, 0.1, 0.145, 0.145], 0.02, plain('rock', 0.7));
    slab(mesh, [0, -0.05, -0.016, 0], [0, 0.1, 0.145, 0.145], 0.02, plain('rock', 0.3));
  }),
};

export function componentDesign(name: string): Design {
  const design = DESIGNS[name];
  if (!design) throw new RangeError(`The component ${name} has no design.`);
  return design;
}
