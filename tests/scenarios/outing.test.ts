import { expect, test } from 'vitest';
import { MEADOW_PORTALS } from '../../main/practice/catalogue/index.ts';
import { PLACES } from '../../main/practice/world/places.ts';
import { usePractice } from '../support/practice.ts';
import { Rig } from '../support/rig.ts';
import { VirtualPlayer } from '../support/virtual-player.ts';

const practice = usePractice();

async function newcomer() {
  const player = new VirtualPlayer(new Rig(practice), 'Ann');
  await player.until(() => player.client.idle && player.positionOf());
  const hints = () =>
    player.reports.flatMap((report) => (report.line?.channel === 'notice' ? report.line.text : []));
  const isTold = (words: RegExp) =>
    player.until(
      () => words.test(hints().at(-1)),
      120,
      () => `${words}, with ${hints().at(-1)}`,
    );
  return { player, hints, isTold };
}

async function shop({ player, isTold }) {
  await player.type('@hints on');
  await isTold(/Double-click her/);
  await player.type('/use Odile');
  await isTold(/Buy your weapons.*Heron Blade/s);
  await player.type('/buy Heron Blade', '/buy Yew Bow', '/buy Crescent Wand');
  await player.type('/buy 1 Arrow', '/wait 1');
  await isTold(/^Buy arrows/);
  await player.type('/buy 40 Arrow');
  await isTold(/^Take the portal/);
}

test('the hints lead a newcomer from the outfitter, through three fights, and home', async () => {
  const outing = await newcomer();
  const { player, hints, isTold } = outing;
  await shop(outing);
  await player.type(`/use ${MEADOW_PORTALS.out.name}`);

  await isTold(/sword\nOpen your inventory/);
  await player.type('/wield Heron Blade');
  await isTold(/get ready/);
  await player.type('/combat');
  await isTold(/Click a Puffcap/);
  await player.type('/attack Puffcap');
  await isTold(/^Take the spoils/);
  await player.type('/loot Corpse of Puffcap');

  await isTold(/bow\n.*the Arrow and the Yew Bow/);
  await player.type('/wield Arrow', '/wield Yew Bow', '/combat', '/attack Puffcap');

  await isTold(/spell\n.*the Crescent Wand/);
  await player.type('/wield Crescent Wand', '/combat');
  await isTold(/Ember Bolt/);
  for (let casts = 0; casts < 20 && /Ember Bolt/.test(hints().at(-1)); casts++) {
    await player.type('/cast Ember Bolt, Puffcap', '/wait 2');
  }

  await isTold(/^Recall home/);
  await player.type('/ls');
  await isTold(/^Home again/);
  expect(player.reports.filter(({ event }) => event === 'error')).toEqual([]);
});

test('a hint follows a player who strays, and can be turned off and begun again', async () => {
  const outing = await newcomer();
  const { player, hints, isTold } = outing;
  await player.type('/wait 2');
  expect(hints()).toEqual([]);

  await shop(outing);
  await player.teleport(PLACES.snowTown);
  await isTold(/take the portal to Larkhaven/);
  await player.type('/drop Heron Blade');
  await player.teleport(PLACES.meadow);
  await isTold(/You have no .*Heron Blade/);

  await player.type('@hints off');
  await player.teleport(PLACES.outfitter);
  await player.type('/wait 2');
  expect(hints().at(-1)).toMatch(/^Hints are off/);
  await player.type('@hints restart');
  await isTold(/double-click the Heron Blade\.$/);
  await player.type('@hints maybe');
  await player.hears(/takes on, off or restart/);
});
