// Motion tables and animations, as they move a body. Pure: time arrives as arguments.

export { COMMAND, READY, type Bearing, type Move } from './bearing.ts';
export { Mover, type Exertion } from './mover.ts';
export type { MoveOrder, PursuitOrder } from './pursuit.ts';
export { pointAt, type Presence } from './surroundings.ts';
