// Asks for what a window would, to draw a landblock: its ground, models, meshes and textures.

import {
  assetKey,
  type AssetRequest,
  type AssetSource,
  type MeshAsset,
} from '../../shared/assets/index.ts';

function texturesOf({ sections }: MeshAsset): AssetRequest[] {
  return sections.flatMap(({ finish: { paint } }) =>
    paint.kind === 'texture'
      ? { kind: 'sheet', id: paint.id, form: paint.clipMap ? 'clipped' : 'colours' }
      : [],
  );
}

function needsOf({ kind }: AssetRequest, asset): AssetRequest[] {
  if (kind === 'landblock') return asset.objects.map(({ model }) => ({ kind: 'model', id: model }));
  if (kind === 'model') return asset.parts.map(({ gfxObj }) => ({ kind: 'mesh', id: gfxObj }));
  return kind === 'mesh' ? texturesOf(asset) : [];
}

/** Each asset is loaded once. `onLoaded` stands for the port that carries it to the page. */
export function viewLoader(assets: AssetSource, onLoaded: (outcome: unknown) => void) {
  const asked = new Map<string, AssetRequest>();
  const load = async (request: AssetRequest): Promise<void> => {
    if (asked.has(assetKey(request))) return;
    asked.set(assetKey(request), request);
    const outcome = await assets.load(request);
    onLoaded(outcome);
    if (outcome.ok) await Promise.all(needsOf(request, outcome.asset).map(load));
  };
  return { load, asked };
}
