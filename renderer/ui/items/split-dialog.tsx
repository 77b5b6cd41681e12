import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { ItemView } from '../../../shared/ipc/views/items.ts';
import { useAction, usePage } from '../kit/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import { AmountPicker } from './amount-picker.tsx';
import { splitting } from './deeds.ts';

function close(): void {
  splitting.value = undefined;
}

function Splitting({ item: { guid, label, count } }: { item: ItemView }) {
  const { link } = usePage();
  const amount = useSignal(Math.floor(count / 2));
  useLayoutEffect(() => close, []);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    link.send({ name: 'split', guid, amount: amount.value });
    close();
  };
  return (
    <Dialog title={`Split ${label}`} onClose={close}>
      <form class="split" noValidate onSubmit={onSubmit}>
        <AmountPicker
          label="The new stack"
          value={amount.value}
          most={count - 1}
          onChange={(chosen) => (amount.value = chosen)}
          focused
        />
        <div class="actions">
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button class="primary">Split</button>
        </div>
      </form>
    </Dialog>
  );
}

export function SplitDialog() {
  const { selection } = usePage().link.views;
  useAction('split', () => {
    const item = selection.value?.item;
    if (item?.deeds.includes('split')) splitting.value = item;
  });
  return splitting.value ? <Splitting item={splitting.value} /> : null;
}
