import { expect, test } from 'vitest';
import { lineFor } from '../../../main/game/report-text.ts';
import { GEAR } from '../../../main/practice/world/content.ts';
import { Stage } from '../../scenarios/stage.ts';
import { usePractice } from '../../support/practice.ts';
import { ALIVE, HIDDEN, Prop } from '../../support/prop.ts';
import { fromSpawn } from '../../support/puppet-server.ts';

const practice = usePractice();

function setUp() {
  const stage = new Stage(practice).arrive();
  const [ann, sword] = [
    new Prop('player', 0x50000002, fromSpawn([0, 5, 0])),
    new Prop('sword', 0x80000003),
  ];
  const why = (name: string) => {
    stage.seat.command({ name: 'chat', text: `/why ${name}` });
    return lineFor(stage.seat.reports.at(-1)).text;
  };
  return { stage, ann, sword, why };
}

test('/why names the bit that hides a player, the message that set it, and what it hides too', () => {
  const { stage, ann, sword, why } = setUp();
  stage.say(ann.create(), sword.create(), sword.attachTo(ann));
  expect(why('player 2')).toMatch(
    /is drawn: it is in the world\.\nIt is on the radar, and is solid\.\n/,
  );
  const stale = ann.setState(ALIVE);
  stage.say(ann.teleportTo(fromSpawn([0, 8, 0])), ann.setState(HIDDEN), stale);
  for (let second = 0; second < 20; second++) {
    stage.say(ann.moveTo());
    stage.rig.run(0.9);
  }
  const text = why('0x50000002');
  expect(text).toMatch(
    /not drawn: its Hidden bit is set: SetState \(state stamp 2\) set the Hidden bit 20\.\d s ago/,
  );
  expect(text).toMatch(/is not on the radar, and is not solid\. ACE can lose track/);
  expect(text).toMatch(
    /SetState was dropped: its state stamp was 1, and ours 2\n.*teleport route, at 0xA9B40022/,
  );
  expect(why('sword 3')).toMatch(/its holder, player 2, is not drawn: its Hidden bit/);
});

test('/why explains a missing model, a far place, a holder that never came, and what has gone', () => {
  const { stage, ann, sword, why } = setUp();
  stage.fails = ({ id }) => id === GEAR.bow.setup;
  ann.position = fromSpawn([0, -600, 0]);
  stage.say(sword.create(), sword.attachTo(ann), ann.setState(ALIVE));
  expect(why('sword 3')).toMatch(/its holder, 0x50000002, is unknown/);
  expect(why('0x50000002')).toBe('The server has sent messages about 0x50000002, but no create.');
  stage.say(ann.create({ setup: GEAR.bow.setup }));
  expect(why('player 2')).toMatch(
    /model 0x02000021 is missing.*\n.*At 600 m.*no collision loaded.*It is stored/,
  );
  stage.say(ann.remove());
  expect(why('player 2')).toMatch(/is not drawn: the server deleted it 0\.1 s ago/);
  expect(why('nobody')).toBe('The server has told us of nothing called nobody.');
});
