import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { FIELD } from './ask.ts';

interface Props {
  label: string;
  value: Signal<string>;
  placeholder?: string | undefined;
  /** What the label's line says at its right. */
  aside?: string | undefined;
  secret?: boolean;
  optional?: boolean;
  /** It takes the keyboard when this becomes true. */
  focused?: boolean;
  /** A button at its end. */
  children?: ComponentChildren;
}

export function Field(props: Props) {
  const { label, value, placeholder, aside, secret, optional, focused, children } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (focused) input.current?.focus({ preventScroll: true });
  }, [focused]);
  return (
    <div class="field">
      <div class="row">
        <label for={id}>{label}</label>
        {aside && <span class="grow">{aside}</span>}
      </div>
      <div class="joined">
        <input
          {...FIELD}
          id={id}
          ref={input}
          {...(secret ? { type: 'password' } : { type: 'text' })}
          autocomplete="off"
          required={!optional}
          placeholder={placeholder}
          value={value.value}
          onInput={({ currentTarget }) => (value.value = currentTarget.value)}
        />
        {children}
      </div>
    </div>
  );
}
