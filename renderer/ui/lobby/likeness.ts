// How a server will dress the character that some choices describe.

import {
  BODY_RUNS,
  dyeKey,
  type CreationRules,
  type Dye,
} from '../../../shared/assets/creation.ts';
import { outfitOf, shadeIn, type Gender, type Looks } from '../../../shared/formulas/creation.ts';
import type { Sitter } from '../../scene/portrait.ts';

type Run = Omit<Dye, 'palette'>;

/** A set of palettes, and the runs that the chosen one fills. */
export interface Shading {
  readonly paletteSet: number | undefined;
  readonly ranges: readonly Run[];
}

export const skinOf = (body: Gender): Shading => ({
  paletteSet: body.skinPaletteSet,
  ranges: [BODY_RUNS.skin],
});

export const hairOf = (body: Gender, colour: number): Shading => ({
  paletteSet: body.hairPaletteSets[colour],
  ranges: [BODY_RUNS.hair],
});

/** As on ACE, a garment that lacks the dye takes its first. */
export function shadingsOf(rules: CreationRules, table: number, dye: number): readonly Shading[] {
  const dyes = rules.clothing.get(table)?.dyes.entries;
  return (dyes?.get(dye) ?? dyes?.values().next().value)?.recolorings ?? [];
}

const palettesOf = (rules: CreationRules, shading: Shading | undefined) =>
  rules.paletteSets.get(shading?.paletteSet ?? 0) ?? [];

export function cssColour(rules: CreationRules, dye: Dye): string {
  return `#${(rules.swatches.get(dyeKey(dye)) ?? 0x808080).toString(16).padStart(6, '0')}`;
}

/** One for each of its shades. */
export function coloursOf(rules: CreationRules, shading: Shading | undefined): string[] {
  const run = shading?.ranges[0];
  return run
    ? palettesOf(rules, shading).map((palette) => cssColour(rules, { ...run, palette }))
    : [];
}

export function likenessOf(rules: CreationRules, body: Gender, looks: Looks): Sitter {
  const hair = body.hairStyles[looks.hairStyle];
  const eyes = body.eyes[looks.eyes];
  const setup = hair?.alternateSetup ? hair.alternateSetup : body.setup;
  const features = [
    ...[body.look, hair?.look, hair?.bald ? eyes?.baldLook : eyes?.look],
    ...[body.noses[looks.nose]?.look, body.mouths[looks.mouth]?.look],
  ].filter((look) => look !== undefined);

  const outfit = outfitOf(body, looks);
  // From the inside out: trousers go under shirts and boots.
  const [trousers] = outfit.filter(({ slot }) => slot === 'pants');
  const worn = outfit.toSorted((a, b) => Number(b === trousers) - Number(a === trousers));
  const pieces = worn.flatMap(({ clothingTable }) => {
    const fits = rules.clothing.get(clothingTable)?.fits.entries;
    return fits?.get(setup) ?? fits?.get(body.setup) ?? [];
  });

  const dyed = (shading: Shading, shade: number): Dye[] => {
    const palette = shadeIn(palettesOf(rules, shading), shade);
    return palette === undefined ? [] : shading.ranges.map((run) => ({ palette, ...run }));
  };
  const eyePalette = body.eyePalettes[looks.eyeColor];
  return {
    setup,
    motionTable: body.motionTable,
    scale: body.scalePercent / 100,
    dressing: {
      palette: body.basePalette,
      subPalettes: [
        ...dyed(skinOf(body), looks.skinShade),
        ...dyed(hairOf(body, looks.hairColor), looks.hairShade),
        ...(eyePalette === undefined ? [] : [{ palette: eyePalette, ...BODY_RUNS.eyes }]),
        ...worn.flatMap(({ clothingTable, dye, shade }) =>
          shadingsOf(rules, clothingTable, dye).flatMap((shading) => dyed(shading, shade)),
        ),
      ],
      textureSwaps: [
        ...features.flatMap(({ textureChanges }) => textureChanges),
        ...pieces.flatMap(({ part, textures }) => textures.map((swap) => ({ part, ...swap }))),
      ],
      partSwaps: [
        ...features.flatMap(({ partChanges }) => partChanges),
        ...pieces.map(({ part, gfxObj }) => ({ part, gfxObj })),
      ],
    },
  };
}
