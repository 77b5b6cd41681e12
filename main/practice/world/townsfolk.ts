import type { Dressing } from '../../../shared/ipc/receipts.ts';
import { headingOfVector } from '../../../shared/space/frame.ts';
import type { Position } from '../../../shared/space/position.ts';
import { dress } from './person/dressing.ts';
import {
  DYES,
  FOOTWEAR,
  HAIR_COLOURS,
  HAIR_STYLES,
  HEADGEAR,
  SHIRTS,
  TROUSERS,
} from './person/wardrobe.ts';
import { itemAt } from './random.ts';
import { inTown, type Point } from './site.ts';

export interface Townsperson {
  readonly name: string;
  readonly dressing: Dressing;
  /** A loop of straight walks over clear, level ground. Each stop faces the next. */
  readonly route: readonly Position[];
  readonly lines: readonly string[];
}

function loop(...stops: Point[]): Position[] {
  return stops.map(([x, y], n) => {
    const [nextX, nextY] = itemAt(stops, n + 1);
    return inTown([x, y], headingOfVector([nextX - x, nextY - y, 0]));
  });
}

const BOOTS = [FOOTWEAR.boots, DYES.bark] as const;

export const TOWNSFOLK: readonly Townsperson[] = [
  {
    name: 'Maren Tolliver',
    dressing: dress({
      ...{ skin: 1, eyeColour: 2, eyes: 1, nose: 1, mouth: 1, shade: 0 },
      hairStyle: HAIR_STYLES.bun,
      hairColour: HAIR_COLOURS.copper,
      clothes: [[SHIRTS.waistcoat, DYES.moss], [TROUSERS.skirt, DYES.madder], BOOTS],
    }),
    route: loop([99, 34], [98.5, 25], [99.5, 25], [99.5, 52], [98.5, 52]),
    lines: [
      'Welcome to Larkhaven! Mind the cobbles, they were laid by a poet.',
      'The Drowsy Heron opens as soon as I find where I left the key.',
      'You have the look of someone who has only just arrived. It suits you.',
      'The portal is east of the south gate, and the life stone west. Touch the stone first.',
    ],
  },
  {
    name: 'Old Fennick',
    dressing: dress({
      ...{ skin: 2, eyeColour: 1, eyes: 2, nose: 0, mouth: 0, shade: 1 },
      hairStyle: HAIR_STYLES.bearded,
      hairColour: HAIR_COLOURS.silver,
      clothes: [
        [SHIRTS.tunic, DYES.plum],
        [TROUSERS.breeches, DYES.slate],
        BOOTS,
        [HEADGEAR.pointed, DYES.plum],
      ],
    }),
    route: loop([90, 68], [90, 76], [96, 80], [102, 76], [102, 68], [96, 64]),
    lines: [
      'Nine stones stand on the hill to the north. I have counted them twice, and got ten once.',
      'Forty years I have walked round this fountain, and it still surprises me.',
      'The mountain is further than it looks. Most things are.',
    ],
  },
  {
    name: 'Pip Arrowby',
    dressing: dress({
      ...{ skin: 4, eyeColour: 0, eyes: 0, nose: 0, mouth: 2, shade: 0 },
      hairStyle: HAIR_STYLES.tousled,
      hairColour: HAIR_COLOURS.raven,
      clothes: [
        [SHIRTS.tunic, DYES.saffron],
        [TROUSERS.breeches, DYES.bark],
        BOOTS,
        [HEADGEAR.cap, DYES.moss],
      ],
    }),
    route: loop([93, 44], [93, 28], [92.4, 28], [92.4, 58], [93, 58]),
    lines: [
      'Any letters? I carry them as far as the lighthouse, and gossip further.',
      'Keep to the roads and you cannot get lost. I have tried.',
      'Race you to the windmill! You go first. I will catch up.',
    ],
  },
  {
    name: 'Isolde Wren',
    dressing: dress({
      ...{ skin: 0, eyeColour: 1, eyes: 1, nose: 1, mouth: 0, shade: 0 },
      hairStyle: HAIR_STYLES.ponytail,
      hairColour: HAIR_COLOURS.flax,
      clothes: [[SHIRTS.tunic, DYES.woad], [TROUSERS.breeches, DYES.linen], BOOTS],
    }),
    route: loop([106, 73.5], [140, 73.5], [140, 70.5], [106, 70.5]),
    lines: [
      'The east road runs down to the bay, then out to my lighthouse.',
      'A hundred and twelve steps, and I always leave the matches at the bottom.',
      'Paddle all you like, but the deep water will turn you back.',
    ],
  },
  {
    name: 'Tobin Thatch',
    dressing: dress({
      ...{ skin: 3, eyeColour: 0, eyes: 0, nose: 0, mouth: 1, shade: 1 },
      hairStyle: HAIR_STYLES.bearded,
      hairColour: HAIR_COLOURS.chestnut,
      clothes: [
        [SHIRTS.waistcoat, DYES.madder],
        [TROUSERS.breeches, DYES.slate],
        BOOTS,
        [HEADGEAR.straw, DYES.madder],
      ],
    }),
    route: loop([86, 70.5], [54, 70.5], [54, 73.5], [86, 73.5]),
    lines: [
      'Follow the west road up to my mill. You can see half the island from there.',
      'Good wind today. It has been good wind since I was a boy.',
      'Every loaf in town began on my hill.',
    ],
  },
  {
    name: 'Junia Marsh',
    dressing: dress({
      ...{ skin: 5, eyeColour: 0, eyes: 1, nose: 0, mouth: 2, shade: 0 },
      hairStyle: HAIR_STYLES.bob,
      hairColour: HAIR_COLOURS.raven,
      clothes: [[SHIRTS.waistcoat, DYES.teal], [TROUSERS.skirt, DYES.saffron], BOOTS],
    }),
    route: loop([103, 66], [104.5, 78], [96, 83], [87.5, 78], [89, 66], [96, 62]),
    lines: [
      'Apples, pears and plums! Looking is free.',
      'I planted every window box in town. The bees have not said thank you.',
      'There are poppies in the south meadows, if you fancy a walk.',
    ],
  },
];
