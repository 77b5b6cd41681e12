import { expect, inject, onTestFinished, test } from 'vitest';
import { lineHeard } from '../../main/game/hearing.ts';
import { servePractice } from '../../main/hosts/runtime/practice-host.ts';
import { GROUP_NAMES } from '../../shared/ipc/chat.ts';
import { CHAT_HISTORY_LINES } from '../../shared/ipc/limits.ts';
import { openScripted } from '../e2e/scripted.ts';
import { ACCOUNT } from '../e2e/view.ts';
import { BRISK, openWindow, PATIENCE, VIEWPORT } from '../e2e/window.ts';
import { LivePlayer } from '../support/live-player.ts';
import { usePractice } from '../support/practice.ts';

const practice = usePractice();
const ME = 0x50000001;
const SOON = { ...PATIENCE, interval: 50 };
const CHANNELS = [
  ...['speech', 'tell', 'emote', ...Object.keys(GROUP_NAMES), 'group', 'system', 'announcement'],
  ...['problem', 'combat', 'attack', 'defence', 'magic', 'incantation', 'advancement'],
  ...['appraisal', 'recall', 'craft'],
];

test.skipIf(inject('shell').electron)(
  'G10 channels have their colours, markup is text, and a selection stays put (browser host only)',
  async () => {
    const screen = { kind: 'world', player: ME, transit: 'off', loggingOut: false } as const;
    const warning = { title: 'Die here?', text: 'It hurts.', yes: 'Die' };
    const usages = [{ words: 'die', takes: '', does: 'Kills you.', warning }];
    const view = await openScripted({ screen, usages }, VIEWPORT);
    const { page, print, hears } = view;
    const [log, input] = [page.getByRole('log'), page.getByRole('textbox', { name: 'Chat' })];
    const last = async () => (await view.chat()).at(-1);
    await log.waitFor();

    print(CHANNELS.map((channel) => ({ channel, text: `A line of ${channel}` })));
    await expect.poll(last, SOON).toBe('A line of craft');
    const colours = await log
      .locator('p')
      .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).color));
    expect(new Set(colours).size).toBe(CHANNELS.length);

    const [senderName, text] = [
      '<img src=x onerror=alert(1)>',
      '<b>hi</b> &amp; <Tell:1>x<\\Tell>',
    ];
    print([lineHeard({ name: 'Tell', fields: { sender: ME + 1, senderName, text } }, ME)]);
    await expect.poll(last, SOON).toBe(`${senderName} tells you, "${text}"`);
    expect(await log.locator('img, b').count()).toBe(0);
    await log.getByText(senderName, { exact: true }).click();
    await expect.poll(() => input.inputValue(), SOON).toBe(`/tell ${senderName}, `);
    await page.keyboard.insertText('hello');
    await page.keyboard.press('Enter');
    await hears({ name: 'chat', text: `/tell ${senderName}, hello` });

    const chosen = log.getByText('A line of recall');
    await chosen.click({ clickCount: 3 });
    const selection = async () => [
      (await page.evaluate(() => String(getSelection()))).trim(),
      (await chosen.boundingBox()).y,
    ];
    const before = await selection();
    expect(before[0]).toBe('A line of recall');
    for (const round of [1, 2, 3]) {
      print(Array(CHAT_HISTORY_LINES / 2).fill({ channel: 'attack', text: `Round ${round}` }));
      await expect.poll(last, SOON).toBe(`Round ${round}`);
      expect(await selection()).toEqual(before);
    }
    await page.getByRole('button', { name: 'New lines' }).click();
    print([{ channel: 'system', text: 'The end' }]);
    await expect.poll(async () => (await view.chat()).length, SOON).toBe(CHAT_HISTORY_LINES);
    const [end, box] = [await log.getByText('The end').boundingBox(), await log.boundingBox()];
    expect(end.y + end.height).toBeCloseTo(box.y + box.height, -1);

    const marked = () => page.locator('.chat .marked').allTextContents();
    await page.getByRole('tab', { name: 'Talk' }).click();
    print([
      { channel: 'trade', text: 'Boots' },
      { channel: 'speech', text: 'Hail' },
    ]);
    await expect.poll(last, SOON).toBe('Hail');
    expect(await view.chat()).toContain('A line of tell');
    await expect.poll(marked, SOON).toEqual(['Rooms']);

    await page.getByRole('tab', { name: 'Rooms' }).click();
    await page.getByRole('button', { name: 'Give Rooms its own window' }).click();
    const boots = (name: string) => page.getByRole('log', { name }).getByText('Boots').count();
    await page.getByRole('log', { name: 'All' }).getByText('Hail').waitFor();
    expect([await boots('Rooms'), await boots('All')]).toEqual([1, 0]);
    await page.getByRole('button', { name: 'Put Rooms back' }).click();
    await page.getByRole('tab', { name: 'Rooms' }).waitFor();

    await view.say('@passwd old-one new-one');
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowUp');
    expect(await input.inputValue()).toBe('@passwd ');
    await input.fill('');

    await page.getByLabel('Speak to').selectOption('Trade');
    await page.keyboard.insertText('boots');
    await page.keyboard.press('Enter');
    await hears({ name: 'chat', text: '/trade boots' });

    await view.say('/die');
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
    await view.say('/clear');
    await expect.poll(view.chat, SOON).toEqual([]);
    await view.say('/lockui');
    await hears({ name: 'change-settings', changes: { panelsLocked: true } });
    expect(view.commands).not.toContainEqual({ name: 'chat', text: '/die' });
  },
);

test('G10 G11 G12 tells, a fellowship, an allegiance and friends, through their panels', async () => {
  const server = await servePractice();
  onTestFinished(() => server.close());
  const enter = async (name: string, account: object) => {
    const plan = { server: server.address, datDir: practice.datDir, ...account };
    const character = { name, create: true };
    const player = await LivePlayer.join({ ...plan, character }, practice.context());
    onTestFinished(() => player.session.close());
    return player;
  };
  const [view, linnet] = await Promise.all([
    openWindow([], practice.home, VIEWPORT, BRISK),
    enter('Linnet', { account: 'bob', password: 'b' }),
    enter('Wren', ACCOUNT).then(({ session }) => session.close()),
  ]);
  const { page } = view;
  await view.logIn(server.address, practice.datDir);
  await page.getByRole('button', { name: 'Enter as Wren' }).click();
  await view.inWorld();
  const input = page.getByRole('textbox', { name: 'Chat' });
  const panel = (name: string) => page.getByRole('region', { name });
  const hears = (words: RegExp) =>
    expect.poll(async () => (await view.chat()).join('\n'), SOON).toMatch(words);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await linnet.type('/fellowship invitations on', '/tell Wren, Shall we hunt together?');
  await hears(/^Linnet tells you/m);
  await press('Enter', '/', 'r', 'Space');
  await page.keyboard.insertText('Gladly.');
  await press('Enter');
  await linnet.hears(/^Wren tells you, "Gladly."/);
  await press('Enter', 'ArrowUp');
  expect(await input.inputValue()).toBe('/tell Linnet, Gladly.');
  await input.fill('/fellowship cr');
  await press('Tab');
  await page.keyboard.insertText('The Larks');
  await press('Enter', 'F4', 'Slash');
  await panel('Fellowship').getByRole('button', { name: 'Recruit Linnet' }).click();
  await linnet.until(() => linnet.views.question);
  await linnet.type('/yes', '/f Onward!', '/general Is anyone about?', '*wave*', '/swear Wren');
  await panel('Fellowship').getByRole('meter', { name: "Linnet's health" }).waitFor();
  await panel('Question').getByRole('button', { name: 'Yes' }).click();
  await press('F3', 'F7');
  await panel('Selection').getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Add as a friend' }).click();
  await panel('Friends').getByLabel('Online').waitFor();
  await view.say('/timestamps');
  await hears(/\d.* \[General\] Linnet says/);

  await panel('Allegiance').getByText('Linnet').click();
  await page.getByRole('menuitem', { name: 'Break allegiance' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Break' }).click();
  await panel('Allegiance').getByText('You belong to no allegiance').waitFor();
  await panel('Fellowship').getByRole('button', { name: 'Disband' }).click();
  await panel('Fellowship').getByLabel('Fellowship name').waitFor();
  expect(view.complaints).toEqual([]);
});
