import type { IconLook } from '../../assets/icon.ts';
import type { BlipColour } from '../radar.ts';
import type { Appearance } from '../receipts.ts';

/** The places on the paper doll. Armour often covers several. */
export const PLACE_NAMES = {
  head: 'Head',
  chest: 'Chest',
  abdomen: 'Abdomen',
  'upper-arms': 'Upper arms',
  'lower-arms': 'Lower arms',
  hands: 'Hands',
  'upper-legs': 'Upper legs',
  'lower-legs': 'Lower legs',
  feet: 'Feet',
  shirt: 'Shirt',
  trousers: 'Trousers',
  cloak: 'Cloak',
  neck: 'Neck',
  trinket: 'Trinket',
  'left-wrist': 'Left wrist',
  'right-wrist': 'Right wrist',
  'left-finger': 'Left finger',
  'right-finger': 'Right finger',
  'blue-sigil': 'Blue sigil',
  'yellow-sigil': 'Yellow sigil',
  'red-sigil': 'Red sigil',
  weapon: 'Weapon',
  'off-hand': 'Off hand',
  ammunition: 'Ammunition',
} as const;

export type Place = keyof typeof PLACE_NAMES;

export const PLACES = Object.keys(PLACE_NAMES) as readonly Place[];

export const SHORTCUT_COUNT = 18;

/** What using a thing comes to. */
export type Use =
  'use' | 'use-on' | 'open' | 'read' | 'talk' | 'trade' | 'wield' | 'wear' | 'pick-up';

/** Something that can be done with a thing. */
export type Deed = Use | 'wield-left' | 'put-away' | 'examine' | 'split' | 'give' | 'drop';

export interface ItemView {
  readonly guid: number;
  /** Of one, with its material. */
  readonly name: string;
  /** Of the whole stack, such as `25 Arrows`. */
  readonly label: string;
  readonly count: number;
  readonly icon: IconLook;
  /** Both of the whole stack. */
  readonly value: number;
  readonly burden: number;
  /** What is left of a kit or a key, or how full a bag of salvage is. */
  readonly uses: { readonly left: number; readonly most: number } | null;
  /** Things with the same id share their wait between uses. */
  readonly cooldown: { readonly id: number; readonly durationS: number } | null;
  readonly fits: readonly Place[];
  /** The first is the most likely. */
  readonly deeds: readonly Deed[];
}

export interface PackView {
  /** For the main pack, the player. */
  readonly item: ItemView;
  /** A focus takes the place of a pack, and holds nothing. */
  readonly capacity: number;
  readonly items: readonly ItemView[];
}

/** The player's packs, or a container on the ground with the packs in it. */
export interface Packs {
  readonly main: PackView;
  readonly side: readonly PackView[];
  readonly sideCapacity: number;
}

export interface Selection {
  readonly guid: number;
  readonly name: string;
  readonly colour: BlipColour;
  /** In whole metres. There is none for what is carried or only listed. */
  readonly distanceM: number | null;
  readonly item: ItemView;
  /** How many of a stack the next move takes. */
  readonly amount: number;
  /** The share that is left of a magic item's mana. */
  readonly mana: number | null;
}

/** The next thing to be selected is what this is used on, or given to. */
export interface Aim {
  readonly purpose: 'use' | 'give';
  readonly item: ItemView;
  readonly suitsSelf: boolean;
  /** What it has been aimed at and would destroy. `confirm-aim` goes ahead. */
  readonly victim: string | null;
}

export interface Fact {
  /** Without one, the text is a sentence. */
  readonly label?: string;
  readonly text: string;
  /** What a spell has made of it. */
  readonly tone?: 'better' | 'worse';
  /** A spell's icon, and what it does. */
  readonly spell?: number;
}

export interface FactGroup {
  readonly title: string;
  readonly facts: readonly Fact[];
}

export interface Appraisal {
  readonly item: ItemView;
  readonly state: 'awaited' | 'known' | 'failed';
  /** Such as `Level 8 Drudge`. */
  readonly summary: string;
  readonly groups: readonly FactGroup[];
  readonly inscription: {
    readonly text: string;
    readonly scribe: string;
    readonly editable: boolean;
  } | null;
}

export interface BookView {
  readonly guid: number;
  readonly title: string;
  /** From 0. */
  readonly page: number;
  readonly pageCount: number;
  /** There is none while it is on its way. */
  readonly text: string | null;
  readonly author: string;
  readonly maxLength: number;
  readonly editable: boolean;
  readonly extendable: boolean;
}

export interface ItemViews {
  readonly selection: Selection | null;
  readonly packs: Packs | null;
  /** The guid of the one that the player is looking into, where new things go. */
  readonly shownPack: number;
  readonly coins: number;
  /** Whole seconds left, by id. */
  readonly cooldowns: Readonly<Record<number, number>>;
  readonly equipment: Readonly<Partial<Record<Place, ItemView>>>;
  /** How the player looks in it. */
  readonly likeness: Appearance | null;
  readonly container: Packs | null;
  /** The guids of things that the server has been asked to move. */
  readonly underWay: readonly number[];
  readonly aim: Aim | null;
  readonly appraisal: Appraisal | null;
  readonly book: BookView | null;
  /** By slot. */
  readonly shortcuts: readonly (ItemView | null)[];
}

export const NO_ITEM_VIEWS: ItemViews = {
  selection: null,
  packs: null,
  shownPack: 0,
  coins: 0,
  cooldowns: {},
  equipment: {},
  likeness: null,
  container: null,
  underWay: [],
  aim: null,
  appraisal: null,
  book: null,
  shortcuts: [],
};
