import type { BlipColour } from '../radar.ts';

export interface Selection {
  readonly guid: number;
  readonly name: string;
  readonly colour: BlipColour;
  /** In whole metres. */
  readonly distanceM: number;
}

export interface ItemViews {
  readonly selection: Selection | null;
}

export const NO_ITEM_VIEWS: ItemViews = { selection: null };
