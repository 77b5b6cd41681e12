// The pieces that the three panels of company share.

import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { CharacterOption } from '../../../shared/character-options.ts';
import { MAX_NAME_LENGTH } from '../../../shared/ipc/limits.ts';
import type { Acquaintance } from '../../../shared/ipc/views/social.ts';
import { isPlayerGuid } from '../../../shared/player-guid.ts';
import { usePage } from '../kit/context.ts';
import type { MenuEntry } from '../kit/popups.ts';
import { Switch } from '../kit/switch.tsx';

export function useWatching(of: 'fellowship' | 'allegiance'): void {
  const { link } = usePage();
  useEffect(() => {
    link.send({ name: 'watch-company', of, watching: true });
    return () => link.send({ name: 'watch-company', of, watching: false });
  }, [link, of]);
}

export function useOwnGuid(): number {
  const { screen } = usePage().link.views;
  return useComputed(() => (screen.value.kind === 'world' ? screen.value.player : 0)).value;
}

/** The selected player, if it is another. */
export function useSelectedPlayer(): Acquaintance | undefined {
  const { selection } = usePage().link.views;
  const guid = useComputed(() => selection.value?.guid ?? 0).value;
  const name = useComputed(() => selection.value?.name ?? '').value;
  return guid !== useOwnGuid() && isPlayerGuid(guid) ? { guid, name } : undefined;
}

interface OptionProps {
  label: string;
  option: CharacterOption;
  /** The switch is on while the option is off. */
  inverted?: boolean;
}

export function OptionSwitch({ label, option, inverted = false }: OptionProps) {
  const { link } = usePage();
  return (
    <Switch
      label={label}
      on={link.views.options.value[option] !== inverted}
      onChange={(on) => link.send({ name: 'set-option', option, on: on !== inverted })}
    />
  );
}

interface NameProps {
  label: string;
  button: string;
  /** What an empty field stands for. */
  fallback?: string | undefined;
  onSubmit: (name: string) => void;
}

export function NameForm({ label, button, fallback, onSubmit }: NameProps) {
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const field = event.currentTarget.querySelector('input');
    const name = field?.value.trim() || fallback;
    if (!name) return field?.focus();
    event.currentTarget.reset();
    field?.blur();
    onSubmit(name);
  };
  return (
    <form class="naming" onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={fallback ?? label}
        autocomplete="off"
        maxLength={MAX_NAME_LENGTH}
      />
      <button class="primary">{button}</button>
    </form>
  );
}

interface PersonProps {
  name: string;
  online?: boolean;
  detail: ComponentChildren;
  /** Offered when the row is clicked. */
  entries: readonly MenuEntry[];
}

export function Person({ name, online, detail, entries }: PersonProps) {
  const { menu } = usePage().page.popups;
  const open = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    event.preventDefault();
    if (entries.length > 0) menu.value = { anchor: event.currentTarget, entries };
  };
  return (
    <button class="entry" aria-haspopup={entries.length > 0} onClick={open} onContextMenu={open}>
      {online !== undefined && (
        <i class="presence" role="img" aria-label={online ? 'Online' : 'Offline'} />
      )}
      <span class={online === false ? 'grow dim' : 'grow'}>{name}</span>
      <small class="dim">{detail}</small>
    </button>
  );
}
