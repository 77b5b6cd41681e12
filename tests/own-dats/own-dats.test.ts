import { afterAll, beforeAll, expect, test } from 'vitest';
import { bake } from '../../dat-cache/bake/bake.ts';
import { RecordSource } from '../../dat-cache/bake/record-source.ts';
import { openOptionalDat } from '../../dat-cache/container/dat-folder.ts';
import { DAT_KINDS } from '../../dat-cache/container/layout.ts';
import { DatLibrary } from '../../dat-cache/dat-library.ts';
import { checkFile } from '../../main/hosts/cli/dat/check.ts';
import { isGrounded, isWalkable, placeBody, Space } from '../../main/physics/collision/index.ts';
import type { AssetRequest } from '../../shared/assets/index.ts';
import { MAP_SPANS } from '../../shared/assets/maps.ts';
import { assetRequestSchema } from '../../shared/assets/request-schema.ts';
import { hex } from '../../shared/hex.ts';
import { CHAR_GEN_ID, charGen } from '../../shared/records/index.ts';
import type { DatKind } from '../../shared/records/kinds.ts';
import { UNROTATED } from '../../shared/space/frame.ts';
import { landblockOf, outdoorPosition, type Position } from '../../shared/space/position.ts';
import { isWater, sampleGround, unpackTerrain } from '../../shared/terrain/surface.ts';
import { colliderOf, Mover } from '../support/collision.ts';
import { bakeAll, describeOwnDats, idsByKind, spread } from './lane.ts';

const LANDBLOCKS = 40;
const RECORDS = 300;
/** Of what is asked for, this much must come out, though some may want records that are lacking. */
const LEAST_SHARE = 0.9;

/** The assets that are made from each kind of record. */
const ASSETS_OF = {
  Setup: ['model', 'shape'],
  GfxObj: ['mesh'],
  Animation: ['animation'],
  SurfaceTexture: ['own-palette'],
  RenderSurface: ['icon'],
  Palette: ['palette'],
  PhysicsScript: ['script'],
  PhysicsScriptTable: ['effects'],
  ParticleEmitter: ['emitter'],
  SoundTable: ['sounds'],
  Wave: ['wave'],
};

/** Those that are asked for by their kind alone. */
const TABLES = assetRequestSchema.options
  .filter(({ shape }) => Object.keys(shape).length === 1)
  .map(({ shape }) => shape.kind.value);

describeOwnDats('your own DAT files', (dir) => {
  let library: DatLibrary;
  let portalIds: Map<string, number[]>;
  let landblocks: number[];
  let furnished: number[];
  beforeAll(() => {
    library = DatLibrary.open(dir);
    portalIds = idsByKind(dir, 'portal');
    const cellIds = idsByKind(dir, 'cell');
    const landblocksWith = (kind: string) => [...new Set(cellIds.get(kind)?.map(landblockOf))];
    landblocks = landblocksWith('LandBlock');
    furnished = ['LandBlockInfo', 'EnvCell'].flatMap((kind) =>
      spread(landblocksWith(kind), LANDBLOCKS),
    );
  }, 10 * 60_000);
  afterAll(() => library?.close());

  const load = (request: AssetRequest) => bake(new RecordSource(library), request) as never;

  async function expectBaked(requests: AssetRequest[], annotate: (text: string) => unknown) {
    const { baked, failures, lacking } = bakeAll(library, requests);
    if (lacking.length > 0)
      await annotate(`Placeholders, since ${lacking.slice(0, 10).join('; ')}`);
    expect(failures).toEqual([]);
    expect(baked).toBeGreaterThanOrEqual(Math.max(1, LEAST_SHARE * requests.length));
  }

  test.for(Object.keys(DAT_KINDS) as DatKind[])('every %s record decodes', (kind, { skip }) => {
    const [file, portal] = [kind, 'portal' as const].map((each) => openOptionalDat(dir, each));
    try {
      if (!file) skip(`the folder has no ${DAT_KINDS[kind].fileName}`);
      const { problems, types } = checkFile(file, portal, () => {});
      expect(problems).toEqual([]);
      expect(types.size).toBeGreaterThan(0);
    } finally {
      file?.close();
      portal.close();
    }
  });

  test.for(TABLES)('the %s asset bakes', (kind, { annotate }) =>
    expectBaked([{ kind } as AssetRequest], annotate),
  );

  test('every sky bakes', ({ annotate }) => {
    const { dayGroups } = load({ kind: 'almanac' }) as { dayGroups: unknown[] };
    const skies = dayGroups.map((_, dayGroup) => ({ kind: 'sky', dayGroup }) as const);
    return expectBaked(skies, annotate);
  });

  test.for(['collision', 'landblock', 'rooms', 'dungeon', 'land-sounds', 'floor-plan'] as const)(
    'a spread of landblocks, with towns and dungeons, bakes as %s',
    (kind, { annotate }) => {
      const chosen = new Set([...spread(landblocks, LANDBLOCKS), ...furnished]);
      const requests = [...chosen].map((landblock) => ({ kind, landblock }));
      return expectBaked(requests, annotate);
    },
  );

  test.for(Object.entries(ASSETS_OF))('a spread of %s records bakes', ([name, kinds], context) => {
    const requests = spread(portalIds.get(name), RECORDS).flatMap((id) =>
      kinds.map((kind) => ({ kind, id }) as AssetRequest),
    );
    return expectBaked(requests, context.annotate);
  });

  test('the map of the whole world bakes', ({ annotate }) => {
    const span = MAP_SPANS[2];
    const across = [...Array(256 / span).keys()];
    return expectBaked(
      across.flatMap((column) => across.map((row) => ({ kind: 'map-tile', span, column, row }))),
      annotate,
    );
  });

  test('every motion table bakes', ({ annotate }) =>
    expectBaked(
      portalIds.get('MotionTable').map((table) => ({ kind: 'motion', table })),
      annotate,
    ));

  /** A new character, put down there and left for two seconds. Undefined where there is no room. */
  function leave(position: Position) {
    const [heritage] = library.portal(charGen, CHAR_GEN_ID).heritages.entries.values();
    const [{ setup }] = heritage.genders.entries.values();
    const collider = colliderOf({ shape: load({ kind: 'shape', id: setup }) });
    const space = new Space();
    for (;;) {
      const outcome = placeBody(space, collider, position, 'search');
      if (outcome.kind === 'placed')
        return new Mover(space, outcome.body.position, collider).wait(2);
      if (outcome.kind !== 'unloaded') return undefined;
      space.addLandblock(load({ kind: 'collision', landblock: outcome.landblock }));
    }
  }

  test('a body that is dropped on dry land comes to stand on it', () => {
    const [x, y] = [100, 91];
    const spots = spread(landblocks, 10 * LANDBLOCKS).flatMap((landblock) => {
      const land = load({ kind: 'collision', landblock }) as Parameters<Space['addLandblock']>[0];
      const { heightM, normal } = sampleGround(land, x, y);
      const wet = land.terrain.some((word) => isWater(unpackTerrain(word).type));
      const bare = land.rooms.size === 0 && !wet && isWalkable(normal);
      return bare ? [{ land, heightM }] : [];
    });
    const standing = spots.filter(({ land, heightM }) => {
      const frame = { origin: [x, y, heightM + 1], rotation: UNROTATED } as const;
      const mover = leave(outdoorPosition(land.landblock, frame));
      if (!mover) return false;
      const [east, north, z] = mover.origin;
      const aboveM = z - sampleGround(land, east, north).heightM;
      expect(aboveM, `in landblock ${hex(land.landblock, 4)}`).toBeGreaterThan(-0.05);
      // A few land on a rock or in a tree.
      return isGrounded(mover.body) && aboveM < 0.3;
    });
    expect(standing.length).toBeGreaterThan(0.75 * spots.length);
  });

  test('a new character can stand in each starting area', () => {
    const { startAreas } = library.portal(charGen, CHAR_GEN_ID);
    const footless = startAreas.filter(({ locations }) => {
      const mover = leave(locations[0]);
      return !mover || !isGrounded(mover.body);
    });
    expect(startAreas).not.toEqual([]);
    expect(footless.map(({ name }) => name)).toEqual([]);
  });
});
