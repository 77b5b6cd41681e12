// Chess. A colour is 0 for white, 1 for black and -1 for neither.

import { bool32, i32, struct, u32 } from '../../../shared/codec/index.ts';
import { action, empty, event } from '../layout.ts';
import { tag } from '../parts/values.ts';

const square = struct({ x: i32, y: i32 });
const seat = struct({ board: u32, color: i32 });

const move = struct({
  kind: tag(u32, { none: 0, pass: 1, resign: 2, stalemate: 3, place: 4, move: 5, select: 6 }),
  player: u32,
}).variants('kind', {
  none: {},
  pass: {},
  resign: {},
  stalemate: {},
  place: { to: square },
  move: { from: square, to: square },
  select: { piece: u32 },
});

export const server = {
  JoinGameResponse: event(0x0281, seat),
  StartGame: event(0x0282, seat),
  MoveResponse: event(0x0283, struct({ board: u32, result: i32 })),
  OpponentTurn: event(0x0284, seat.and({ move })),
  OpponentStalemate: event(0x0285, seat.and({ offered: bool32 })),
  GameOver: event(0x028c, struct({ board: u32, winner: i32 })),
};

export const client = {
  ChessJoin: action(0x0269, seat),
  ChessQuit: action(0x026a, empty),
  ChessMove: action(0x026b, struct({ from: square, to: square })),
  ChessMovePass: action(0x026d, empty),
  ChessStalemate: action(0x026e, struct({ offered: bool32 })),
};
