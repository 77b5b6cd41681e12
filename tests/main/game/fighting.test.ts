// What the client asks for and says, before a server that says only what it is told to.

import { expect, test } from 'vitest';
import { SPELL } from '../../../main/practice/tables/magic.ts';
import { MOTION, ORDER_DEFAULTS } from '../../../main/protocol/index.ts';
import { actorAt, fromSpawn, puppetShow } from '../../support/puppet-server.ts';
import { usePractice } from '../../support/practice.ts';
import { DESCRIPTION_FLAG } from '../../../main/protocol/index.ts';
import { Actor } from '../../../main/practice/server/actor.ts';

const practice = usePractice();

const mode = (value: number) =>
  ({ name: 'PrivateUpdatePropertyInt', fields: { sequence: 0, property: 40, value } }) as const;
const done = (error: number) => ({ name: 'AttackDone', fields: { error } }) as const;

function brawl() {
  const show = puppetShow(practice);
  const { rig, seat, server, say } = show;
  show.arrive();
  for (const option of ['repeatAttacks', 'autoTarget'] as const) {
    seat.command({ name: 'set-option', option, on: true });
  }
  const foes = [8, 6].map((north, index) => {
    const { guid, dressing } = actorAt(0x80000010 + index);
    const identity = {
      guid,
      dressing,
      name: `Foe ${index}`,
      descriptionFlags: DESCRIPTION_FLAG.attackable,
    };
    return new Actor(identity, fromSpawn([0, north, 0]));
  });
  say(...foes.map((foe) => foe.creation()), mode(2));
  rig.run(0.5);
  seat.command({ name: 'select', guid: foes[0].guid });
  const press = (seconds: number) => {
    seat.command({ name: 'charge-attack', height: 'low' });
    rig.run(seconds);
    seat.command({ name: 'release-attack' });
  };
  const powers = () =>
    server.all('TargetedMeleeAttack').map(({ power }) => Math.round(power * 100));
  return { ...show, foes, press, powers };
}

test('a tap waits for the slider, and more taps in a bout ask for nothing', () => {
  const { rig, server, foes, press, powers, say } = brawl();
  press(0);
  rig.run(0.4);
  expect(powers()).toEqual([]);
  rig.run(0.3);
  expect(server.all('TargetedMeleeAttack')).toEqual([
    { target: foes[0].guid, height: 3, power: 0.5 },
  ]);
  say(done(0));
  press(0);
  rig.run(1);
  expect(powers()).toEqual([50]);
});

test('without repeats, a charged swing is asked for once, and the next waits for its end', () => {
  const { rig, seat, press, powers, say } = brawl();
  seat.command({ name: 'set-option', option: 'repeatAttacks', on: false });
  press(1.2);
  rig.run(0.2);
  press(0);
  rig.run(2);
  expect(powers()).toEqual([100]);
  say(done(0x36));
  rig.run(0.6);
  expect(powers()).toEqual([100, 50]);
  expect(seat.chat).toEqual([]);
});

test('turning on another foe cancels first, and waits for the server to have stopped', () => {
  const { rig, seat, server, foes, press, say } = brawl();
  const targets = () => server.all('TargetedMeleeAttack').map(({ target }) => target);
  press(0);
  rig.run(1);
  seat.command({ name: 'select', guid: foes[1].guid });
  press(0);
  rig.run(1);
  expect([targets(), server.all('CancelAttack').length]).toEqual([[foes[0].guid], 1]);
  say(done(0x36));
  rig.run(1);
  expect(targets()).toEqual(foes.map(({ guid }) => guid));
});

test('when the server gives up walking us to a foe, we stop', () => {
  const { rig, seat, server, player, foes, press, say } = brawl();
  press(0);
  rig.run(1);
  const { guid: target, position: destination } = foes[0];
  const order = { ...player.bearing, target, destination, params: ORDER_DEFAULTS, runRate: 1 };
  const walk = () => player.announce({ kind: 'moveToObject', ...order }, false);
  say(walk());
  expect(seat.client.world.player.mover.guided).toBe(true);
  say(done(0x36));
  expect(seat.client.world.player.mover.guided).toBe(false);
  expect(seat.views.attack.engaged).toBe(false);

  // ACE would go on with the walk, and its end would then cancel the next attack.
  press(0);
  rig.run(1);
  const reports = server.all('MoveToState').length;
  say(walk(), done(0x36));
  expect(server.all('MoveToState')).toHaveLength(reports + 1);
});

test('a kill passes the selection to the next foe, whose health is then asked for', () => {
  const { seat, server, foes, say } = brawl();
  say({ name: 'UpdateHealth', fields: { guid: foes[0].guid, fraction: 0.25 } });
  say({ name: 'UpdateHealth', fields: { guid: foes[0].guid, fraction: 0.25 } });
  expect(seat.views.targetHealth).toBe(0.25);
  say(foes[0].pose(MOTION.dead));
  expect([seat.views.selection.guid, seat.views.targetHealth]).toEqual([foes[1].guid, null]);
  seat.command({ name: 'select', guid: null });
  say();
  expect(server.all('QueryHealth').map(({ guid }) => guid)).toEqual([
    ...foes.map(({ guid }) => guid),
    0,
  ]);
});

test('blows and spent spells are put in words, whatever numbers they carry', () => {
  const { seat, say } = brawl();
  const blow = {
    opponentName: 'Rat',
    damageType: 0x1,
    healthFraction: 0.05,
    damage: 2,
    critical: false,
    conditions: 0,
  };
  say(
    { name: 'AttackerNotification', fields: blow },
    {
      name: 'AttackerNotification',
      fields: { ...blow, damageType: 0x10, healthFraction: 0.6, critical: true, conditions: 6 },
    },
    {
      name: 'DefenderNotification',
      fields: { ...blow, damageType: 0x40, healthFraction: 2, bodyPart: 7 },
    },
    { name: 'DefenderNotification', fields: { ...blow, healthFraction: 0.3, bodyPart: 11 } },
    { name: 'DefenderNotification', fields: { ...blow, damageType: 0, bodyPart: 99 } },
    { name: 'EvasionAttackerNotification', fields: blow },
    { name: 'MagicRemoveEnchantment', fields: { spell: SPELL.dash, layer: 1 } },
    { name: 'MagicRemoveEnchantment', fields: { spell: 0x8001, layer: 1 } },
    { name: 'MagicRemoveEnchantment', fields: { spell: 7000, layer: 1 } },
  );
  expect(seat.chat).toEqual([
    'You nick Rat for 2 slashing damage.',
    'Critical hit! You roast Rat for 2 fire damage (reckless, sneak attack).',
    'Rat electrifies your shin for 2 lightning damage.',
    'Rat gashes you for 2 slashing damage.',
    'Rat hits you for 2 damage.',
    'Rat dodges your attack.',
    'Dash has worn off.',
    'Spell 7000 has worn off.',
  ]);
});
