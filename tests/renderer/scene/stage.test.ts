import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { qualityFor } from '../../../renderer/scene/quality.ts';
import { cellId } from '../../../shared/space/position.ts';
import { EAST, HAND, HOME, ID } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';
import { at, looks, playing, UNDRESSED } from './receipts.ts';
import { stageOn } from './null-stage.ts';

async function setUp() {
  return stageOn(tinyWorld().load);
}

const dyed = (offset, palette = ID.palette) =>
  looks({
    dressing: { ...UNDRESSED, palette, subPalettes: [{ palette: ID.dye, offset, count: 8 }] },
  });

test('facing north, east is on the right and up is up, across a landblock seam', async () => {
  const { stage, send, place, settle, seen } = await setUp();
  send(
    place(1, at(191, 50)),
    place(2, at(2, 55, 0, 0, EAST)),
    place(3, at(191, 55, 3)),
    place(4, at(191, 20)),
  );
  stage.follow(1);
  await settle();
  expect(seen(1).screen.x).toBeCloseTo(0.5);
  expect(seen(2).screen.x).toBeGreaterThan(0.55);
  expect(seen(2)).toMatchObject({ name: 'Puppet 2', position: at(2, 55, 0, 0, EAST) });
  expect(seen(3).screen.y).toBeLessThan(seen(2).screen.y - 0.1);
  expect(seen(4).screen).toBeUndefined();
});

test('the camera swings only as far as keeps a foe in view', async () => {
  const { stage, send, place, settle, seen } = await setUp();
  send(place(1, at(50, 50)), place(2, at(70, 30)), place(3, at(52, 60)));
  stage.follow(1);
  const headingKeeping = async (guid) => {
    stage.scenario.director.keptInView = guid;
    await settle();
    return Math.round(stage.stats().camera.headingDeg) % 360;
  };
  expect(await headingKeeping(2)).toBe(110);
  expect(seen(2).screen).toBeDefined();
  for (const guid of [3, 1, 99]) expect(await headingKeeping(guid)).toBe(0);
  expect(seen(2).screen).toBeUndefined();
});

test('a part is stretched, then posed, then scaled and turned with its body', async () => {
  const { stage, send, place, settle, draws } = await setUp();
  send(place(1, at(10, 20, 30, 90), { appearance: looks({ scale: 2, translucency: 0.25 }) }));
  stage.follow(1);
  await settle();
  const rows = [-4, 0, 0, 10, 0, -6, 0, 18, 0, 0, 8, 32];
  expect(draws().clusters).toContainEqual(
    expect.objectContaining({ rows, opacity: 0.75, pass: 'blended' }),
  );
});

test('a held item waits for its parent, then rides on the animated hand', async () => {
  const { stage, send, place, move, withdraw, settle, seen } = await setUp();
  const heldBy = (parent) => ({ site: { kind: 'held', parent, location: HAND } });
  send(
    place(2, undefined, heldBy(1)),
    place(8, undefined, heldBy(9)),
    place(9, undefined, heldBy(8)),
  );
  stage.follow(1);
  await settle();
  expect(stage.stats().entities).toEqual([]);
  send(place(1, at(10, 20), { appearance: looks({ scale: 2 }) }));
  await settle();
  expect(seen(2).position.origin).toEqual([12.5, 20, 2].map((n) => expect.closeTo(n)));
  send(move(1, at(10, 20), { playback: playing(ID.stride, { framesPerS: 0 }, 1) }));
  await settle();
  await settle();
  expect(seen(2).position.origin[0]).toBeCloseTo(30.5);
  send(withdraw(1));
  await settle();
  expect(seen(2)).toBeUndefined();
});

test('swaps reach the part that they name, and no other', async () => {
  const { send, place, settle, asked } = await setUp();
  const textureSwaps = [
    { part: 0, from: ID.cloth, to: ID.grass },
    { part: 2, from: ID.cloth, to: ID.mask },
  ];
  const dressing = { ...UNDRESSED, partSwaps: [{ part: 0, gfxObj: ID.flag }], textureSwaps };
  send(place(1, at(0, 0), { appearance: looks({ dressing }) }));
  await settle();
  expect(asked.filter((key) => /^(mesh|sheet)/.test(key)).sort()).toEqual([
    'mesh 0x01000001',
    'sheet 0x05000001 of colours',
    'sheet 0x05000002 of colours',
  ]);
});

test('a model that fails is a placeholder, and a change of clothes never blinks', async () => {
  const { stage, send, place, settle, seen } = await setUp();
  send(place(1, at(0, 0), { appearance: looks({ setup: 0x02000999 }) }));
  stage.follow(1);
  await settle();
  expect([seen(1).loaded, stage.stats().instances]).toEqual([true, 1]);
  send(place(1, at(0, 0)));
  stage.update(9000);
  expect(stage.stats().instances).toBe(1);
  await settle();
  expect(stage.stats().instances).toBe(2);
});

test('the view is loaded once the player and the land around have come, or failed to', async () => {
  const { stage, send, place, settle } = await setUp();
  const states = [stage.viewLoaded];
  stage.setLandblocks([HOME, EAST, HOME + 1]);
  stage.follow(1);
  await settle();
  states.push(stage.viewLoaded);
  send(place(1, at(0, 0)));
  await settle();
  expect([...states, stage.viewLoaded]).toEqual([false, false, true]);
  expect(stage.stats().landblocksShown).toBe(2);
});

test('landblocks are asked for nearest first, and not at all once they have left the window', async () => {
  const { stage, asked, settle } = await setUp();
  stage.setLandblocks(Array.from({ length: 50 }, (_, n) => 0x2060 - n));
  stage.setLandblocks([HOME]);
  await settle();
  const blocks = asked.filter((key) => key.startsWith('landblock')).map((key) => key.slice(-4));
  expect(blocks).toEqual(['2060', '205F', '205E', '205D', '205C', '205B', '1020']);
});

test('a dungeon is loaded on entering it, and hides the outdoors', async () => {
  const { stage, send, place, move, settle, asked, counts } = await setUp();
  const inCell = (low) => ({ ...at(50, 50), cell: cellId(HOME, low) });
  stage.setLandblocks([HOME]);
  stage.follow(1);
  send(place(1, inCell(0x100)));
  await settle();
  const outside = counts();
  expect(asked).not.toContain('dungeon 0x1020');
  send(move(1, { ...inCell(0x101), origin: [50, 50, -6] }));
  await settle();
  // The player's two parts, the room and its post.
  expect(stage.stats().instances).toBe(4);
  send(move(1, inCell(0x100)));
  await settle();
  expect(counts()).toEqual(outside);
});

test('everything is freed, however far its load had got', async () => {
  const { stage, send, place, withdraw, settle, counts, empty } = await setUp();
  let most = 0;
  for (let turns = 0; turns < 14; turns++) {
    stage.setLandblocks([HOME, EAST]);
    stage.follow(1);
    send(place(1, at(20, 30), { appearance: dyed(turns) }), place(2, at(22, 30)));
    for (let turn = 0; turn < turns; turn++) {
      await setImmediate();
      stage.build();
    }
    most = Math.max(most, counts().meshes);
    if (turns % 2) stage.clear();
    else {
      stage.setLandblocks([]);
      send(place(1, at(20, 30)), withdraw(1), withdraw(2));
    }
    await settle();
    expect(counts()).toEqual(empty);
  }
  expect(most).toBeGreaterThan(empty.meshes + 2);
});

test.each([
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)))', 'low'],
  ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)', 'low'],
  ['ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11)', 'medium'],
  ['ANGLE (Apple, ANGLE Metal Renderer: Apple M2)', 'high'],
])('%s gets %s quality', (renderer, quality) => expect(qualityFor(renderer)).toBe(quality));
