import { CLEARINGS } from '../island/geography.ts';
import { TREES } from '../models/trees.ts';
import { place, type Placement } from './furnishings.ts';

export function landmarkPlan(): Placement[] {
  return [place(TREES.oak, CLEARINGS.oak.at)];
}
