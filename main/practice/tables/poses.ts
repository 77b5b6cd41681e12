// The words that strike a pose in chat, for the motions that a practice person has.

import { CHAT_POSE_TABLE_ID, tableOf } from '../../../shared/records/index.ts';

const POSES = [
  ['Wave', ['wave', 'waves', 'hello', 'goodbye'], 'lift a hand.', 'lifts a hand.'],
  ['Cheer', ['cheer', 'cheers', 'hooray'], 'give a cheer.', 'gives a cheer.'],
  ['Laugh', ['laugh', 'laughs', 'chuckle'], 'shake with laughter.', 'shakes with laughter.'],
  ['Cry', ['cry', 'cries', 'weep'], 'hide your tears.', 'hides %p tears.'],
  ['PointState', ['point', 'points', 'that way'], 'show the way.', 'shows the way.'],
] as const;

export const CHAT_POSES = {
  id: CHAT_POSE_TABLE_ID,
  poses: tableOf<string, string>(
    POSES.flatMap(([motion, words]) => words.map((word) => [word, motion] as const)),
  ),
  emotes: tableOf<string, { toSelf: string; toOthers: string }>(
    POSES.map(([motion, , toSelf, toOthers]) => [motion, { toSelf, toOthers }]),
  ),
};
