import { expect, test } from 'vitest';
import { PERSON, PLACES, SPAWN } from '../../../main/practice/world/content.ts';
import { NOTHING_PLAYING } from '../../../shared/ipc/receipts.ts';
import { add, headingOf } from '../../../shared/space/frame.ts';
import { landblockOf } from '../../../shared/space/position.ts';
import { usePractice } from '../../support/practice.ts';
import { HAND, ID } from '../../support/record-builders.ts';
import { tinyWorld } from '../../support/tiny-world.ts';
import { stageOn } from './null-stage.ts';
import { at, looks } from './receipts.ts';

const practice = usePractice();
const appearance = looks({ setup: PERSON.setup, scale: 1.3 });
const person = { appearance, playback: NOTHING_PLAYING };
const beside = (position, eastM, northM) => ({
  ...position,
  origin: add(position.origin, [eastM, northM, 0]),
});

async function standingAt(position) {
  const rig = await stageOn(practice.load);
  rig.stage.setLandblocks([landblockOf(position.cell)]);
  rig.stage.follow(1);
  rig.send(rig.place(1, position, person));
  await rig.settle();
  return rig;
}

test('the camera stands at a vantage just as it then does behind the figure', async () => {
  const { stage, send, place, withdraw, frame, settle, asked } = await standingAt(SPAWN);
  send(withdraw(1));
  stage.setVantage({ position: PLACES.hub, appearance });
  await settle();
  expect([stage.viewLoaded, stage.loadedShare]).toEqual([false, 0]);
  stage.setLandblocks([landblockOf(PLACES.hub.cell)]);
  await frame();
  expect(stage.viewLoaded).toBe(false);
  await settle();
  expect([stage.viewLoaded, stage.loadedShare]).toEqual([true, 1]);

  const [{ camera }, loads] = [stage.stats(), asked.length];
  stage.setVantage(null);
  await frame(16);
  send(place(1, PLACES.hub, person));
  for (let frames = 0; frames < 5; frames++) {
    await frame(16);
    expect(stage.stats().camera).toEqual(camera);
  }
  expect([stage.stats().entities[0].drawn, asked.length]).toEqual([true, loads]);
});

test('a click picks the nearest by its triangles, and a held thing picks its holder', async () => {
  const { stage, send, place, settle, seen } = await stageOn(tinyWorld().load);
  // A flag is 2 m wide and 1 m tall, with its origin at its lower left corner.
  const flag = { appearance: looks({ setup: ID.flag }), playback: NOTHING_PLAYING };
  stage.follow(1);
  stage.camera.toggleFirstPerson();
  send(
    place(1, at(50, 50)),
    place(2, at(49.5, 60, 1.5), flag),
    place(3, at(49.5, 55, 1.5), { ...flag, selectable: false }),
    place(4, at(49, 70, 1.5), flag),
    place(5, at(44, 60, 0, -90)),
    place(6, undefined, { ...flag, site: { kind: 'held', parent: 5, location: HAND } }),
    ...[0.1, 0.4].map((gapM, n) => place(7 + n, at(51.5 + gapM, 60, 2), { selectable: false })),
    place(9, at(45, 61.5, 1.5), { selectable: false }),
  );
  await settle();
  const at0 = (guid) => {
    const { x, y } = stage.viewpoint.view.project(seen(guid).position.origin);
    return stage.pick(x, y);
  };
  expect([stage.pick(0.5, 0.5), at0(7), at0(8), at0(9)]).toEqual([2, 2, undefined, 5]);
  expect(stage.pick(0.5, 0.5, 2)).toBe(4);
});

test('nothing is picked through a wall', async () => {
  const { stage, send, place, settle, seen } = await standingAt(PLACES.hub);
  stage.camera.toggleFirstPerson();
  send(place(2, beside(PLACES.hub, 0, 30), person), place(3, beside(PLACES.hub, 4, 30), person));
  await settle();
  const picks = [2, 3].map((guid) => stage.pick(seen(guid).screen.x, seen(guid).screen.y));
  expect(picks).toEqual([2, undefined]);
  const { left, right, top, bottom } = seen(2).bounds;
  expect([
    left < 0.5,
    right > 0.5,
    top < seen(2).screen.y,
    bottom > seen(2).screen.y,
  ]).not.toContain(false);
});

test('each gate that stops an entity is named, and an overlap lets one through', async () => {
  const { stage, send, place, move, frame, settle } = await standingAt(PLACES.hub);
  const ahead = beside(PLACES.hub, 0, 3);
  const elsewhere = { ...ahead, cell: ((ahead.cell & 0xffff0000) | 0xf000) >>> 0 };
  send(
    place(2, ahead, person),
    place(3, beside(PLACES.hub, 0, -20), person),
    place(4, beside(PLACES.hub, 0, 900), person),
    place(5, elsewhere, person),
    place(6, ahead, { ...person, appearance: looks({ setup: 0x02ffffff }) }),
  );
  await frame();
  expect(stage.explain(6)).toContain('still loading');
  await settle();
  expect([2, 3, 4, 5, 6, 7].map((guid) => stage.explain(guid))).toEqual(
    ['drew it,', 'field of view', 'too far', 'its cell', 'placeholder', 'no receipt'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  send(move(5, elsewhere, { overlaps: [PLACES.hub.cell] }));
  await settle();
  expect(stage.explain(5)).toContain('drew it,');
});

test('a free camera flies from where the eye was, and sound is heard from it', async () => {
  const { stage, send, place, settle } = await stageOn(tinyWorld().load);
  const { director } = stage.scenario;
  stage.follow(1);
  stage.camera.toggleFirstPerson();
  send(place(1, at(50, 50)));
  await settle();
  director.setFree(true);
  stage.camera.orbit(90, 0);
  director.fly(1, 0.5, 0, 1000);
  await settle();
  expect(director.listener.origin).toEqual([62, 44, 1.86].map((n) => expect.closeTo(n)));
  expect(headingOf(director.listener.rotation)).toBeCloseTo(90);
  director.setFree(false);
  await settle();
  expect(director.listener.origin[0]).toBeCloseTo(50);
});
