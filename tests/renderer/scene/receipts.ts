import type { MoveReceipt, PlaceReceipt, WithdrawReceipt } from '../../../shared/ipc/receipts.ts';
import { cellId } from '../../../shared/space/position.ts';
import { frameAt, HOME, ID } from '../../support/record-builders.ts';

export const playing = (animation, changes = {}, sinceMs = 0) => ({
  sinceMs,
  framesPlayed: 0,
  clips: [{ animation, lowFrame: 0, highFrame: 0, framesPerS: 10, ...changes }],
});
export const UNDRESSED = { palette: 0, subPalettes: [], textureSwaps: [], partSwaps: [] };

export const at = (x, y, z = 0, headingDeg = 0, landblock = HOME) => ({
  cell: cellId(landblock, 1),
  ...frameAt(x, y, z, headingDeg),
});

export const looks = (changes = {}) => ({
  setup: ID.puppet,
  motionTable: ID.motions,
  placement: 101,
  scale: 1,
  translucency: 0,
  dressing: UNDRESSED,
  soundTable: 0,
  effectTable: 0,
  defaultEffect: 0,
  defaultEffectIntensity: 0,
  ...changes,
});

/** Makes receipts with rising numbers. */
export function receipts() {
  let number = 0;
  const stamp = (guid) => ({ guid, incarnation: 1, number: ++number });
  return {
    place: (guid, position, changes = {}): PlaceReceipt => ({
      kind: 'place',
      ...stamp(guid),
      name: `Puppet ${guid}`,
      role: 'player',
      selectable: true,
      colour: 'white',
      lit: false,
      appearance: looks(),
      site: { kind: 'cell', position, overlaps: [] },
      playback: playing(ID.idle),
      ...changes,
    }),
    move: (guid, position, changes = {}): MoveReceipt => ({
      kind: 'move',
      ...stamp(guid),
      position,
      snap: false,
      ...changes,
    }),
    withdraw: (guid, changes = {}): WithdrawReceipt => ({
      kind: 'withdraw',
      ...stamp(guid),
      ...changes,
    }),
  };
}
