import { z } from 'zod';
import { SCALE } from './layout.ts';
import { MOTION_CHOICES, QUALITY_CHOICES, VIEW_DISTANCE, type Settings } from './settings.ts';

const MAX_ENTRIES = 512;
const MAX_KEYS_AN_ACTION = 8;

const share = z.number().min(0).max(1);
const word = z.string().max(64);
const rem = z.number().min(1).max(1000).optional();

function byName<Value extends z.ZodType>(value: Value) {
  return z
    .record(word, value)
    .refine((entries) => Object.keys(entries).length <= MAX_ENTRIES, `over ${MAX_ENTRIES} entries`);
}

const panel = z.object({
  place: z.object({ x: share, y: share, width: rem, height: rem }).optional(),
  open: z.boolean().optional(),
  tab: word.optional(),
});

export const settingsSchema = z.strictObject({
  quickPortals: z.boolean(),
  motion: z.enum(MOTION_CHOICES),
  recording: z.boolean(),
  quality: z.enum(QUALITY_CHOICES),
  viewDistance: z.int().min(VIEW_DISTANCE.least).max(VIEW_DISTANCE.most),
  masterVolume: share,
  effectsVolume: share,
  ambienceVolume: share,
  scale: z.number().min(SCALE.least).max(SCALE.most),
  mouseSteering: z.boolean(),
  timestamps: z.boolean(),
  daylight: z.boolean(),
  panelsLocked: z.boolean(),
  panels: byName(panel),
  keys: byName(z.array(word).max(MAX_KEYS_AN_ACTION).readonly()),
}) satisfies z.ZodType<Settings>;
