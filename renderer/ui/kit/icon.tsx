import type { IconLook } from '../../../shared/assets/icon.ts';
import { usePage } from './context.ts';

interface Props extends IconLook {
  /** Its first letter stands in for a picture that the DATs lack. */
  name: string;
}

/** It is as wide as `--icon`. */
export function Icon({ name, ...look }: Props) {
  const url = usePage().page.icons.get(look);
  return (
    <span class="icon" aria-hidden="true" data-letter={url === null ? name[0] : undefined}>
      {url && <img src={url} alt="" draggable={false} />}
    </span>
  );
}
