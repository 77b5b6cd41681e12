import { z } from 'zod';
import { MAP_SPANS } from './maps.ts';

const recordId = z.uint32();
const landblock = z.int().min(0).max(0xffff);
const byte = z.int().min(0).max(0xff);
const paletteIndex = z.int().min(0).max(0xffff);

/** The wire counts sub-palettes in one byte. */
const MAX_SUB_PALETTES = 255;

const subPalette = z.strictObject({ palette: recordId, offset: paletteIndex, count: paletteIndex });

const iconFrame = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('item'), itemType: z.uint32(), effects: z.uint32() }),
  z.strictObject({
    kind: z.literal('spell'),
    power: byte,
    reversed: z.boolean(),
    aim: z.enum(['self', 'fellowship', 'other']),
  }),
]);

export const assetRequestSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('collision'), landblock }),
  /** What a Setup or a GfxObj collides by. */
  z.strictObject({ kind: z.literal('shape'), id: recordId }),
  z.strictObject({ kind: z.literal('motion'), table: recordId }),
  z.strictObject({ kind: z.literal('animation'), id: recordId }),
  z.strictObject({ kind: z.literal('landscape') }),
  z.strictObject({ kind: z.literal('almanac') }),
  z.strictObject({ kind: z.literal('sky'), dayGroup: byte }),
  z.strictObject({ kind: z.literal('newcomer') }),
  z.strictObject({ kind: z.literal('skills') }),
  z.strictObject({ kind: z.literal('spells') }),
  z.strictObject({ kind: z.literal('poses') }),
  z.strictObject({ kind: z.literal('creation') }),
  /** RenderSurfaces, laid on one another. */
  z.strictObject({
    kind: z.literal('icon'),
    id: recordId,
    under: recordId.optional(),
    over: recordId.optional(),
    frame: iconFrame.optional(),
  }),
  /** A PhysicsScript, or an Animation for its hooks. */
  z.strictObject({ kind: z.literal('script'), id: recordId }),
  /** A PhysicsScriptTable, or a model for its own. */
  z.strictObject({ kind: z.literal('effects'), id: recordId }),
  z.strictObject({ kind: z.literal('emitter'), id: recordId }),
  z.strictObject({ kind: z.literal('wave'), id: recordId }),
  /** A SoundTable, or a model for its own. */
  z.strictObject({ kind: z.literal('sounds'), id: recordId }),
  z.strictObject({ kind: z.literal('interface-sounds') }),
  z.strictObject({ kind: z.literal('land-sounds'), landblock }),
  z.strictObject({ kind: z.literal('landblock'), landblock }),
  /** The cells of a landblock that are joined to the outdoors. */
  z.strictObject({ kind: z.literal('rooms'), landblock }),
  /** Its other cells. */
  z.strictObject({ kind: z.literal('dungeon'), landblock }),
  z.strictObject({ kind: z.literal('floor-plan'), landblock }),
  /** Tiles are counted from the world's south-west. */
  z.strictObject({
    kind: z.literal('map-tile'),
    span: z.literal(MAP_SPANS),
    column: byte,
    row: byte,
  }),
  /** A Setup, or a GfxObj standing in for a Setup of one part. */
  z.strictObject({ kind: z.literal('model'), id: recordId }),
  /** A GfxObj. */
  z.strictObject({ kind: z.literal('mesh'), id: recordId }),
  /** A SurfaceTexture. `clipped` is its colours, with those that a clip map cuts out made clear. */
  z.strictObject({
    kind: z.literal('sheet'),
    id: recordId,
    form: z.enum(['colours', 'clipped', 'indices']),
  }),
  /** Which palette a SurfaceTexture was painted against. */
  z.strictObject({ kind: z.literal('own-palette'), id: recordId }),
  z.strictObject({ kind: z.literal('palette'), id: recordId }),
  z.strictObject({
    kind: z.literal('texture'),
    /** A SurfaceTexture. */
    id: recordId,
    clipMap: z.boolean(),
    /** 0 for the texture's own. */
    palette: recordId,
    subPalettes: z.array(subPalette).max(MAX_SUB_PALETTES).readonly(),
  }),
]);

export type AssetRequest = Readonly<z.infer<typeof assetRequestSchema>>;
