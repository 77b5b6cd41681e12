import { length } from '../../shared/space/frame.ts';
import { displacement, type Position } from '../../shared/space/position.ts';

export const metresBetween = (a: Position, b: Position) => length(displacement(a, b));
