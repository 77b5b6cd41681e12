import { describe, expect, test } from 'vitest';
import { ahead } from '../../../../main/practice/server/offsets.ts';
import {
  LIFESTONES,
  MOTION_S,
  PLACES,
  PORTALS,
  SPAWN,
} from '../../../../main/practice/world/content.ts';
import { MOTION, shortMotion, WEENIE_ERROR } from '../../../../main/protocol/index.ts';
import { add } from '../../../../shared/space/frame.ts';
import { metresBetween } from '../../../support/distance.ts';
import { about, created, namesOf, Stage } from './stage.ts';

const TELEPORT = ['PlayerTeleport', 'UpdatePosition', 'SetState', 'UpdatePosition'];
const VITAL = 'PrivateUpdateAttribute2ndLevel';
const [PORTAL] = PORTALS;
const [, STONE] = LIFESTONES;

const errorsOf = (messages) => messages.flatMap(({ fields }) => fields.error || []);
const story = (messages) => namesOf(messages).filter((name) => name !== VITAL);

/** Ann, and Bob who watches her. `use` uses whatever stands at a place. */
function scene(position = SPAWN) {
  const stage = new Stage();
  const [ann, bob] = [stage.join('Ann', position), stage.join('Bob', position)];
  stage.wait(0.1);
  const things = created(ann.take()).filter(({ physics }) => physics.position);
  bob.take();
  const use = (place) => {
    const { guid } = things.find(({ physics }) => metresBetween(physics.position, place) < 0.01);
    ann.send('Use', { guid });
  };
  const isAt = (place) => metresBetween(ann.actor.position, place) < 0.01;
  return { stage, ann, bob, use, isAt };
}

describe('a portal', () => {
  const before = ahead(PORTAL.position, [0, 4, 0]);

  test.each([
    ['into', [0, 1.1, 0], true],
    ['right through', [0, -4, 0], true],
    ['up to', [0, 1.3, 0], false],
    ['past', [3, -4, 0], false],
    ['over', [0, -4, 9], false],
  ])('run %s', (_, end, taken) => {
    const { stage, ann, isAt } = scene(before);
    ann.step(ahead(PORTAL.position, end));
    stage.wait(0.1);
    expect(isAt(PLACES.hub)).toBe(taken);
    expect(story(ann.take()).slice(1)).toEqual(taken ? [...TELEPORT, 'WeenieError'] : []);
  });

  test.each([
    ['within reach', 1.5, []],
    ['inside it', 0, ['PlayerTeleport', 'UpdatePosition', 'UpdatePosition', 'WeenieError']],
  ])('that is used is walked to, by a player who stops %s', (_, gapM, again) => {
    const { stage, ann, use, isAt } = scene(before);
    use(PORTAL.position);
    stage.wait(1);
    const order = { kind: 'moveToPosition', params: { stopDistanceM: 0 } };
    expect(ann.take()).toMatchObject([{ fields: { movement: order } }]);
    ann.step(ahead(PORTAL.position, [0, gapM, 0]));
    stage.wait(0.2);
    expect(story(ann.take())).toEqual([
      'UpdatePosition',
      'UseDone',
      ...TELEPORT,
      'WeenieError',
      ...again,
    ]);
    expect(isAt(PLACES.hub)).toBe(true);
  });

  test('refuses for 3.5 s after the last trip ended, and says so once', () => {
    const { stage, ann, isAt } = scene(before);
    const back = PORTALS[3];
    ann.step(PORTAL.position);
    stage.wait(10);
    ann.send('LoginComplete');
    ann.take();
    for (const aside of [0.1, 0.2, 0.3]) {
      stage.wait(1.1);
      ann.step({ ...back.position, origin: add(back.position.origin, [aside, 0, 0]) });
    }
    expect(errorsOf(ann.take())).toEqual([WEENIE_ERROR.teleportedTooRecently]);
    stage.wait(0.3);
    expect(ann.actor.inPortalSpace).toBe(false);
    ann.step(back.position);
    stage.wait(0.1);
    expect(isAt(back.destination)).toBe(true);
  });
});

describe('a lifestone', () => {
  test('attunes after the gesture, and a recall then leads to where the player stood', () => {
    const { stage, ann, use, isAt } = scene(STONE.beside);
    use(STONE.position);
    stage.wait(1);
    expect(story(ann.take())).toEqual(['UpdateMotion', 'Sound', 'UpdateMotion']);
    use(STONE.position);
    expect(errorsOf(ann.take())).toEqual([WEENIE_ERROR.tooBusy]);
    stage.wait(MOTION_S.sanctuary);
    expect(namesOf(ann.take())).toEqual(['ServerMessage', VITAL, 'UseDone']);
    ann.teleport(PLACES.hub);
    ann.send('TeleToLifestone');
    stage.wait(MOTION_S.lifestoneRecall);
    expect(isAt(STONE.beside)).toBe(true);
  });

  test('does not attune one who walks off', () => {
    const { stage, ann, use, isAt } = scene(STONE.beside);
    use(STONE.position);
    stage.wait(1);
    ann.step(ahead(STONE.beside, [0, -5, 0]));
    stage.wait(3);
    expect(errorsOf(ann.take())).toEqual([WEENIE_ERROR.movedTooFar]);
    ann.send('TeleToLifestone');
    stage.wait(5);
    expect(isAt(SPAWN)).toBe(true);
  });
});

describe('a recall', () => {
  test('is announced, plays its action and then teleports', () => {
    const { stage, ann, bob } = scene();
    ann.send('TeleToLifestone');
    stage.wait(MOTION_S.lifestoneRecall - 0.1);
    const [line, motion, ...rest] = bob.take();
    expect([line.fields.chatType, rest]).toEqual([0x17, []]);
    expect(motion.fields.movement.state.commands).toMatchObject([
      { command: shortMotion(MOTION.lifestoneRecall) },
    ]);
    ann.take();
    ann.send('TeleToLifestone');
    expect(errorsOf(ann.take())).toEqual([WEENIE_ERROR.tooBusy]);
    stage.wait(0.1);
    expect(story(ann.take())).toEqual(TELEPORT);
  });

  test.each([
    [7.9, []],
    [8.1, [WEENIE_ERROR.movedTooFar]],
  ])('after moving %f m', (movedM, errors) => {
    const { stage, ann } = scene();
    ann.send('TeleToLifestone');
    ann.step(ahead(SPAWN, [0, movedM, 0]));
    stage.wait(5);
    expect([errorsOf(ann.take()), ann.actor.inPortalSpace]).toEqual([errors, errors.length === 0]);
  });
});

describe('dying', () => {
  test('leaves a corpse that decays, and returns the player to their lifestone', () => {
    const { stage, ann, bob, isAt } = scene(PLACES.sandTown);
    ann.send('Suicide');
    ann.send('Suicide');
    stage.wait(8);
    const told = ann.take();
    expect(story(told).slice(0, 18)).toEqual([
      ...['HearSpeech', 'HearSpeech', 'HearSpeech'],
      ...['UpdateMotion', 'PrivateUpdatePropertyInt', 'WeenieError'],
      ...['PrivateUpdatePropertyInt', 'PrivateUpdatePropertyInt'],
      ...['MagicUpdateEnchantment', 'MagicPurgeEnchantments'],
      ...['PrivateUpdatePosition', 'ServerMessage', 'CreateObject', ...TELEPORT, 'UpdateMotion'],
    ]);
    const health = told.filter(({ name, fields }) => name === VITAL && fields.property === 2);
    expect(health.map(({ fields }) => fields.value)).toEqual([0, 30]);
    expect(isAt(SPAWN)).toBe(true);

    const [corpse] = created(bob.take());
    expect(corpse).toMatchObject({
      dressing: created([ann.actor.creation()])[0].dressing,
      weenie: { name: 'Corpse of Ann' },
      physics: { state: 0x414, movement: { state: { forwardCommand: shortMotion(MOTION.dead) } } },
    });
    stage.wait(11);
    expect(about(corpse.guid, bob.take())).toEqual([]);
    stage.wait(2);
    expect(namesOf(about(corpse.guid, bob.take()))).toEqual(['PlayEffect', 'DeleteObject']);
  });

  test('is refused in portal space', () => {
    const { ann } = scene();
    ann.say('@teleto Bob');
    ann.send('Suicide');
    expect(errorsOf(ann.take())).toEqual([WEENIE_ERROR.tooBusy]);
  });
});

describe('logging out', () => {
  test('plays its action, and onlookers lose the player when it ends', () => {
    const { stage, ann, bob } = scene();
    ann.visit.logOut();
    stage.wait(MOTION_S.logOut - 0.1);
    expect(namesOf(bob.take())).toEqual(['SetState', 'UpdateMotion']);
    stage.wait(0.1);
    ann.say('@teleto Bob');
    expect(namesOf(bob.take())).toEqual(['DeleteObject']);
  });

  test('waits for a death to end', () => {
    const { stage, ann, isAt } = scene(PLACES.sandTown);
    ann.send('Suicide');
    ann.visit.logOut();
    stage.wait(7);
    expect(stage.zone.has(ann.actor)).toBe(true);
    stage.wait(4);
    expect([stage.zone.has(ann.actor), isAt(SPAWN)]).toEqual([false, true]);
  });
});
