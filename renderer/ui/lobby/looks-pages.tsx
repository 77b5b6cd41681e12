// The face, and the clothes. A body is offered only what it has more than one of.

import type { ComponentChildren } from 'preact';
import { BODY_RUNS } from '../../../shared/assets/creation.ts';
import {
  GARMENT_SLOTS,
  garmentsOf,
  NO_HEADGEAR,
  shadeIn,
  type GarmentSlot,
  type Looks,
} from '../../../shared/formulas/creation.ts';
import { Icon } from '../kit/icon.tsx';
import type { Drafting } from './draft.ts';
import { coloursOf, cssColour, hairOf, shadingsOf, skinOf, type Shading } from './likeness.ts';
import { Picks, type Pick } from './picks.tsx';

const SLOT_NAMES: Readonly<Record<GarmentSlot, string>> = {
  headgear: 'Headgear',
  shirt: 'Shirt',
  pants: 'Trousers',
  footwear: 'Footwear',
};

function Line({ name, children }: { name: string; children: ComponentChildren[] }) {
  return children.some(Boolean) ? (
    <div class="line">
      <h3>{name}</h3>
      <div>{children}</div>
    </div>
  ) : null;
}

function controlsFor({ draft, onChange }: Drafting) {
  const { rules } = draft;
  const { looks } = draft.choices;
  const set = (part: keyof Looks) => (value: number) =>
    onChange(draft.withLooks({ [part]: value }));
  const picks = (
    label: string,
    part: keyof Looks,
    look: 'tiles' | 'swatches' | 'chips',
    all: Pick[],
  ) =>
    all.length > 1 && (
      <Picks label={label} look={look} picks={all} chosen={looks[part]} onChoose={set(part)} />
    );
  return {
    picks,
    tiles: (label: string, part: keyof Looks, icons: readonly number[]) => {
      const tile = (id: number, value: number) => {
        const face = id ? <Icon id={id} name={String(value + 1)} /> : value + 1;
        return { value, name: `${label} ${value + 1}`, face };
      };
      return picks(label, part, 'tiles', icons.map(tile));
    },
    swatches: (label: string, part: keyof Looks, colours: [number, string | undefined][]) =>
      picks(
        label,
        part,
        'swatches',
        colours.map(([value, colour], index) => ({ value, colour, name: `${label} ${index + 1}` })),
      ),
    /** The middle of each shade's stretch is chosen, so that no rounding picks its neighbour. */
    shades: (label: string, part: keyof Looks, shading: Shading | undefined) => {
      const colours = coloursOf(rules, shading);
      const count = colours.length;
      return (
        count > 1 && (
          <input
            type="range"
            class="shades"
            aria-label={label}
            min={1}
            max={count}
            value={(shadeIn([...colours.keys()], looks[part]) ?? 0) + 1}
            style={{ backgroundImage: `linear-gradient(90deg, ${colours.join()})` }}
            onInput={({ currentTarget }) => set(part)((currentTarget.valueAsNumber - 0.5) / count)}
          />
        )
      );
    },
  };
}

export function FacePage(props: Drafting) {
  const { rules, body, choices } = props.draft;
  const { hairStyle, hairColor, hairShade } = choices.looks;
  const { tiles, swatches, shades } = controlsFor(props);
  const icons = (list: readonly { icon: number }[]) => list.map(({ icon }) => icon);
  const bald = body.hairStyles[hairStyle]?.bald;
  const hairColours = body.hairPaletteSets.map((_, colour): [number, string | undefined] => [
    colour,
    shadeIn(coloursOf(rules, hairOf(body, colour)), hairShade),
  ]);
  const eyeColours = body.eyePalettes.map((palette, colour): [number, string] => [
    colour,
    cssColour(rules, { palette, ...BODY_RUNS.eyes }),
  ]);
  return (
    <>
      <Line name="Skin">{[shades('Skin', 'skinShade', skinOf(body))]}</Line>
      <Line name="Hair">
        {tiles('Hair style', 'hairStyle', icons(body.hairStyles))}
        {swatches('Hair colour', 'hairColor', hairColours)}
        {shades('Hair shade', 'hairShade', hairOf(body, hairColor))}
      </Line>
      <Line name="Eyes">
        {tiles('Eyes', 'eyes', bald ? body.eyes.map(({ baldIcon }) => baldIcon) : icons(body.eyes))}
        {swatches('Eye colour', 'eyeColor', eyeColours)}
      </Line>
      <Line name="Nose">{[tiles('Nose', 'nose', icons(body.noses))]}</Line>
      <Line name="Mouth">{[tiles('Mouth', 'mouth', icons(body.mouths))]}</Line>
    </>
  );
}

export function ClothesPage(props: Drafting) {
  const { draft } = props;
  const { rules, body, choices } = draft;
  const { picks, swatches, shades } = controlsFor(props);
  const slots = GARMENT_SLOTS.filter((slot) => garmentsOf(body, slot).length > 0);
  if (slots.length === 0) return <p class="vacant">This heritage wears no clothes.</p>;
  return slots.map((slot) => {
    const [name, garments] = [SLOT_NAMES[slot], garmentsOf(body, slot)];
    const styles = garments.map((garment, value) => ({ value, name: garment.name }));
    const bare = slot === 'headgear' ? [{ value: NO_HEADGEAR, name: 'None' }] : [];
    const table = garments[choices.looks[`${slot}Style`]]?.clothingTable ?? 0;
    const shading = (dye: number) => shadingsOf(rules, table, dye)[0];
    const colourOf = (dye: number): [number, string | undefined] => [
      dye,
      shadeIn(coloursOf(rules, shading(dye)), choices.looks[`${slot}Shade`]),
    ];
    return (
      <Line key={slot} name={name}>
        {picks(name, `${slot}Style`, 'chips', [...bare, ...styles])}
        {swatches(`${name} colour`, `${slot}Color`, draft.dyesFor(slot).map(colourOf))}
        {shades(`${name} shade`, `${slot}Shade`, shading(choices.looks[`${slot}Color`]))}
      </Line>
    );
  });
}
