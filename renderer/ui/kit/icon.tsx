import { usePage } from './context.ts';

interface Props {
  /** RenderSurfaces. 0 is none. */
  id: number;
  under?: number | undefined;
  over?: number | undefined;
  /** Its first letter stands in for a picture that the DATs lack. */
  name: string;
}

/** It is as wide as `--icon`. */
export function Icon({ id, under = 0, over = 0, name }: Props) {
  const { icons } = usePage().page;
  const layers = [under, id, over].map((layer) => (layer === 0 ? null : icons.get(layer)));
  return (
    <span class="icon" aria-hidden="true" data-letter={layers[1] === null ? name[0] : undefined}>
      {layers.map((url, layer) => url && <img key={layer} src={url} alt="" draggable={false} />)}
    </span>
  );
}
