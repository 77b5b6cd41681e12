import { expect, onTestFinished, test } from 'vitest';
import { AssetService } from '../../dat-cache/asset-service.ts';
import { DatFile } from '../../dat-cache/container/dat-file.ts';
import { assetKey, type AssetRequest } from '../../shared/assets/index.ts';
import { recordKind } from '../../shared/records/index.ts';
import { describeReference, referencePath } from '../support/reference.ts';
import { tempDir } from '../support/temp.ts';

const REQUESTS: Record<string, (id: number) => AssetRequest[]> = {
  GfxObj: (id) => [{ kind: 'mesh', id }],
  Setup: (id) => [{ kind: 'model', id }],
  Animation: (id) => [{ kind: 'animation', id }],
  MotionTable: (table) => [{ kind: 'motion', table }],
  Region: () => [{ kind: 'landscape' }],
  SurfaceTexture: (id) => [{ kind: 'texture', id, clipMap: true, palette: 0, subPalettes: [] }],
  LandBlock: (id) =>
    (['landblock', 'collision', 'rooms', 'dungeon'] as const).map((kind) => ({
      kind,
      landblock: id >>> 16,
    })),
};
/** These need no record but their own. */
const SELF_CONTAINED = ['model', 'animation', 'motion'];

function requestsIn(name: string, kind: 'portal' | 'cell') {
  const file = DatFile.open(referencePath(name));
  const ids = [...file.entries()].map(({ id }) => id);
  file.close();
  return ids.flatMap((id) => REQUESTS[recordKind(kind, id).name]?.(id) ?? []);
}

describeReference('baking records of random geometry', 'dat/client_portal.dat', () => {
  test('each gives an asset, or a reason that names a record', async () => {
    const cacheDir = tempDir();
    const service = await AssetService.open({
      datDir: referencePath('dat'),
      cacheDir,
      onNotice() {},
    });
    onTestFinished(async () => {
      await service.close();
    });
    const requests = [
      ...requestsIn('dat/client_portal.dat', 'portal'),
      ...requestsIn('dat/client_cell_1.dat', 'cell'),
    ];
    expect(requests).not.toEqual([]);
    for (const request of requests) {
      const outcome = await service.load(request);
      if ('reason' in outcome) {
        expect(SELF_CONTAINED, outcome.reason).not.toContain(request.kind);
        expect(outcome.reason, assetKey(request)).toMatch(
          /0x[0-9A-F]{4,8} is (missing|damaged|the wrong)/,
        );
      } else if ('sections' in outcome.asset) {
        for (const { indices, positions } of outcome.asset.sections) {
          expect(Math.max(...indices)).toBeLessThan(positions.length / 3);
        }
      }
    }
  });
});
