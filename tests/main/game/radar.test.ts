import { expect, test } from 'vitest';
import { PLACES, SPAWN } from '../../../main/practice/world/content.ts';
import { DESCRIPTION_FLAG as FLAG } from '../../../main/protocol/index.ts';
import { add } from '../../../shared/space/frame.ts';
import { Stage } from '../../scenarios/stage.ts';
import { usePractice } from '../../support/practice.ts';
import { HIDDEN, Prop } from '../../support/prop.ts';
import { fromSpawn } from '../../support/puppet-server.ts';

const practice = usePractice();
const FIRST = 0x80000001;

/** They are things, whatever they claim to be, so each hangs exactly where it is put. */
function scatter(stage: Stage, plans: [kind, position, weenie?: object][]) {
  const props = plans.map(([kind, position, weenie], n) => {
    const prop = new Prop(kind, FIRST + n, position);
    Object.assign(prop.weenie, { radarBehavior: 4 }, weenie);
    return prop;
  });
  stage.say(...props.map((prop) => prop.create({ state: 0x4 })));
  return props;
}

const blipsOf = ({ seat }: Stage) => seat.views.radar.blips;

test.each([
  [75, SPAWN, (offset) => fromSpawn(offset)],
  [25, PLACES.hub, (offset) => ({ ...PLACES.hub, origin: add(PLACES.hub.origin, offset) })],
])('the radar reaches to 1 m short of %i m, and dims what is 5 m above', (rangeM, home, near) => {
  const stage = new Stage(practice, home).arrive();
  stage.fails = ({ kind }) => kind === 'shape';
  const offsets = [
    [0, 1.1 - rangeM, 0],
    [rangeM - 0.9, 0, 0],
    [3, 4, 4.9],
    [-3, 4, 5.1],
  ];
  scatter(
    stage,
    offsets.map((offset) => ['sword', near(offset)]),
  );
  expect(stage.seat.views.radar.rangeM).toBe(rangeM);
  expect(blipsOf(stage).map(({ eastM, northM, dim }) => [eastM, northM, dim])).toEqual([
    [0, 1.1 - rangeM, false],
    [3, 4, false],
    [-3, 4, true],
  ]);
});

test('colours follow retail, and a plate has the colour of its blip', () => {
  const stage = new Stage(practice).arrive();
  const player = (flags: number) => ['player', { descriptionFlags: FLAG.player | flags }];
  const cases = [
    ['blue', 'monster', { radarColor: 1 }],
    ['purple', 'sword', { descriptionFlags: FLAG.portal }],
    ['yellow', 'monster', { descriptionFlags: FLAG.vendor | FLAG.attackable }],
    ['gold', 'monster', {}],
    ['white', 'monster', { descriptionFlags: 0 }],
    ['cyan', ...player(FLAG.admin | FLAG.playerKiller)],
    ['red', ...player(FLAG.admin | FLAG.hiddenAdmin | FLAG.playerKiller)],
    ['pink', ...player(FLAG.playerKillerLite)],
    ['gold', ...player(FLAG.impenetrable)],
    ['white', ...player(0)],
    [undefined, 'monster', { radarBehavior: 1 }],
    [undefined, 'monster', { descriptionFlags: FLAG.uiHidden }],
  ];
  const props = scatter(
    stage,
    cases.map(([, kind, weenie], n) => [kind, fromSpawn([0, 2 + n, 0]), weenie]),
  );
  const blips = blipsOf(stage);
  expect(props.map(({ guid }) => blips.find((blip) => blip.guid === guid)?.colour)).toEqual(
    cases.map(([colour]) => colour),
  );
  for (const { guid, colour } of blips) expect(stage.seat.shown.get(guid).colour).toBe(colour);
});

test('shapes follow fellowship, allegiance and killer status as they change', () => {
  const stage = new Stage(practice).arrive();
  const [ann] = scatter(stage, [['player', fromSpawn([0, 5, 0])]]);
  const { guid } = ann;
  const after = (...messages) => {
    stage.say(...messages);
    return `${blipsOf(stage)[0].colour} ${blipsOf(stage)[0].shape}`;
  };
  const set = (name: string, property: number, value: number, who = guid) => ({
    name,
    fields: { sequence: 1, guid: who, property, value },
  });
  const stats = {
    pendingExperience: 0,
    pendingLuminance: 0,
    level: 1,
    maxHealth: 1,
    maxStamina: 1,
    maxMana: 1,
    health: 1,
    stamina: 1,
    mana: 1,
    lootFlags: 0,
  };
  const fellowship = (leader: number) => {
    const rules = { sharesExperience: false, sharesEvenly: false, open: false, locked: false };
    const whole = {
      fellows: [{ guid, name: 'Ann', ...stats }],
      name: 'Us',
      leader,
      ...rules,
      departed: {},
      locks: [],
    };
    return { name: 'FellowshipFullUpdate', fields: { fellowship: whole } };
  };
  expect([
    after(set('PublicUpdatePropertyInt', 134, 4)),
    after(set('PrivateUpdatePropertyInt', 134, 4)),
    after(
      set('PublicUpdateInstanceId', 26, 7),
      set('PublicUpdateInstanceId', 26, 7, stage.me.guid),
    ),
    after(fellowship(stage.me.guid)),
    after(fellowship(guid)),
    after(
      { name: 'FellowshipQuit', fields: { guid: stage.me.guid } },
      set('PublicUpdatePropertyInt', 134, 2),
    ),
  ]).toEqual([
    'red plus',
    'red cross',
    'red box',
    'bright-green inverted-triangle',
    'bright-green triangle',
    'white box',
  ]);
});

test('keys go round each kind from the nearest, and a selection ends when it is hidden', () => {
  const stage = new Stage(practice).arrive();
  const { seat } = stage;
  const kinds = ['monster', 'player', 'sword', 'monster', 'monster'];
  const props = scatter(
    stage,
    kinds.map((kind, n) => [kind, fromSpawn([0, n === 4 ? -80 : 2 + 2 * n, 0])]),
  );
  const chosen = (command) => {
    seat.command(command);
    return seat.views.selection && seat.views.selection.guid - FIRST;
  };
  const by = (kind: string, step: string) => chosen({ name: 'select-by', kind, step });
  expect(['nearest', 'next', 'next', 'previous'].map((step) => by('monster', step))).toEqual([
    0, 3, 0, 3,
  ]);
  expect([by('player', 'next'), by('any', 'next'), by('item', 'nearest')]).toEqual([1, 2, 2]);
  expect([chosen({ name: 'reselect' }), chosen({ name: 'select', guid: 99 })]).toEqual([1, 1]);
  expect(seat.views.selection).toMatchObject({ name: 'player 2', distanceM: 4 });

  seat.command({ name: 'use' });
  stage.say(props[1].setState(HIDDEN));
  expect(stage.server.all('OpenTradeNegotiations')).toEqual([{ partner: FIRST + 1 }]);
  expect(seat.views.selection).toBe(null);
});
