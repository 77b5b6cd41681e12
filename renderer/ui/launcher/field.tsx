import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { FIELD } from './ask.ts';

interface Props {
  label: string;
  value: Signal<string>;
  placeholder?: string | undefined;
  /** What the label's line says at its right. */
  aside?: string | undefined;
  secret?: boolean;
  optional?: boolean;
  /** A button at its end. */
  children?: ComponentChildren;
}

export function Field({ label, value, placeholder, aside, secret, optional, children }: Props) {
  const id = useId();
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
