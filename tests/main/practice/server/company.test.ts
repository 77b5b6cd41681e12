import { expect, test } from 'vitest';
import { Lineage } from '../../../../main/practice/server/company/lineage.ts';
import { usePractice } from '../../../support/practice.ts';
import { Rig } from '../../../support/rig.ts';

const practice = usePractice();

test('a lone player is answered by a scripted one, and can recruit them', () => {
  const rig = new Rig(practice);
  const seat = rig.connect('Ann');
  rig.until(() => seat.client.idle);
  seat.type('/tell rowan fletch, hello', '/wait 2', '/r thanks');
  expect(seat.chat).toContainEqual(expect.stringMatching(/^Rowan Fletch tells you/));
  expect(seat.chat).toContain('You tell Rowan Fletch, "thanks"');

  seat.command({ name: 'select-by', kind: 'player', step: 'nearest' });
  seat.type('/fellowship create Us', '/recruit');
  const names = seat.views.fellowship.fellows.map(({ name }) => name);
  expect(names).toEqual(['Ann', seat.views.selection.name]);
  seat.type('/fellowship quit', '/fellowship create Again', '/recruit');
  expect(seat.views.fellowship.fellows).toHaveLength(2);
});

test('saved ties that form a ring, or lead to nobody, still make a tree', () => {
  const [a, b, c, d] = [2, 1, 1, 99].map((patron, at) => ({ guid: at + 1, company: { patron } }));
  const lineage = new Lineage({ characters: [a, b, c, d] });
  expect([a, b, c, d].map((one) => lineage.monarchOf(one))).toEqual([b, b, b, undefined]);
  expect(lineage.followersOf(b)).toEqual([a, c]);
});
