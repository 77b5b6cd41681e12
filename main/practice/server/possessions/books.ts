// Reading and writing in books, and inscribing things.

import type { ServerMessage } from '../../../protocol/index.ts';
import type { Player } from '../player.ts';
import type { Service } from '../service.ts';
import type { Item } from './item.ts';
import { MAX_WRITING_LENGTH, type Page } from './saved.ts';

const onWire = (page: Page) => ({ ...page, authorAccount: '', flags: 0, anyoneMayEdit: false });

/** ACE gives the most pages twice, and never the number written. */
export function bookData({ guid, weenie, properties, pages = [] }: Item): ServerMessage {
  const { inscription = '', scribe: scribeName = '' } = properties;
  const maxPages = weenie.book?.mostPages ?? 0;
  const fields = {
    ...{ guid, maxPages, pageCount: maxPages, maxPageLength: MAX_WRITING_LENGTH },
    ...{ pages: pages.map(onWire), inscription, scribe: 0, scribeName },
  };
  return { name: 'BookDataResponse', fields };
}

export function writing(player: Player): Service {
  const { possessions } = player;
  const withBook = (guid: number, act: (pages: Page[], book: Item) => ServerMessage | false) => {
    const book = possessions.find(guid);
    const answer = book?.pages && act(book.pages, book);
    if (answer) player.reply(answer);
    possessions.keep();
  };
  return {
    handlers: {
      BookData: ({ guid }) => withBook(guid, (_, book) => bookData(book)),
      BookPageData: ({ guid, pageNumber }) =>
        withBook(guid, (pages) => {
          const page = pages[pageNumber];
          if (!page) return false;
          return { name: 'BookPageDataResponse', fields: { guid, pageNumber, page: onWire(page) } };
        }),
      BookAddPage: ({ guid }) =>
        withBook(guid, (pages, { weenie }) => {
          if (pages.length >= (weenie.book?.mostPages ?? 0)) return false;
          const pageNumber = pages.push({ author: player.guid, authorName: player.name, text: '' });
          const fields = { guid, pageNumber: pageNumber - 1, success: true };
          return { name: 'BookAddPageResponse', fields };
        }),
      // ACE reports success here even when the page is someone else's.
      BookModifyPage: ({ guid, pageNumber, text }) =>
        withBook(guid, (pages) => {
          const page = pages[pageNumber];
          if (page?.author === player.guid) page.text = text.slice(0, MAX_WRITING_LENGTH);
          return { name: 'BookModifyPageResponse', fields: { guid, pageNumber, success: true } };
        }),
      BookDeletePage: ({ guid, pageNumber }) =>
        withBook(guid, (pages) => {
          const success = pages[pageNumber]?.author === player.guid;
          if (success) pages.splice(pageNumber, 1);
          return { name: 'BookDeletePageResponse', fields: { guid, pageNumber, success } };
        }),
      SetInscription({ guid, text }) {
        const properties = possessions.find(guid)?.properties;
        if (!properties) return;
        if (!properties.inscribable) player.inform('That cannot be inscribed.');
        if (!properties.inscribable || (properties.scribe ?? player.name) !== player.name) return;
        properties.inscription = text.slice(0, MAX_WRITING_LENGTH) || undefined;
        properties.scribe = text === '' ? undefined : player.name;
        possessions.keep();
      },
    },
  };
}
