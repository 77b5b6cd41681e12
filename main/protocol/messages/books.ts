// Books and inscriptions.

import { bool32, i32, list, struct, u32 } from '../../../shared/codec/index.ts';
import { action, event } from '../layout.ts';
import { clientText, serverText } from '../parts/text.ts';
import { oneObject } from '../parts/values.ts';

const PAGE_VERSION = 0xffff0002;

/** A page can be listed without its text, which BookPageData then fetches. */
const page = struct({ author: u32, authorName: serverText, authorAccount: serverText })
  .filler(u32, PAGE_VERSION)
  .and({ flags: u32, anyoneMayEdit: bool32 })
  .flagged('flags', 0x1, { text: serverText });

const book = oneObject.and({
  maxPages: i32,
  pageCount: i32,
  maxPageLength: i32,
  pages: list(u32, page),
  inscription: serverText,
  scribe: u32,
  scribeName: serverText,
});

const onePage = oneObject.and({ pageNumber: i32 });
const pageEdit = onePage.and({ success: bool32 });

export const server = {
  BookDataResponse: event(0x00b4, book),
  BookModifyPageResponse: event(0x00b5, pageEdit),
  BookAddPageResponse: event(0x00b6, pageEdit),
  BookDeletePageResponse: event(0x00b7, pageEdit),
  BookPageDataResponse: event(0x00b8, onePage.and({ page })),
  GetInscriptionResponse: event(
    0x00c3,
    oneObject.and({
      inscription: serverText,
      scribe: u32,
      scribeName: serverText,
      scribeAccount: serverText,
    }),
  ),
};

export const client = {
  BookData: action(0x00aa, oneObject),
  BookModifyPage: action(0x00ab, onePage.and({ text: clientText })),
  BookAddPage: action(0x00ac, oneObject),
  BookDeletePage: action(0x00ad, onePage),
  BookPageData: action(0x00ae, onePage),
  SetInscription: action(0x00bf, oneObject.and({ text: clientText })),
};
