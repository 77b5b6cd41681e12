// What a real ACE told two players of teleports, recall, death, portals, gear and shots.

import { beforeAll, describe, expect, test } from 'vitest';
import { GEAR, LIFESTONES, PLACES, RANGE } from '../../../main/practice/world/content.ts';
import { PHYSICS_STATE } from '../../../shared/physics-state.ts';
import {
  BETWEEN_CHAPTERS,
  CHAPTERS,
  SET_OUT,
  STEP_ASIDE,
} from '../../fixtures/ace-sessions/tour.ts';
import { flightsOf } from '../../support/flights.ts';
import { usePractice } from '../../support/practice.ts';
import { fixture, heardBy, replay, trafficIn, type Traffic } from '../../support/replay.ts';
import { Rig } from '../../support/rig.ts';

const practice = usePractice();
const playerOf = (traffic: Traffic) =>
  traffic.flatMap(({ name, fields }) => (name === 'PlayerCreate' ? fields.guid : []))[0];

test('the watcher sees the mover, their sword and their corpse where each chapter leaves them', () => {
  const mover = playerOf(trafficIn(fixture('mover')));
  const places = { stone: LIFESTONES[1].beside, road: PLACES.sandTown };
  const seen = {};
  replay(
    fixture('watcher'),
    (_, watcher) => {
      const title = watcher.chat.findLast((line) => line.startsWith('You say'))?.split('"')[1];
      if (!title || !watcher.views.radar) return;
      const where = (guid: number) =>
        Object.keys(places).filter((place) => watcher.isNear(places[place], guid, 4));
      // A corpse lasts into later chapters, or not, as the recording's pace has it.
      const sought = title === 'death' ? 'Corpse' : GEAR.sword.name;
      const lying = [...watcher.shown.values()].filter(({ name }) => name.startsWith(sought));
      seen[title] = [
        ...where(mover),
        ...(watcher.views.radar.blips.some(({ guid }) => guid === mover) ? ['blip'] : []),
        ...watcher.heldBy(mover).map(() => 'armed'),
        ...lying.flatMap(({ guid, name }) => where(guid).map(() => name.split(' ')[0])),
      ].join(' ');
    },
    practice.load,
  );
  expect(seen).toEqual({
    near: 'stone blip',
    attune: 'stone blip',
    far: '',
    back: 'road blip',
    recall: 'stone blip',
    death: 'stone blip Corpse',
    portal: '',
    wield: 'stone blip armed',
    drop: 'stone blip Heron',
    take: 'stone blip',
    rewield: 'stone blip armed',
    logout: '',
  });
});

test('the mover makes one trip for each departure, and knows its cause', () => {
  const { observer } = replay(fixture('mover'), undefined, practice.load);
  expect(observer.passages.filter((passage) => passage.endsWith(' off'))).toEqual(
    ['login', ...Array(5).fill('portal'), 'death', ...Array(3).fill('portal')].map(
      (cause) => `${cause} off`,
    ),
  );
});

test.each([
  [GEAR.arrow.name, RANGE.archer.target],
  [GEAR.bolt.name, RANGE.caster.target],
])('each %s flies along its path and ends at the target', (name, target) => {
  const { observer } = replay(fixture('range'), undefined, practice.load);
  const flights = flightsOf(observer, trafficIn(fixture('range')), name, target);
  expect(flights.length).toBeGreaterThan(2);
  for (const { missM, offPathM } of flights) {
    expect(missM).toBeLessThan(2);
    expect(offPathM).toBeLessThan(0.3);
  }
});

/** Less gravity, since a caster chooses between a straight bolt and an arc. */
const bits = (state: number) => (state & ~PHYSICS_STATE.gravity).toString(16);

/** A message as far as every server must agree on it, or nothing for one that depends on timing. */
function gist({ name, fields }: Traffic[number]) {
  if (name === 'SetState') return `${name} ${bits(fields.state)}`;
  if (name === 'CreateObject') return `${name} ${bits(fields.physics.state)}`;
  if (name === 'WeenieError') return `${name} ${fields.error}`;
  if (name === 'Sound') return `${name} ${fields.sound}`;
  if (name === 'PlayEffect') return `${name} ${fields.effect}`;
  if (name === 'UpdateMotion') {
    if (fields.autonomous) return [];
    if (fields.movement.kind !== 'state') return fields.movement.kind;
    const { forwardCommand, commands } = fields.movement.state;
    return ['motion', forwardCommand, ...commands.map(({ command }) => command)].join(' ');
  }
  const plain = ['PlayerTeleport', 'DeleteObject', 'VectorUpdate', 'CharacterList'];
  return plain.includes(name) ? name : [];
}

/** What was said of the mover and their corpse, under the title of each chapter. */
function chaptersOf(traffic: Traffic, mover: number) {
  const listener = playerOf(traffic);
  const chapters: Record<string, string[]> = {};
  let story: string[] = [];
  let teleports = 0;
  for (const message of traffic) {
    const { name, fields } = message;
    if (name === 'HearSpeech' && fields.sender === listener && fields.text in CHAPTERS) {
      story = chapters[fields.text] = [];
    } else if (name === 'UpdatePosition') {
      if (fields.guid !== mover || fields.sequences.teleport === teleports) continue;
      teleports = fields.sequences.teleport;
      story.push('teleported');
    } else if (
      !('guid' in fields) ||
      fields.guid === mover ||
      (name === 'CreateObject' && fields.weenie.name.startsWith('Corpse'))
    ) {
      story.push(...[gist(message)].flat());
    }
  }
  return chapters;
}

describe('the practice server tells the same things as ACE, in the same order', () => {
  /** It has no inventory. */
  const TITLES = Object.keys(CHAPTERS).filter(
    (title) => !['wield', 'drop', 'take', 'rewield'].includes(title),
  );
  let ours: Record<string, Traffic>;

  beforeAll(() => {
    const rig = new Rig(practice);
    const watcher = rig.join('Watcher');
    watcher.type(...SET_OUT, ...STEP_ASIDE);
    const mover = rig.join('Mover');
    mover.type(...SET_OUT);
    for (const title of TITLES) {
      watcher.type(title);
      mover.type(title, ...CHAPTERS[title], BETWEEN_CHAPTERS);
    }
    mover.command({ name: 'log-out' });
    rig.until(() => mover.views.screen.kind === 'characters');
    ours = { mover: heardBy(mover), watcher: heardBy(watcher) };
  });

  test.each(['mover', 'watcher'])('to the %s', (part) => {
    const theirs = chaptersOf(trafficIn(fixture(part)), playerOf(trafficIn(fixture('mover'))));
    const told = chaptersOf(ours[part], playerOf(ours.mover));
    for (const title of TITLES) {
      expect(theirs[title].length).toBeGreaterThan(1);
      // Whether a portal sends its user once or twice depends on timing.
      const settled = (story: string[]) =>
        title === 'portal' ? [...new Set(story.slice(story.indexOf('moveToPosition')))] : story;
      expect.soft(settled(told[title]), title).toEqual(settled(theirs[title]));
    }
  });

  test.each([GEAR.arrow.name, GEAR.bolt.name])('of each %s', (wanted) => {
    const lastLifeIn = (traffic: Traffic) =>
      traffic
        .flatMap(({ name, fields }) =>
          name === 'CreateObject' && fields.weenie.name === wanted ? fields.guid : [],
        )
        .map((guid) =>
          traffic.filter(({ fields }) => 'guid' in fields && fields.guid === guid).flatMap(gist),
        )
        .findLast((life) => life.at(-1) === 'DeleteObject');
    const rig = new Rig(practice);
    const seat = rig.join('Range');
    rig.run(15);
    const theirs = lastLifeIn(trafficIn(fixture('range')));
    expect(theirs.length).toBeGreaterThan(2);
    expect(lastLifeIn(heardBy(seat))).toEqual(theirs);
  });
});
