import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  detail: string;
  tags?: readonly string[];
  description?: string;
  onChoose: () => void;
  /** Buttons beside it. */
  children?: ComponentChildren;
}

/** A row of a list of servers or accounts. */
export function Choice({ title, detail, tags = [], description, onChoose, children }: Props) {
  return (
    <li>
      <button class="choice" title={description} onClick={onChoose}>
        <span class="row">
          <strong class="grow">{title}</strong>
          {tags.map((tag) => (
            <small key={tag} class="tag">
              {tag}
            </small>
          ))}
        </span>
        <small class="grow dim">{detail}</small>
        {description && <small class="blurb">{description}</small>}
      </button>
      {children}
    </li>
  );
}

/** It takes two clicks, since a saved password can't be had back. */
export function Forget({ warning, onForget }: { warning: string; onForget: () => void }) {
  const asked = useSignal(false);
  return (
    <button
      class="link"
      title={warning}
      onClick={() => (asked.value ? onForget() : (asked.value = true))}
      onBlur={() => (asked.value = false)}
    >
      {asked.value ? <span class="worse">Really forget?</span> : 'Forget'}
    </button>
  );
}
