// Every icon, as a RenderSurface in the format that retail's have.

import { PIXEL_FORMAT, renderSurface } from '../../../../shared/records/index.ts';
import { IDENTITY } from '../../../../shared/space/frame.ts';
import { COMPONENTS, SPELL, spellIcon } from '../../tables/magic.ts';
import { SKILL } from '../../tables/skills.ts';
import { GEAR } from '../gear.ts';
import { CHEST, GOODS_SETUPS, SIGN } from '../goods.ts';
import { componentDesign } from '../models/components.ts';
import { GOODS } from '../models/goods.ts';
import { NOTICE, OLD_CHEST } from '../models/outing.ts';
import { MONSTER_BODIES } from '../monsters/bodies.ts';
import { monsterDesign } from '../monsters/records.ts';
import { paletteColours } from '../person/colours.ts';
import { FACE_STRIPS } from '../person/face.ts';
import { AT_EASE } from '../person/gaits.ts';
import { HEADS } from '../person/head.ts';
import { basePalette, DRESSMAKING } from '../person/records.ts';
import { framesOf } from '../person/skeleton.ts';
import { DYES, HAIR_STYLES, PARTS } from '../person/wardrobe.ts';
import { itemAt, keysOf } from '../random.ts';
import type { PortalRecords } from '../records/portal-records.ts';
import {
  BADGE_EMBLEMS,
  FIELD,
  GEAR_SITTERS,
  SKILL_EMBLEMS,
  SPELL_EMBLEMS,
  type Emblem,
  type Sitter,
} from './emblems.ts';
import { cutOut, onPlaque } from './finishing.ts';
import { BADGES, faceIcon, garmentIcon, hairIcon, setupIcon, skillIcon } from './ids.ts';
import { expose, ICON_SIZE, type View } from './studio.ts';

const CUT_OUT_PX = 28;
const EMBLEM_PX = 24;

const USUAL: View = { turnDeg: 18, tipDeg: 22 };
const FLAT: View = { tipDeg: 90, leanDeg: 45 };
const VIEWS: Partial<Record<keyof typeof GOODS, View>> = {
  key: FLAT,
  quill: FLAT,
  salvageTool: FLAT,
  book: { turnDeg: 14, tipDeg: 58 },
  scroll: { tipDeg: 75, leanDeg: 10 },
  loaf: { turnDeg: 25, tipDeg: 40 },
};

const CLOSE_UPS = {
  eyes: { heightM: 0.165, widthM: 0.17 },
  noses: { heightM: 0.115, widthM: 0.18 },
  mouths: { heightM: 0.07, widthM: 0.11 },
} as const;

function things(): [id: number, Sitter][] {
  return [
    ...keysOf(GEAR_SITTERS).map((name): [number, Sitter] => [
      setupIcon(GEAR[name].setup),
      GEAR_SITTERS[name],
    ]),
    ...keysOf(GOODS).map((name): [number, Sitter] => [
      setupIcon(GOODS_SETUPS[name]),
      [GOODS[name], VIEWS[name] ?? USUAL],
    ]),
    ...COMPONENTS.map(({ icon, name }): [number, Sitter] => [
      icon,
      [componentDesign(name), { tipDeg: name.endsWith('Beetle') ? 75 : 15 }],
    ]),
    ...keysOf(MONSTER_BODIES).map((name): [number, Sitter] => [
      setupIcon(MONSTER_BODIES[name].setup),
      [monsterDesign(name), { turnDeg: 25 }],
    ]),
    [setupIcon(CHEST.setup), [OLD_CHEST, USUAL]],
    [setupIcon(SIGN.setup), [NOTICE]],
  ];
}

function plaques(): [id: number, Emblem][] {
  const features = keysOf(FACE_STRIPS).flatMap((feature) =>
    FACE_STRIPS[feature].map(({ material }): [number, Emblem] => {
      const swap = new Map([[itemAt(FACE_STRIPS[feature], 0).material, material]]);
      return [
        faceIcon(material.texture ?? 0),
        [FIELD.grim, HEADS.shaven, { closeUp: CLOSE_UPS[feature], swap }],
      ];
    }),
  );
  return [
    ...keysOf(SPELL).map((name): [number, Emblem] => [spellIcon(SPELL[name]), SPELL_EMBLEMS[name]]),
    ...keysOf(SKILL_EMBLEMS).map((name): [number, Emblem] => [
      skillIcon(SKILL[name]),
      SKILL_EMBLEMS[name],
    ]),
    ...keysOf(BADGES).map((name): [number, Emblem] => [BADGES[name], BADGE_EMBLEMS[name]]),
    ...keysOf(HEADS).map((style): [number, Emblem] => [
      hairIcon(HAIR_STYLES[style]),
      [FIELD.other, HEADS[style], { turnDeg: 38 }],
    ]),
    ...features,
  ];
}

export function iconSteps(records: PortalRecords): (() => unknown)[] {
  const palette = basePalette();
  const size = { width: ICON_SIZE, height: ICON_SIZE };
  const add = (id: number, data: Uint8Array) =>
    records.add(renderSurface, { id, category: 0, ...size, format: PIXEL_FORMAT.A8R8G8B8, data });

  const addGarments = () => {
    const pose = framesOf(AT_EASE.poseAt(0));
    const dyes = Object.values(DYES).map(({ template, shades }) => ({
      template,
      colours: paletteColours(() => itemAt(shades, 0).colour),
    }));
    for (const [garment, designs] of DRESSMAKING) {
      const parts = PARTS.flatMap((part, n) => {
        const design = designs[part];
        return design ? [{ mesh: records.built(design), frame: pose[n] ?? IDENTITY }] : [];
      });
      const exposure = expose(
        parts,
        { turnDeg: designs.leftFoot ? 50 : 12, tipDeg: 12 },
        CUT_OUT_PX,
      );
      for (const { template, colours } of dyes)
        add(garmentIcon(garment, template), cutOut(exposure, colours));
    }
  };
  return [
    () => {
      for (const [id, [design, view = {}]] of things())
        add(id, cutOut(expose(records.partsOf(design), view, CUT_OUT_PX), palette));
    },
    () => {
      for (const [id, [field, design, view = {}]] of plaques())
        add(id, onPlaque(expose(records.partsOf(design), view, EMBLEM_PX), palette, field));
    },
    addGarments,
  ];
}
