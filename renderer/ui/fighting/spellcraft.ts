// The DATs' spells and components, loaded when the page first wants one.

import { signal, type ReadonlySignal } from '@preact/signals';
import { NO_SPELLCRAFT, spellOf, type Spellcraft } from '../../../shared/assets/spells.ts';
import type { MainLink } from '../../link/main-link.ts';
import { usePage } from '../kit/context.ts';

const loaded = new WeakMap<MainLink, ReadonlySignal<Spellcraft>>();

function load(link: MainLink): ReadonlySignal<Spellcraft> {
  const craft = signal(NO_SPELLCRAFT);
  loaded.set(link, craft);
  void link.load({ kind: 'spells' }).then((outcome) => {
    if (outcome.ok) craft.value = outcome.asset;
    // The next session may have other DATs.
    const stop = link.views.screen.subscribe(({ kind }) => {
      if (kind !== 'launcher' && kind !== 'dropped') return;
      loaded.delete(link);
      queueMicrotask(() => stop());
    });
  });
  return craft;
}

/** Empty until they arrive, when the component is rendered again. */
export function useSpellcraft(): Spellcraft {
  const { link } = usePage();
  return (loaded.get(link) ?? load(link)).value;
}

/** Gives a way to look any spell up. One that is unknown is called `Spell 123`. */
export function useSpells() {
  const craft = useSpellcraft();
  return (id: number) => spellOf(craft, id);
}
