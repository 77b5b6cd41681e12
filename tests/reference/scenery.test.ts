import { expect, test } from 'vitest';
import { offsetOf, placeScenery, rotationOf, scaleOf } from '../../dat-cache/bake/scenery.ts';
import { headingOf, UNROTATED } from '../../shared/space/frame.ts';
import { describeReference, referenceJson } from '../support/reference.ts';

const sceneObject = (object) => ({
  model: Number(object.id),
  frame: { origin: object.origin, rotation: UNROTATED },
  frequency: Math.fround(object.freq),
  displaceXM: object.displaceX,
  displaceYM: object.displaceY,
  minScale: object.minScale,
  maxScale: object.maxScale,
  maxRotationDeg: object.maxRotation,
  minSlope: Math.fround(object.minSlope),
  maxSlope: Math.fround(object.maxSlope),
  align: object.align,
  orient: 0,
  weenie: object.weenieObj,
});

function expectAlike(ours, theirs, label) {
  const gapM = Math.max(...theirs.origin.map((part, axis) => Math.abs(part - ours.origin[axis])));
  const turnDeg = headingOf(ours.rotation) - theirs.heading;
  expect(gapM, label).toBeLessThan(0.002);
  expect(Math.abs(turnDeg - Math.round(turnDeg / 360) * 360), label).toBeLessThan(0.05);
  expect(Math.abs(ours.scale - theirs.scale), label).toBeLessThan(1e-5);
}

describeReference("scenery against ACE's", 'physics/scenery.json', () => {
  const data = referenceJson('physics/scenery.json');
  const scenes = new Map<number, ReturnType<typeof sceneObject>[]>(
    data.scenes.map(({ id, objects }) => [Number(id), objects.map(sceneObject)]),
  );

  test('single objects are moved, scaled and turned alike', () => {
    const objects = [...scenes.values()].flat();
    for (const sample of data.single) {
      // These samples come from ACE's random turn, even for an object that would be aligned.
      const object = { ...objects.find(({ model }) => model === Number(sample.obj)), align: 0 };
      const seed = { x: sample.globalX, y: sample.globalY, index: sample.index };
      const ours = {
        origin: offsetOf(object, seed),
        rotation: rotationOf(object, seed, [0, 0, 1]),
        scale: scaleOf(object, seed),
      };
      expectAlike(ours, { ...sample, origin: sample.displaced }, JSON.stringify(sample));
    }
  });

  test('whole landblocks get the same objects in the same order', () => {
    for (const { landblock, heights, terrain, placed } of data.landblocks) {
      const land = {
        landblock: Number(landblock),
        heights: Float32Array.from(heights, (index: number) => data.heightTable[index]),
        terrain: Uint16Array.from(terrain),
      };
      const ours = placeScenery(land, {
        scenesFor: (type, slot) => data.sceneTypes[data.terrainSceneTypes[type][slot]].map(Number),
        objectsOf: (id) => scenes.get(id),
        fits: () => true,
        buildings: [],
      });
      expect(
        ours.map(({ model }) => model),
        landblock,
      ).toEqual(placed.map(({ obj }) => Number(obj)));
      ours.forEach(({ frame, scale }, index) => {
        expectAlike({ ...frame, scale }, placed[index], `${landblock} #${index}`);
      });
    }
  });
});
