// The book or sign that is open, a page at a time.

import type { BookView } from '../../../shared/ipc/views/items.ts';
import { usePage } from '../kit/context.ts';
import { Panel } from '../kit/panel.tsx';
import './reading.css';
import { putDownThePen, Writing } from './writing.tsx';

function Leaf({ guid, page, pageCount, text, author, maxLength, editable }: BookView) {
  const { link } = usePage();
  const note = pageCount === 0 ? 'It has no pages.' : text === null ? '…' : 'This page is blank.';
  return (
    <figure class="parchment">
      {editable && text !== null ? (
        <Writing
          label={`Page ${page + 1}`}
          placeholder="Write here…"
          onWrite={(written) => link.send({ name: 'write-page', guid, page, text: written })}
          {...{ text, maxLength }}
        />
      ) : (
        <blockquote tabIndex={0}>{text || <i>{note}</i>}</blockquote>
      )}
      {text && author && <figcaption>— {author}</figcaption>}
    </figure>
  );
}

export function BookPanel() {
  const { link } = usePage();
  const book = link.views.book.value;
  if (!book) return null;
  const { guid, title, page, pageCount, editable, extendable } = book;
  const turn = (label: string, to: number, mark: string) => (
    <button
      aria-label={label}
      disabled={to < 0 || to >= pageCount}
      onClick={() => link.send({ name: 'turn-page', page: to })}
    >
      {mark}
    </button>
  );
  const onClose = () => {
    putDownThePen();
    link.send({ name: 'close-book' });
  };
  return (
    <Panel
      id="book"
      title="Book"
      heading={title}
      home={{ x: 0.32, y: 0.28, width: 22, height: 25 }}
      least={{ width: 16, height: 12 }}
      onClose={onClose}
    >
      <Leaf key={`${guid} ${page} of ${pageCount}`} {...book} />
      {(pageCount > 1 || editable || extendable) && (
        <div class="actions">
          {turn('Previous page', page - 1, '‹')}
          <span class="dim figure" role="status">
            {Math.min(page + 1, pageCount)} of {pageCount}
          </span>
          {turn('Next page', page + 1, '›')}
          <span class="grow" />
          {editable && <button onClick={() => link.send({ name: 'remove-page' })}>Tear out</button>}
          {extendable && (
            <button onClick={() => link.send({ name: 'add-page' })}>Add a page</button>
          )}
        </div>
      )}
    </Panel>
  );
}
