import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import '../styles/dialogs.css';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is mounted. Escape closes it, and so does a click outside. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const onCancel = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  const onPointerDown = ({ target }: PointerEvent) => {
    if (target === dialog.current) onClose();
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={onCancel}
      onPointerDown={onPointerDown}
    >
      <div class="card">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}
