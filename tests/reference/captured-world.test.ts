import { expect, test } from 'vitest';
import { metresBetween } from '../support/distance.ts';
import { describeReference, referenceJson, referencePath } from '../support/reference.ts';
import { replay } from '../support/replay.ts';

describeReference('a real login to ACE', 'captures/login-to-world.pcap', () => {
  const { createdObjects, positionUpdates } = referenceJson(
    'captures/login-to-world.expected.json',
  );

  test('leaves the client holding every object, each where the server last put it', () => {
    const { client, observer } = replay(referencePath('captures/login-to-world.pcap'));
    const { entities } = client.world;
    expect([...entities.all()].map(({ guid }) => guid).sort()).toEqual(
      [...new Set(createdObjects.map(({ guid }) => Number(guid)))].sort(),
    );
    for (const { guid, name, wcid, setup, instanceSeq, position, parent } of createdObjects) {
      const entity = entities.get(Number(guid));
      expect(entity, name).toMatchObject({
        weenie: { name, wcid },
        appearance: { setup: Number(setup) },
        stamps: { instance: instanceSeq },
      });
      if (!position || parent) {
        expect(observer.positionOf(entity.guid), name).toBeUndefined();
        continue;
      }
      const { cell, x, y, z } =
        positionUpdates.findLast((update) => update.guid === guid) ?? position;
      const held = entity.placed.body.position;
      const sent = { ...held, cell: Number(cell), origin: [x, y, z] } as const;
      expect(metresBetween(held, sent), name).toBeLessThan(0.001);
    }
    expect(observer.shown.has(observer.guid)).toBe(true);
  });
});
