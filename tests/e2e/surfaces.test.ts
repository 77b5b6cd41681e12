// What the shaders make of each kind of surface, on lopsided records and then on practice ones.

import { expect, test } from 'vitest';
import { dressingFor, GEAR, GHOST, PERSON, SPAWN } from '../../main/practice/world/content.ts';
import { NOTHING_PLAYING } from '../../shared/ipc/receipts.ts';
import { PIXEL_FORMAT, SIDES, SURFACE_FLAG } from '../../shared/records/index.ts';
import { add, headingRotation } from '../../shared/space/frame.ts';
import { landblockOf } from '../../shared/space/position.ts';
import { at, looks, receipts, UNDRESSED } from '../renderer/scene/receipts.ts';
import { usePractice } from '../support/practice.ts';
import {
  gfxObjOf,
  HOME,
  imageOf,
  polygonOf,
  surfaceOf,
  textureOf,
} from '../support/record-builders.ts';
import { tinyWorld } from '../support/tiny-world.ts';
import { useBareScene } from './bare-scene/bare-scene.ts';
import { changedShare, meanColour } from './pixels.ts';

const practice = usePractice();
const sceneOn = useBareScene();

const { solid, image, clipMap, additive } = SURFACE_FLAG;
const COLOURS = {
  black: [0, 0, 0],
  grey: [110, 110, 110],
  red: [220, 0, 0],
  green: [0, 220, 0],
  blue: [0, 0, 220],
  white: [220, 220, 220],
  'red over grey': [165, 55, 55],
  'red over green over grey': [137, 82, 27],
  'green over red over grey': [82, 137, 27],
  'blue added to grey': [110, 110, 255],
};
const argb = ([red, green, blue]) => 0xff000000 + (red << 16) + (green << 8) + blue;
/** A luminous surface is drawn at 1.1 times its colour, whatever the light. */
const painted = (name) => argb(COLOURS[name].map((level) => Math.round(level / 1.1)));

function gallery() {
  const portal = [];
  const next = (topByte) => topByte * 0x1000000 + 0x100 + portal.length;
  const record = (topByte, make) => portal[portal.push(make(next(topByte))) - 1].id;
  const palette = (name) =>
    record(0x04, (id) => ({ id, colors: new Uint32Array(2048).fill(painted(name)) }));
  const texture = (format, width, height, data, more = {}) => {
    const pixels = record(0x06, (id) => imageOf(id, format, width, height, data, more));
    return record(0x05, (id) => textureOf(id, pixels));
  };
  const card = (surface, polygon = {}, more = {}) => {
    const surfaces = [
      record(0x08, (id) => ({ id, ...surfaceOf({ luminosity: 1, palette: 0, ...surface }) })),
    ];
    return record(0x01, (id) => gfxObjOf(id, [polygonOf(polygon)], { surfaces, ...more }));
  };
  const plain = (name, more = {}) => ({ flags: solid, color: painted(name), ...more });
  const texels = (...names) => new Uint8Array(Uint32Array.from(names, painted).buffer);

  const [blue, red] = [palette('blue'), palette('red')];
  const indices = new Uint8Array(Uint16Array.of(7, 1031, 1032, 1040).buffer);
  const stripes = texture(PIXEL_FORMAT.INDEX16, 4, 1, indices, { palette: blue });
  const quarters = texture(PIXEL_FORMAT.A8R8G8B8, 2, 2, texels('red', 'green', 'blue', 'white'));
  const green = texture(PIXEL_FORMAT.A8R8G8B8, 1, 1, texels('green'));
  const cards = {
    backdrop: card(plain('grey')),
    quarters: card({ flags: image, texture: quarters }),
    twoSided: card({ flags: image, texture: quarters }, { sides: SIDES.both }),
    stripes: card({ flags: image, texture: stripes }),
    clipped: card({ flags: clipMap, texture: stripes }),
    redGlass: card(plain('red', { translucency: 0.5 })),
    greenGlass: card({ flags: image, texture: green, translucency: 0.5 }),
    glow: card(plain('blue', { flags: solid | additive })),
    red: card(plain('red')),
  };
  const level = {
    gfxObj: cards.quarters,
    mode: 5,
    minDistanceM: 0,
    idealDistanceM: 9,
    maxDistanceM: 9,
  };
  const degradeInfo = record(0x11, (id) => ({ id, levels: [level] }));
  const billboard = card(plain('black'), {}, { flags: 0xa, degradeInfo });
  const dressing = {
    ...UNDRESSED,
    palette: blue,
    subPalettes: [{ palette: red, offset: 1032, count: 8 }],
  };
  return { ...cards, billboard, dressing, load: tinyWorld({ portal }).load };
}

test('every kind of surface is drawn as it should be, and again after a lost context or at another quality', async () => {
  const { load, dressing, ...card } = gallery();
  const corners = [
    [0.15, 0.8],
    [0.85, 0.8],
    [0.15, 0.2],
    [0.85, 0.2],
  ];
  const stripes = [1, 3, 5, 7].map((eighth) => [eighth / 8, 0.5]);
  const middle = [[0.5, 0.5]];
  const [dyed, ghostly] = [{ dressing }, { translucency: 0.5 }];
  /** What is put there, nearest first; where on it to look; and the colours to be found. */
  const exhibits = {
    upright: [[[card.quarters]], corners, 'red, green, blue, white'],
    back: [[[card.quarters, {}, 180]], middle, 'grey'],
    billboard: [[[card.billboard, {}, 90]], corners, 'red, green, blue, white'],
    twoSided: [[[card.twoSided, {}, 180]], corners, 'green, red, white, blue'],
    paletted: [[[card.stripes]], stripes, 'blue, blue, blue, blue'],
    dyed: [[[card.stripes, dyed]], stripes, 'blue, blue, red, blue'],
    clipped: [[[card.clipped]], stripes, 'grey, blue, blue, blue'],
    dyedAndClipped: [[[card.clipped, dyed]], stripes, 'grey, blue, red, blue'],
    redFirst: [[[card.redGlass], [card.greenGlass]], middle, 'red over green over grey'],
    greenFirst: [[[card.greenGlass], [card.redGlass]], middle, 'green over red over grey'],
    additive: [[[card.glow]], middle, 'blue added to grey'],
    ghost: [[[card.red, ghostly]], middle, 'red over grey'],
    dyedGhost: [
      [[card.clipped, { ...dyed, ...ghostly }]],
      [stripes[0], stripes[2]],
      'grey, red over grey',
    ],
  } as const;

  const { page, scene, send, picture, complaints } = await sceneOn(load);
  const { place } = receipts();
  let guid = 1;
  const show = (setup, position, changes = {}) =>
    place(++guid, position, {
      appearance: looks({ setup, scale: 0.7, ...changes }),
      playback: NOTHING_PLAYING,
    });
  // The eye is at (50, 50, 101.86), and each card is 1.4 m by 0.7 m.
  const cornerOf = (index) => [46.6 + (index % 4) * 1.8, 56, 103.2 - Math.floor(index / 4) * 1.1];
  const entries = Object.entries(exhibits);
  await scene.evaluate((own, landblock) => {
    own.follow(1);
    own.camera.toggleFirstPerson();
    own.setLandblocks([landblock]);
  }, HOME);
  await send(
    place(1, at(50, 50, 100)),
    show(card.backdrop, at(40, 57, 97), { scale: 10 }),
    ...entries.flatMap(([, [layers]], index) =>
      layers.map(([setup, changes, headingDeg = 0], depth) => {
        const [x, y, z] = cornerOf(index);
        return show(
          setup,
          at(x + (headingDeg === 180 ? 1.4 : 0), y + depth * 0.2, z, headingDeg),
          changes,
        );
      }),
    ),
  );

  const look = async (name: string) => {
    const shot = await picture(name);
    const perM = 1 / (2 * 6 * Math.tan(0.45));
    const nameAt = (index, [across, up]) => {
      const [x, , z] = cornerOf(index);
      const spot = {
        x: 0.5 + ((x + across * 1.4 - 50) * perM) / 1.6,
        y: 0.5 - (z + up * 0.7 - 101.86) * perM,
      };
      const found = Object.values(meanColour(shot, { ...spot, radius: 0.003 }));
      const isLike = (colour) =>
        colour.every((level, channel) => Math.abs(level - found[channel]) < 25);
      return (
        Object.keys(COLOURS).find((each) => isLike(COLOURS[each])) ??
        found.map(Math.round).join(' ')
      );
    };
    return Object.fromEntries(
      entries.map(([exhibit, [, spots]], index) => [
        exhibit,
        spots.map((spot) => nameAt(index, spot)).join(', '),
      ]),
    );
  };
  const expected = Object.fromEntries(
    entries.map(([exhibit, [, , colours]]) => [exhibit, colours]),
  );
  expect(await look('surfaces')).toEqual(expected);

  await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const driver = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const next = (event) =>
      new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve)));
    driver.loseContext();
    await next('webglcontextlost');
    driver.restoreContext();
    await next('webglcontextrestored');
  });
  expect(await look('surfaces-restored')).toEqual(expected);
  expect(complaints.splice(0).filter((text) => !text.includes('CONTEXT_LOST'))).toEqual([]);

  await scene.evaluate((own) => own.setQuality('high'));
  expect(await look('surfaces-high')).toEqual(expected);
});

test('a character is dyed with no new texture, holds a sword and shield, and a ghost is seen through', async () => {
  const { scene, send, picture } = await sceneOn((request) => {
    // The town would only slow it down.
    if (request.kind === 'rooms') return { ok: false, reason: 'it is left out' };
    const outcome = practice.load(request);
    return request.kind === 'landblock'
      ? { ok: true, asset: { ...outcome['asset'], objects: [] } }
      : outcome;
  });
  const { place, withdraw } = receipts();
  const ahead = (eastM, northM) => ({
    ...SPAWN,
    origin: add(SPAWN.origin, [eastM, northM, 0]),
    rotation: headingRotation(180),
  });
  const standing = (changes) => ({
    appearance: looks({ motionTable: 0, ...changes }),
    playback: NOTHING_PLAYING,
  });
  const dressing = dressingFor(3);
  const knight = (subPalettes) =>
    place(
      2,
      ahead(-0.9, 3),
      standing({ setup: PERSON.setup, dressing: { ...dressing, subPalettes } }),
    );
  const ghost = (translucency) =>
    place(5, ahead(1.2, 4), standing({ setup: GHOST.setup, translucency }));
  const holding = (guid, { setup, placement, location }) =>
    place(guid, undefined, {
      ...standing({ setup, placement }),
      site: { kind: 'held', parent: 2, location },
    });
  await scene.evaluate((own, landblock) => {
    own.follow(1);
    own.camera.toggleFirstPerson();
    own.camera.orbit(0, 10);
    own.setLandblocks([landblock]);
  }, landblockOf(SPAWN.cell));
  const stats = () => scene.evaluate((own) => own.stats());

  await send(
    place(1, SPAWN, standing({ setup: PERSON.setup })),
    knight(dressing.subPalettes),
    ghost(0),
  );
  const [first, before] = [await picture('character'), await stats()];
  const patchOf = (guid) => ({
    ...before.entities.find((each) => each.guid === guid).screen,
    radius: 0.04,
  });
  await send(knight(dressingFor(4).subPalettes), withdraw(5));
  const redyed = await picture('character-redyed');
  expect(changedShare(first, redyed, patchOf(2))).toBeGreaterThan(0.4);
  await send(ghost(0));
  await picture('character-redyed');
  expect(await stats()).toMatchObject({ textures: before.textures, dyes: before.dyes });

  await send(holding(3, GEAR.sword), holding(4, GEAR.shield), ghost(0.6));
  await scene.evaluate((own) => own.select(2));
  const armed = await picture('character-armed');
  const gear = (await stats()).entities.filter(({ guid }) => guid === 3 || guid === 4);
  // Facing the camera, the right hand is on the left.
  expect(gear.map(({ screen }) => Math.sign(screen.x - patchOf(2).x))).toEqual([-1, 1]);
  expect(changedShare(redyed, armed, { ...patchOf(2), radius: 0.2 })).toBeGreaterThan(0.03);
  const awayFromNone = (shot) => {
    const [colour, none] = [shot, redyed].map((each) =>
      Object.values(meanColour(each, patchOf(5))),
    );
    return Math.hypot(...colour.map((level, channel) => level - none[channel]));
  };
  expect(awayFromNone(armed)).toBeGreaterThan(awayFromNone(first) * 0.2);
  expect(awayFromNone(armed)).toBeLessThan(awayFromNone(first) * 0.85);
  expect(await scene.evaluate((own, { x, y }) => own.pick(x, y), patchOf(2))).toBe(2);

  await scene.evaluate((own) => own.setOverlays({ cells: true, collision: true }));
  const outlined = await picture('character-overlays');
  expect(changedShare(armed, outlined, { ...patchOf(2), radius: 0.2 })).toBeGreaterThan(0.02);
});
