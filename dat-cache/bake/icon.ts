import type { TextureAsset } from '../../shared/assets/index.ts';
import { palette, renderSurface } from '../../shared/records/index.ts';
import type { RecordSource } from './record-source.ts';
import { decodeImage } from './texture.ts';

export function bakeIcon(source: RecordSource, id: number): TextureAsset {
  const record = source.need('portal', renderSurface, id);
  const own = record.palette ?? 0;
  const colors = own === 0 ? undefined : source.need('portal', palette, own).colors;
  return { ...decodeImage(record, { colors, clipMap: true }), palette: own };
}
