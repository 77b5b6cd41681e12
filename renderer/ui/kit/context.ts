import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../input/actions.ts';
import type { PageProps } from '../page-state.ts';

export const PageContext = createContext<PageProps | undefined>(undefined);

export function usePage(): PageProps {
  const props = useContext(PageContext);
  if (!props) throw new Error('This component belongs inside the App.');
  return props;
}

/** Whatever the last render gave, for a listener that outlives it. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Answers an action's keys for as long as the component is mounted. */
export function useAction(action: Action, press: () => void, release?: () => void): void {
  const { keyboard } = usePage().page;
  const latest = useLatest({ press, release });
  useLayoutEffect(
    () =>
      keyboard.on(action, {
        press: () => latest.current.press(),
        release: () => latest.current.release?.(),
      }),
    [keyboard, action],
  );
}
