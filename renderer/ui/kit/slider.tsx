import { useSignal } from '@preact/signals';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  least: number;
  most: number;
  step: number;
  value: number;
  describe: (value: number) => string;
  /** When it is let go, and not all the way there. */
  onChange: (value: number) => void;
}

export function Slider({ label, least, most, step, value, describe, onChange }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const dragged = useSignal<number | undefined>(undefined);
  // Only a new value moves the thumb, or it would spring back until main had answered.
  useLayoutEffect(() => {
    if (input.current && dragged.peek() === undefined) input.current.valueAsNumber = value;
  }, [value, most]);
  const text = describe(dragged.value ?? value);
  return (
    <div class="row slider">
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        type="range"
        min={least}
        max={most}
        step={step}
        aria-valuetext={text}
        onInput={({ currentTarget }) => (dragged.value = currentTarget.valueAsNumber)}
        onPointerUp={() => (dragged.value = undefined)}
        onChange={({ currentTarget }) => {
          dragged.value = undefined;
          onChange(currentTarget.valueAsNumber);
        }}
      />
      <span aria-hidden="true">{text}</span>
    </div>
  );
}
