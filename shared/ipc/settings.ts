// What a player has chosen. Kept apart from its schema, so that the page can use it without zod.

import type { KeyChoices, PanelLayout } from './layout.ts';

export const QUALITY_CHOICES = ['auto', 'low', 'medium', 'high'] as const;
export const MOTION_CHOICES = ['system', 'reduced', 'full'] as const;
/** In landblocks from the player's own. */
export const VIEW_DISTANCE = { least: 1, most: 12 } as const;

export interface Settings {
  /** Leaves portal space as soon as the world is ready. */
  readonly quickPortals: boolean;
  readonly motion: (typeof MOTION_CHOICES)[number];
  /** Whether the flight recorder runs. */
  readonly recording: boolean;
  readonly quality: (typeof QUALITY_CHOICES)[number];
  readonly viewDistance: number;
  /** Each from 0 to 1. */
  readonly masterVolume: number;
  readonly effectsVolume: number;
  readonly ambienceVolume: number;
  readonly scale: number;
  /** Dragging with the right button turns the character. */
  readonly mouseSteering: boolean;
  /** Whether each line of chat shows when it came. */
  readonly timestamps: boolean;
  /** The sky stays at noon. */
  readonly daylight: boolean;
  readonly panelsLocked: boolean;
  /** These two hold only what differs from the defaults. */
  readonly panels: Readonly<Record<string, PanelLayout>>;
  readonly keys: KeyChoices;
}

export const DEFAULT_SETTINGS: Settings = {
  quickPortals: false,
  motion: 'system',
  recording: true,
  quality: 'auto',
  viewDistance: 4,
  masterVolume: 0.8,
  effectsVolume: 1,
  ambienceVolume: 0.7,
  scale: 1,
  mouseSteering: false,
  timestamps: false,
  daylight: false,
  panelsLocked: false,
  panels: {},
  keys: {},
};
