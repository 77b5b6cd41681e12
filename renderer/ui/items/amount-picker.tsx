import { useLayoutEffect, useRef } from 'preact/hooks';
import './item-tile.css';

interface Props {
  value: number;
  most: number;
  /** With a whole number from 1 to `most`, at each change. */
  onChange: (amount: number) => void;
  label?: string;
  /** The number has the focus, ready to be typed over. */
  focused?: boolean;
}

/** How many of a stack, by a slider or by typing. */
export function AmountPicker({ value, most, onChange, label = 'Amount', focused }: Props) {
  const [slider, field] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  /** The one in use is left alone, since `value` may be an answer that trails the player's hand. */
  const show = (amount: number) => {
    for (const { current } of [slider, field]) {
      if (current && current !== document.activeElement) current.valueAsNumber = amount;
    }
  };
  useLayoutEffect(() => show(value), [value, most]);
  useLayoutEffect(() => {
    if (focused) field.current?.select();
  }, []);
  const shared = {
    min: 1,
    max: most,
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      const amount = Math.max(1, Math.min(most, Math.floor(currentTarget.valueAsNumber) || 1));
      show(amount);
      onChange(amount);
    },
    onBlur: () => show(value),
  };
  return (
    <div class="amount">
      <input ref={slider} type="range" aria-label={`${label} by slider`} {...shared} />
      <input ref={field} type="number" aria-label={label} autofocus={focused} {...shared} />
    </div>
  );
}
