import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  text: string;
  maxLength: number;
  placeholder: string;
  /** When the focus leaves it, if the text has changed. */
  onWrite: (text: string) => void;
}

/** For a panel that is about to close, so that what was being written in it is kept. */
export function putDownThePen(): void {
  if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
}

/** Text that the server keeps. What it says does not disturb someone who is typing. */
export function Writing({ label, text, maxLength, placeholder, onWrite }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (area.current && area.current !== document.activeElement) area.current.value = text;
  }, [text]);
  return (
    <textarea
      ref={area}
      aria-label={label}
      spellcheck={false}
      {...{ maxLength, placeholder }}
      onBlur={({ currentTarget: { value } }) => {
        if (value !== text) onWrite(value);
      }}
    />
  );
}
