import { TREES } from '../models/trees.ts';
import { place, type Placement } from './furnishings.ts';

export function townPlan(): Placement[] {
  return [place(TREES.cherry, [86, 26]), place(TREES.elm, [107, 24])];
}
