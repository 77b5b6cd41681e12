import type { Poses } from '../../shared/assets/poses.ts';
import { CHAT_POSE_TABLE_ID, chatPoseTable } from '../../shared/records/index.ts';
import type { RecordSource } from './record-source.ts';

/** The table gives motions by name. Each run of names is numbered upwards from its first. */
const RUNS: readonly (readonly [first: number, names: string])[] = [
  [0x1300004c, 'Cheer'],
  [0x13000079, 'ShakeFist Beckon BeSeeingYou BlowKiss BowDeep ClapHands Cry Laugh MimeEat'],
  [0x13000082, 'MimeDrink Nod Point ShakeHead Shrug Wave Akimbo HeartyLaugh Salute ScratchHead'],
  [0x1300008c, 'SmackHead TapFoot WaveHigh WaveLow YawnStretch Cringe Kneel Plead Shiver Shoo'],
  [0x13000096, 'Slouch Spit Surrender Woah Winded'],
  [0x1200009b, 'YMCA'],
  [0x130000ca, 'Pray Mock Teapot'],
  [0x430000ea, 'ShakeFistState PrayState BowDeepState ClapHandsState CrossArmsState ShiverState'],
  [0x430000f0, 'PointState WaveState AkimboState SaluteState ScratchHeadState TapFootState'],
  [0x430000f6, 'LeanState KneelState PleadState'],
  [0x420000f9, 'ATOYOT'],
  [0x430000fa, 'SlouchState SurrenderState WoahState WindedState'],
  [0x43000118, 'SnowAngelState'],
  [0x13000119, 'WarmHands'],
  [0x4300011a, 'CurtseyState AFKState MeditateState'],
  [0x13000135, 'Helper'],
  [0x4300013d, 'SitState SitCrossleggedState SitBackState PointLeftState PointRightState'],
  [0x43000142, 'TalkToTheHandState PointDownState DrudgeDanceState PossumState ReadState'],
  [0x43000147, 'ThinkerState HaveASeatState AtEaseState'],
  [0x1300014a, 'NudgeLeft NudgeRight PointLeft PointRight PointDown Knock ScanHorizon'],
  [0x13000151, 'DrudgeDance HaveASeat'],
];

/** Retail's table spells one name in several ways, such as `WAVESTATE`. */
const plain = (name: string) => name.replaceAll('\0', '').trim().toLowerCase();

const COMMANDS = new Map(
  RUNS.flatMap(([first, names]) => names.split(' ').map((name, at) => [plain(name), first + at])),
);

export function bakePoses(source: RecordSource): Poses {
  const { poses, emotes } = source.need('portal', chatPoseTable, CHAT_POSE_TABLE_ID);
  // `%p` stands for a possessive pronoun.
  const texts = new Map(
    [...emotes.entries].map(([name, { toOthers }]) => [
      plain(name),
      toOthers.replaceAll('%p', 'their'),
    ]),
  );
  return new Map(
    [...poses.entries].map(([word, name]) => [
      plain(word),
      { command: COMMANDS.get(plain(name)), text: texts.get(plain(name)) ?? '' },
    ]),
  );
}
