import { useComputed } from '@preact/signals';
import { usePage } from './context.ts';
import { rove } from './rove.ts';

interface Props<Tab> {
  tabs: readonly Tab[];
  tab: Tab;
  onChange: (tab: Tab) => void;
  marked?: readonly Tab[];
}

/** Props for `Tabs`, with the choice saved beside the place of panel `id`. */
export function useSavedTab<Tab extends string>(
  id: string,
  tabs: readonly [Tab, ...Tab[]],
): Props<Tab> {
  const { layout } = usePage().page;
  const saved = useComputed(() => layout.of(id).tab).value;
  const tab = tabs.find((each) => each === saved) ?? tabs[0];
  return { tabs, tab, onChange: (chosen) => layout.change(id, { tab: chosen }) };
}

export function Tabs<Tab extends string>({ tabs, tab, onChange, marked }: Props<Tab>) {
  return (
    <div role="tablist" onKeyDown={rove}>
      {tabs.map((each) => (
        <button
          key={each}
          type="button"
          role="tab"
          class={marked?.includes(each) ? 'marked' : undefined}
          aria-selected={each === tab}
          tabIndex={each === tab ? 0 : -1}
          onClick={() => onChange(each)}
        >
          {each}
        </button>
      ))}
    </div>
  );
}
