// Motion tables and animations, as they move a body. Pure: time arrives as arguments.

export { COMMAND, READY, type Move } from './bearing.ts';
export { Mover, type Exertion, type Setting } from './mover.ts';
export type { PursuitOrder } from './pursuit.ts';
export { gapM, pointAt, type Presence } from './surroundings.ts';
