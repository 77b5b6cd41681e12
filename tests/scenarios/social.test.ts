import { expect } from 'vitest';
import { PLACES } from '../../main/practice/world/content.ts';
import type { Player } from '../support/player.ts';
import { usePlay, type Table } from './play.ts';

const play = usePlay();
const MARKUP = '<b>bold</b> <Tell:IIDString:1:X>Y<\\Tell>';

/** Side by side, and away from where others start. */
async function meet({ join, nameLike }: Table, ...names: string[]) {
  const players: Player[] = [];
  for (const [at, name] of names.entries()) {
    const player = await join(nameLike(name));
    const [x, y, z] = PLACES.sandTown.origin;
    await player.teleport({ ...PLACES.sandTown, origin: [x + 1.2 * at, y, z] });
    players.push(player);
  }
  for (const one of players) for (const other of players) await one.sees(other);
  return players;
}

const linesOf = (player: Player) =>
  player.reports.flatMap((report) => (report.event === 'chat' ? report.line : []));

async function heard(player: Player, text: string) {
  const found = () => linesOf(player).find((line) => line.text === text);
  const { channel, speaker } = await player.until(found, 20, () => text);
  return [channel, speaker && text.slice(speaker.from, speaker.to)];
}

async function accept(player: Player) {
  await player.until(() => player.views.question);
  await player.type('/yes');
}

async function recruit(leader: Player, other: Player) {
  await other.type('/fellowship invitations on');
  await leader.type(`/recruit ${other.name}`);
  await accept(other);
  await other.until(() => other.views.fellowship);
}

async function swear(vassal: Player, patron: Player) {
  await vassal.type(`/swear ${patron.name}`);
  await accept(patron);
  await vassal.comesTo(() => vassal.views.allegiance?.patron?.name, patron.name);
}

/** A server gives its staff a plus before their names, and a colour of their own. */
const colourOf = ({ name }: Player) => (name.startsWith('+') ? 'cyan' : 'white');

function blipOf(watcher: Player, other: Player) {
  const blip = watcher.views.radar?.blips.find(({ guid }) => guid === other.guid);
  return blip && `${blip.colour} ${blip.shape}`;
}

async function logOut(player: Player) {
  player.command({ name: 'log-out' });
  await player.until(() => player.views.screen.kind === 'characters');
}

async function enterAgain(player: Player) {
  player.command({ name: 'enter-world', guid: player.views.screen.characters[0].guid });
  await player.until(() => player.client.idle);
}

play('G10 every channel has its name, and /tell, /r and /rt find their way', async (table) => {
  const [ann, bob, cat] = await meet(table, 'Ann', 'Bob', 'Cat');
  const [a, b, c] = [ann.name, bob.name, cat.name];
  await ann.type('/fellowship create Choir');
  await recruit(ann, bob);
  await swear(bob, ann);
  await swear(cat, ann);

  const cases = [
    [ann, MARKUP, bob, `${a} says, "${MARKUP}"`, 'speech'],
    [ann, ':bows', bob, `${a} bows`, 'emote'],
    [ann, `/t ${b}, one`, bob, `${a} tells you, "one"`, 'tell'],
    [bob, '/r two', ann, `${b} tells you, "two"`, 'tell'],
    [cat, `/tell ${a}, three`, ann, `${c} tells you, "three"`, 'tell'],
    [ann, '/rt four', bob, `${a} tells you, "four"`, 'tell'],
    [ann, '/r five', cat, `${a} tells you, "five"`, 'tell'],
    [ann, '/f six', bob, `[Fellowship] ${a} says, "six"`, 'fellowship'],
    [ann, '/a seven', bob, `[Allegiance] ${a} says, "seven"`, 'allegiance'],
    [bob, '/a eight', cat, `[Allegiance] ${b} says, "eight"`, 'allegiance'],
    [ann, '/ab nine', cat, `[Allegiance] ${a} says, "nine"`, 'allegiance'],
    [ann, '/v ten', bob, `[Vassals] Your patron ${a} says, "ten"`, 'vassals'],
    [bob, '/p eleven', ann, `[Patron] Your vassal ${b} says, "eleven"`, 'patron'],
    [bob, '/m twelve', ann, `[Monarch] Your follower ${b} says, "twelve"`, 'monarch'],
    [ann, '/mr at once', bob, `${a} tells you, "at once"`, 'tell'],
    [ann, '/pr soon', bob, `${a} tells you, "soon"`, 'tell'],
    [bob, '/c thirteen', cat, `[Co-vassals] ${b} says, "thirteen"`, 'co-vassals'],
    [ann, '/general 日本語', bob, `[General] ${a} says, "日本語"`, 'general'],
    [ann, '/trade boots', bob, `[Trade] ${a} says, "boots"`, 'trade'],
    [ann, '/lfg anyone', bob, `[LFG] ${a} says, "anyone"`, 'lfg'],
  ] as const;
  for (const [speaker, line, hearer, text, channel] of cases) {
    await speaker.type(line);
    expect(await heard(hearer, text)).toEqual([channel, speaker.name]);
  }
  expect(await heard(ann, `You tell ${b}, "four"`)).toEqual(['tell', b]);
  expect(await heard(ann, '[Fellowship] You say, "six"')).toEqual(['fellowship', undefined]);
  expect(await heard(ann, '[Trade] You say, "boots"')).toEqual(['trade', undefined]);

  await ann.type('/roleplay too soon');
  expect(ann.reports.at(-1).message).toMatch(/\/join roleplay/);
  await bob.type('/join roleplay', '/leave trade');
  await ann.type('/join roleplay', '/trade unheard', '/roleplay hail');
  expect(await heard(bob, `[Roleplay] ${a} says, "hail"`)).toEqual(['roleplay', a]);
  expect(bob.chat).toContain('You left the Trade channel.');
  expect(bob.chat.join()).not.toMatch(/unheard|too soon/);

  await ann.type('well *wave* met');
  expect(await heard(bob, `${a} lifts a hand.`)).toEqual(['emote', a]);
  await heard(bob, `${a} says, "well met"`);
  await bob.type('/afk msg at supper', '/afk');
  await ann.type(`/tell ${b}, there?`, '/nonesuch');
  await heard(ann, `${b} is away: at supper`);
  await ann.hears(/Unknown command: nonesuch/);
});

play("G11 a recruit's blip turns to the fellowship's, and back on leaving", async (table) => {
  const [ann, bob] = await meet(table, 'Ann', 'Bob');
  const blips = () => [blipOf(ann, bob), blipOf(bob, ann)];
  const both = async (wanted: string[]) => ann.comesTo(blips, wanted);
  const STRANGERS = [`${colourOf(bob)} plus`, `${colourOf(ann)} plus`];
  const LED_BY_ANN = ['bright-green inverted-triangle', 'bright-green triangle'];
  await both(STRANGERS);

  await ann.type('/fellowship create The Larks');
  const before = ann.chat.length;
  await ann.type(`/recruit ${bob.name}`);
  expect(ann.chat.slice(before).filter((line) => /fellowship/.test(line))).toHaveLength(1);
  await recruit(ann, bob);
  await both(LED_BY_ANN);
  expect(bob.views.fellowship).toMatchObject({ name: 'The Larks', sharing: 'evenly', open: false });
  await heard(ann, `${bob.name} has joined the fellowship.`);
  await ann.do({ name: 'select-fellow', step: 'next' });
  expect(ann.views.selection.guid).toBe(bob.guid);

  const stamina = () => ann.views.fellowship.fellows.find(({ guid }) => guid === bob.guid).stamina;
  const rested = stamina();
  await ann.do({ name: 'watch-company', of: 'fellowship', watching: true });
  bob.command({ name: 'chat', text: '/jump' });
  await ann.until(() => stamina() < rested);
  await ann.type('/fellowship open', '/fellowship');
  await ann.hears(/^The Larks, open\.[^]*\(leader\): level 1, health/);

  await bob.type('/fellowship quit');
  await both(STRANGERS);
  await heard(ann, `${bob.name} has left the fellowship.`);
  await recruit(ann, bob);
  await ann.type(`/fellowship leader ${bob.name}`);
  await both(LED_BY_ANN.toReversed());
  await bob.type(`/fellowship dismiss ${ann.name}`);
  await both(STRANGERS);
  await recruit(bob, ann);
  await bob.type('/fellowship disband');
  await both(STRANGERS);
  expect([ann.views.fellowship, bob.views.fellowship]).toEqual([null, null]);
});

play(
  "G12 allegiance is sworn and broken, a friend's arrival shows, a squelch holds",
  async (table) => {
    const [ann, bob] = await meet(table, 'Ann', 'Bob');
    const [a, b, bobs] = [ann.name, bob.name, bob.guid];
    const vassals = () => ann.views.allegiance?.vassals.map(({ name }) => name);
    await swear(bob, ann);
    await ann.comesTo(vassals, [b]);
    await ann.comesTo(() => blipOf(ann, bob), `${colourOf(bob)} box`);
    expect(bob.views.allegiance).toMatchObject({ members: 2, monarch: { name: a, online: true } });

    const friends = () => ann.views.friends.map(({ guid, online }) => [guid, online]);
    await ann.type(`/friends add ${b}`);
    expect(friends()).toEqual([[bobs, true]]);
    await bob.type(`/squelch ${a}`);
    await logOut(bob);
    await ann.comesTo(friends, [[bobs, false]]);
    const before = ann.chat.length;
    await enterAgain(bob);
    await ann.comesTo(friends, [[bobs, true]]);
    await ann.until(() =>
      ann.chat
        .slice(before)
        .find((line) => line.includes(b.replace('+', '')) && /online/.test(line)),
    );
    await bob.comesTo(() => bob.views.allegiance?.patron?.name, a);
    await bob.sees(ann);

    // The squelch has outlasted a log-out. Each round ends with a line that must get through.
    const getsThrough = async (round: string) => {
      await ann.type(`say ${round}`, `:emote ${round}`, `/t ${b}, tell ${round}`);
      await ann.type(`/general room ${round}`, `/v channel ${round}`);
      await bob.type(`done ${round}`);
      await heard(bob, `You say, "done ${round}"`);
      const kinds = bob.chat.map((line) => new RegExp(`(\\w+) ${round}`).exec(line)?.[1]);
      return kinds.filter((kind) => kind && kind !== 'done').sort();
    };
    expect(bob.views.squelches).toMatchObject([{ guid: ann.guid, kinds: ['all'] }]);
    expect(await getsThrough('r1')).toEqual([]);
    await ann.hears(/not delivered/);
    await bob.type(`/unsquelch ${a}`, `/squelch -tell ${a}`, '/filter emote');
    expect(await getsThrough('r2')).toEqual(['channel', 'room', 'say']);
    await bob.type(`/unsquelch ${a}`, '/unfilter emote', `/squelch -account ${a}`);
    expect(await getsThrough('r3')).toEqual([]);
    await bob.type(`/unsquelch ${a}`);
    expect(await getsThrough('r4')).toEqual(['channel', 'emote', 'room', 'say', 'tell']);

    await bob.type('/allegiance break');
    await ann.comesTo(() => [ann.views.allegiance, bob.views.allegiance], [null, null]);
    await ann.comesTo(() => blipOf(ann, bob), `${colourOf(bob)} plus`);
    await ann.type(`/friends remove ${b}`);
    expect(friends()).toEqual([]);
  },
);
