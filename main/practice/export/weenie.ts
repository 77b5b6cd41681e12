// Turns a weenie into ACE's rows.

import type { Position } from '../../../shared/space/position.ts';
import { numbered, WEENIE_TYPE, type Portion, type Weenie } from '../catalogue/index.ts';
import { bodyRows, dressingRows } from './creature.ts';
import { insert, literal, type Row } from './sql.ts';

/** Rows of `weenie_properties_` tables, by the rest of each table's name. */
type Details = Readonly<Record<string, readonly Row[]>>;

interface Emote {
  readonly category: number;
  /** Of the emotes in a category, ACE plays the first whose threshold is above its roll. */
  readonly threshold: number;
  readonly when?: Row;
  readonly actions: readonly Row[];
}

/** With what only ACE needs to be told. */
export interface AceWeenie extends Weenie {
  readonly details?: Details;
  readonly emotes?: readonly Emote[];
}

const TABLES = [
  ['int', 'ints'],
  ['bool', 'bools'],
  ['float', 'floats'],
  ['string', 'strings'],
  ['d_i_d', 'dataIds'],
] as const;

export const DESTINATION = { wielded: 2, shop: 4, loot: 9 } as const;
const GENERATE = { onceGone: 1, oncePickedUp: 2, onTop: 1, inside: 8 } as const;
const ALWAYS = -1;
const ENDLESS = -1;
const NOBODY = 0xffffffff;
const PAGE_CHARACTERS = 1000;
const ON_TRADE = 2;
const TRADE = { open: 1, close: 2, sell: 3, buy: 4 } as const;
const TELL = 10;

export function positionColumns({ cell, origin, rotation }: Position): Row {
  const [x, y, z, w] = rotation;
  return {
    obj_Cell_Id: cell,
    origin_X: origin[0],
    origin_Y: origin[1],
    origin_Z: origin[2],
    angles_W: w,
    angles_X: x,
    angles_Y: y,
    angles_Z: z,
  };
}

/** For loot, ACE reads the shade as a chance. */
export function createRow(destination: number, weenie: number, count: number, shade = 0): Row {
  return {
    destination_Type: destination,
    weenie_Class_Id: weenie,
    ...{ stack_Size: count, palette: 0, shade, try_To_Bond: false },
  };
}

/** What a weenie makes, inside it or on its own spot, and makes again `delayS` after it is gone. */
export function generatorRow(
  { weenie, count }: Portion,
  where: 'inside' | 'onTop',
  delayS: number,
): Row {
  return {
    ...{ probability: ALWAYS, weenie_Class_Id: weenie.id, delay: delayS },
    ...{ init_Create: 1, max_Create: 1, stack_Size: count > 1 ? count : ENDLESS },
    when_Create: where === 'inside' ? GENERATE.oncePickedUp : GENERATE.onceGone,
    where_Create: GENERATE[where],
  };
}

/** ACE rolls once for each run of chances that adds up to 1, and weenie 0 is nothing. */
function lootRows({ loot = [] }: Weenie): Row[] {
  return loot.flatMap(({ weenie, count, chance }) =>
    chance === 1
      ? [createRow(DESTINATION.loot, weenie.id, count)]
      : [
          createRow(DESTINATION.loot, weenie.id, count, chance),
          createRow(DESTINATION.loot, 0, 1, 1),
        ],
  );
}

function bookRows({ book, properties }: Weenie): Details {
  if (!book) return {};
  return {
    book: [{ max_Num_Pages: book.mostPages, max_Num_Chars_Per_Page: PAGE_CHARACTERS }],
    book_page_data: book.pages.map((text, page) => ({
      ...{ page_Id: page, page_Text: text, ignore_Author: false },
      ...{ author_Id: NOBODY, author_Name: properties.scribe ?? '' },
    })),
  };
}

/** A chest is filled again only with what it generates. */
function detailsOf(weenie: AceWeenie): Details[] {
  const { body, dressing, spells = [], contents = [], shop } = weenie;
  const counts = { mostGenerated: contents.length, firstGenerated: contents.length };
  const properties = { ...weenie.properties, ...(contents.length > 0 && counts) };
  return [
    ...TABLES.map(([table, kind]) => ({
      [table]: [...numbered(kind, properties)].map(([type, value]) => ({ type, value })),
    })),
    body ? bodyRows(body) : {},
    dressing ? dressingRows(dressing) : {},
    bookRows(weenie),
    {
      spell_book: spells.map((spell) => ({ spell })),
      generator: contents.map((portion) => generatorRow(portion, 'inside', 0)),
      create_list: [
        ...(shop?.wares ?? []).map(({ id }) => createRow(DESTINATION.shop, id, ENDLESS)),
        ...lootRows(weenie),
      ],
    },
    weenie.details ?? {},
  ];
}

function patter({ shop }: Weenie): Emote[] {
  return Object.entries(shop?.lines ?? {}).map(([moment, message]) => ({
    category: ON_TRADE,
    threshold: 1,
    when: { vendor_Type: TRADE[moment as keyof typeof TRADE] },
    actions: [{ type: TELL, delay: 0, extent: 0, message }],
  }));
}

function emoteStatements(weenie: number, { category, threshold, when, actions }: Emote): string[] {
  const emote = { variable: 'emote' };
  return [
    ...insert('weenie_properties_emote', [
      { object_Id: weenie, category, probability: threshold, ...when },
    ]),
    `SET ${literal(emote)} = LAST_INSERT_ID();`,
    ...insert(
      'weenie_properties_emote_action',
      actions.map((action, order) => ({ emote_Id: emote, order, ...action })),
    ),
  ];
}

export function weenieStatements(weenie: AceWeenie): string[] {
  const { id, className, type, emotes = [] } = weenie;
  return [
    ...insert('weenie', [{ class_Id: id, class_Name: className, type: WEENIE_TYPE[type] }]),
    ...detailsOf(weenie)
      .flatMap((details) => Object.entries(details))
      .flatMap(([table, rows]) =>
        insert(
          `weenie_properties_${table}`,
          rows.map((row) => ({ object_Id: id, ...row })),
        ),
      ),
    ...[...emotes, ...patter(weenie)].flatMap((emote) => emoteStatements(id, emote)),
  ];
}
