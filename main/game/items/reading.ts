// Books and signs: the one that is open, and writing in it.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { MAX_FIELD_LENGTH } from '../../../shared/ipc/limits.ts';
import type { BookView } from '../../../shared/ipc/views/items.ts';
import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import type { Parts } from './parts.ts';
import { watchReach } from './reach.ts';
import { hasFlag, nameOf } from './thing.ts';

type Page = Pick<
  ServerFields<'BookDataResponse'>['pages'][number],
  'author' | 'authorName' | 'anyoneMayEdit' | 'text'
>;

interface Book {
  readonly guid: number;
  readonly title: string;
  readonly maxPages: number;
  readonly maxLength: number;
  readonly pages: Page[];
  /** What has been sent for each page, until the server says that it has it. */
  readonly drafts: Map<number, string>;
  readonly isLeft: () => boolean;
  /** Its pages are printed as they come. */
  readonly aloud: boolean;
  page: number;
}

/** For a book that states none. */
const USUAL_PAGE_LENGTH = 1000;
const NOT_YOURS = 'You can change only your own pages, in an open book that is in your pack.';

export class Reading implements Faculty {
  readonly verbs: readonly Verb[] = [
    {
      names: ['read'],
      takes: 'NAME',
      does: 'Opens a book or a sign, and prints it.',
      run: (name) => this.#read(name),
    },
    {
      names: ['write'],
      takes: 'PAGE, TEXT',
      does: 'Writes a page of the open book.',
      run: (rest) => this.#writeTyped(rest),
    },
    { names: ['addpage'], does: 'Adds a page to the open book.', run: () => this.#addPage() },
    {
      names: ['tearpage'],
      takes: 'PAGE',
      does: 'Tears a page of yours out of it.',
      run: (page) => this.#removePage(Number(page) - 1),
    },
  ];
  readonly #context: Context;
  readonly #parts: Parts;
  #book: Book | undefined;
  /** The book that /read has asked for. */
  #aloud: number | undefined;
  readonly #view = new Cached((): BookView | null => {
    if (!this.#book) return null;
    const { guid, title, page, pages, drafts, maxLength } = this.#book;
    const shown = pages[page];
    return {
      ...{ guid, title, page, maxLength, pageCount: pages.length },
      text: shown ? (drafts.get(page) ?? shown.text ?? null) : '',
      author: shown?.authorName ?? '',
      editable: this.#mayEdit(page),
      extendable: this.#mayExtend,
    };
  });

  constructor(context: Context, parts: Parts) {
    this.#context = context;
    this.#parts = parts;
    parts.inventory.onChange(() => this.#view.expire());
  }

  get view(): BookView | null {
    return this.#view.value;
  }

  receive({ name, fields }: ServerMessage): boolean {
    switch (name) {
      case 'BookDataResponse':
        this.#open(fields);
        break;
      case 'BookPageDataResponse':
        if (fields.guid === this.#book?.guid) this.#fill(fields.pageNumber, fields.page);
        break;
      case 'BookModifyPageResponse':
      case 'BookAddPageResponse':
      case 'BookDeletePageResponse':
        if (!fields.success) this.#context.complain('The server left the book as it was.');
        if (fields.guid === this.#book?.guid) this.#edit(this.#book, name, fields);
        break;
      default:
        return false;
    }
    this.#view.expire();
    return true;
  }

  command(command: PlayerCommand): void {
    const book = this.#book;
    if (command.name === 'close-book') this.#close();
    else if (command.name === 'add-page') this.#addPage();
    else if (command.name === 'remove-page') this.#removePage(book?.page ?? 0);
    else if (command.name === 'turn-page' && book) this.#turn(book, command.page);
    else if (command.name === 'write-page' && command.guid === book?.guid) {
      this.#write(command.page, command.text);
    }
  }

  tick(): void {
    if (this.#book?.isLeft()) this.#close();
  }

  /** The server lets only a book in one's pack be written in. */
  get #inPack(): Book | undefined {
    const thing = this.#book && this.#parts.things.get(this.#book.guid);
    return thing && this.#parts.things.standingOf(thing) === 'packed' ? this.#book : undefined;
  }

  get #mayExtend(): boolean {
    const book = this.#inPack;
    return book !== undefined && book.pages.length < book.maxPages;
  }

  #mayEdit(number: number): boolean {
    const page = this.#inPack?.pages[number];
    const { playerGuid } = this.#context.world.entities;
    return page !== undefined && (page.anyoneMayEdit || page.author === playerGuid);
  }

  #read(name: string): void {
    if (!name) return this.#context.complain('/read takes a name or a guid.');
    const thing = this.#parts.things.find(name, ['packed', 'about']);
    if (!thing || !hasFlag(thing, 'book')) {
      return this.#context.complain(`There is nothing called ${name} that you can read.`);
    }
    this.#aloud = thing.guid;
    this.#parts.using.activate(thing);
  }

  #open({ guid, maxPages, maxPageLength, pages }: ServerFields<'BookDataResponse'>): void {
    const { world } = this.#context;
    const entity = world.entities.get(guid);
    if (!entity) return;
    const book = {
      ...{ guid, maxPages, title: nameOf(entity), pages: [...pages], page: 0 },
      maxLength: Math.min(maxPageLength > 0 ? maxPageLength : USUAL_PAGE_LENGTH, MAX_FIELD_LENGTH),
      drafts: new Map<number, string>(),
      isLeft: watchReach(entity, world),
      aloud: this.#aloud === guid,
    };
    this.#book = book;
    this.#aloud = undefined;
    if (!book.aloud) return this.#turn(book, 0);
    if (pages.length === 0) this.#context.say({ channel: 'system', text: 'It is blank.' });
    for (const [number, page] of pages.entries()) {
      if (page.text === undefined) this.#fetch(guid, number);
      else this.#fill(number, page);
    }
  }

  #close(): void {
    this.#book = undefined;
    this.#view.expire();
  }

  #turn(book: Book, number: number): void {
    book.page = Math.max(0, Math.min(number, book.pages.length - 1));
    const page = book.pages[book.page];
    if (page && page.text === undefined) this.#fetch(book.guid, book.page);
    this.#view.expire();
  }

  #fetch(guid: number, pageNumber: number): void {
    this.#context.ask({ name: 'BookPageData', fields: { guid, pageNumber } });
  }

  #fill(number: number, page: Page): void {
    const book = this.#book;
    if (!book?.pages[number]) return;
    book.pages[number] = { ...page, text: page.text ?? '' };
    if (book.aloud) {
      this.#context.say({ channel: 'system', text: `Page ${number + 1}: ${page.text ?? ''}` });
    }
  }

  #edit(book: Book, name: ServerMessage['name'], answer: ServerFields<'BookAddPageResponse'>) {
    const { pageNumber, success } = answer;
    const { player, entities } = this.#context.world;
    const mine = { author: entities.playerGuid, authorName: player?.weenie.name ?? '' };
    const [page, text] = [book.pages[pageNumber], book.drafts.get(pageNumber)];
    if (name === 'BookModifyPageResponse') {
      if (success && page && text !== undefined)
        book.pages[pageNumber] = { ...page, ...mine, text };
      book.drafts.delete(pageNumber);
    } else if (success && name === 'BookAddPageResponse') {
      this.#turn(book, book.pages.push({ ...mine, anyoneMayEdit: false, text: '' }) - 1);
    } else if (success && page) {
      book.pages.splice(pageNumber, 1);
      this.#turn(book, book.page);
    }
  }

  #writeTyped(rest: string): void {
    const [, page, text] = /^(\d+)\s*,\s*(.*)$/s.exec(rest) ?? [];
    if (text === undefined) this.#context.complain('/write takes a page, as in /write 2, Hello.');
    else this.#write(Number(page) - 1, text);
  }

  #write(pageNumber: number, text: string): void {
    const book = this.#book;
    if (!book || !this.#mayEdit(pageNumber)) return this.#context.complain(NOT_YOURS);
    if (text.length > book.maxLength) {
      return this.#context.complain(`A page of this book holds ${book.maxLength} characters.`);
    }
    book.drafts.set(pageNumber, text);
    this.#view.expire();
    this.#context.ask({ name: 'BookModifyPage', fields: { guid: book.guid, pageNumber, text } });
  }

  #addPage(): void {
    if (!this.#book || !this.#mayExtend) {
      return this.#context.complain('Pages go into an open book in your pack, until it is full.');
    }
    this.#context.ask({ name: 'BookAddPage', fields: { guid: this.#book.guid } });
  }

  #removePage(pageNumber: number): void {
    if (!this.#book || !this.#mayEdit(pageNumber)) return this.#context.complain(NOT_YOURS);
    this.#context.ask({ name: 'BookDeletePage', fields: { guid: this.#book.guid, pageNumber } });
  }
}
