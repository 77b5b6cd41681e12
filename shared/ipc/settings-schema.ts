import { z } from 'zod';
import { MOTION_CHOICES, QUALITY_CHOICES, VIEW_DISTANCE, type Settings } from './settings.ts';

const volume = z.number().min(0).max(1);

export const settingsSchema = z.strictObject({
  quickPortals: z.boolean(),
  motion: z.enum(MOTION_CHOICES),
  recording: z.boolean(),
  quality: z.enum(QUALITY_CHOICES),
  viewDistance: z.int().min(VIEW_DISTANCE.least).max(VIEW_DISTANCE.most),
  masterVolume: volume,
  effectsVolume: volume,
  ambienceVolume: volume,
}) satisfies z.ZodType<Settings>;
