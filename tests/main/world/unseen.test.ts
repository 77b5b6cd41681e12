// The cues by which a page follows the effects of an entity that it does not draw.

import { expect, test } from 'vitest';
import { EFFECT } from '../../../main/protocol/index.ts';
import { metresBetween } from '../../support/distance.ts';
import { usePractice } from '../../support/practice.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();
const GUID = 0x50000099;

test('someone Hidden is said to be unseen wherever they are put, and gone only if they go', () => {
  const show = puppetShow(practice, fromSpawn([0, 12, 0]));
  const [traveller, there] = [actorAt(GUID, fromSpawn([2, 6, 0])), fromSpawn([-2, 20, 0])];
  const after = (...messages) => {
    show.seat.cues.length = 0;
    show.say(...messages);
    show.rig.run(0.5);
    return show.seat.cues.filter(({ guid, kind }) => guid === GUID && kind !== 'hook');
  };
  const kinds = (cues) => [...new Set(cues.map(({ kind, effect }) => effect ?? kind))];
  show.arrive();
  after(traveller.creation());

  expect(kinds(after(traveller.setPortalSpace(true)))).toEqual([EFFECT.hidden, 'unseen']);
  expect(after()).toEqual([]);
  traveller.teleport(there);
  traveller.position = there;
  const moved = after(traveller.reportPosition());
  expect(kinds(moved)).toEqual(['unseen']);
  expect(metresBetween(moved.at(-1).position, there)).toBeLessThan(0.1);
  expect(kinds(after(traveller.setPortalSpace(false)))).toEqual([EFFECT.unhide]);

  after(traveller.setPortalSpace(true));
  expect(kinds(after(traveller.deletion()))).toEqual(['gone']);
});
