import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usagesOf } from '../../../main/game/command-line.ts';
import { spell } from '../../../main/game/verb-forms.ts';
import { usePractice } from '../../support/practice.ts';
import { puppetShow } from '../../support/puppet-server.ts';

const practice = usePractice();

function arrived() {
  const show = puppetShow(practice);
  show.arrive();
  /** What the line sends, and what it complains of. */
  const outcome = (text: string) => {
    const { seat } = show;
    const [sent, reports] = [seat.sent.length, seat.reports.length];
    seat.command({ name: 'chat', text });
    show.rig.run(0.1);
    return [
      ...seat.sent.slice(sent).filter(({ name }) => !/Ping|Autonomous/.test(name)),
      ...seat.reports.slice(reports).flatMap(({ message }) => message ?? []),
    ];
  };
  return { ...show, outcome, chapters: show.seat.client.play.chapters };
}

test('each line sends what it means', () => {
  const { outcome } = arrived();
  for (const [line, name, fields] of [
    ['  hello there ', 'Talk', { text: 'hello there' }],
    ['/SAY hi', 'Talk', { text: 'hi' }],
    ['2*3 *no pose* 4*', 'Talk', { text: '2*3 *no pose* 4*' }],
    ['/say @motd *wave*', 'Talk', { text: '@motd *wave*' }],
    ['/t Old Tom , hi, you', 'Tell', { targetName: 'Old Tom', text: 'hi, you' }],
    ['@tell Ann,hi', 'Tell', { targetName: 'Ann', text: 'hi' }],
    [':waves', 'Emote', { text: 'waves' }],
    ['/me bows', 'Emote', { text: 'bows' }],
    ['/teleloc 0x1 2 3 4', 'Talk', { text: '@teleloc 0x1 2 3 4' }],
    ['/constructor', 'Talk', { text: '@constructor' }],
    ['/house  Guest add Old Tom', 'AddPermanentGuest', { playerName: 'Old Tom' }],
    ['/house boot -all', 'BootEveryone', {}],
    ['/house boot -allan', 'BootSpecificHouseGuest', { playerName: '-allan' }],
    ['/allegiance officer set 2 Ann', 'SetAllegianceOfficer', { level: 2, playerName: 'Ann' }],
    ['/notell', 'ModifyGlobalSquelch', { squelched: true, chatType: 3 }],
    ['/party hi', 'ChatChannel', { channel: 0x800, text: 'hi' }],
    ['/motd set Be kind', 'SetMotd', { text: 'Be kind' }],
    ['/hslist villa', 'ListAvailableHouses', { houseType: 2 }],
    ['/friends_add Old Tom', 'AddFriend', { playerName: 'Old Tom' }],
    ['/chat off', 'ModifyGlobalSquelch', { squelched: true, chatType: 2 }],
    ['/on audit', 'AddChannel', { channel: 4 }],
    ['/sent hi', 'ChatChannel', { channel: 0x200, text: 'hi' }],
    ['/say @run 5', 'Talk', { text: '@run 5' }],
    ['/mp', 'TeleToMarketPlace', {}],
  ] as const) {
    expect(outcome(line), line).toEqual([{ name, fields }]);
  }
  expect(outcome('  ')).toEqual([]);
});

test('a word between asterisks strikes its pose, and the rest is spoken', () => {
  const sent = arrived().outcome('2*3 *Cry* alas');
  expect(sent).toMatchObject([
    { name: 'SoulEmote', fields: { text: 'hides their tears.' } },
    { name: 'Talk', fields: { text: '2*3 alas' } },
    { name: 'MoveToState', fields: { state: { commands: [{ command: 0x7f }] } } },
  ]);
});

test('a mistake is explained, and nothing is sent', () => {
  const { outcome } = arrived();
  for (const [line, message] of [
    ['/run', /seconds/],
    ['/run -1', /seconds/],
    ['/wait 2,5', /seconds/],
    ['/wait 1e9', /seconds/],
    ['/face north', /degrees/],
    ['/tell Ann hello', /comma/],
    ['/r hello', /Nobody has/],
    ['/house guest add', /\/house guest add NAME/],
    ['/house abandon now', /one of: recall/],
    ['/allegiance officer set Ann', /1, 2 or 3/],
    ['/squelch -noise Ann', /kinds are all, speech/],
    ['/fellowship quit', /no fellowship/],
    ['/mr hello', /No follower/],
    ['/on general', /one of: Abuse/],
    ['/a hello', /no allegiance/],
    ['/help nonesuch', /goes to the server/],
    ['x'.repeat(1001), /1000 characters/],
    [`/${'x'.repeat(1001)}`, /1000 characters/],
  ] as const) {
    expect(outcome(line), line).toEqual([expect.stringMatching(message)]);
  }
});

test('news of player killings is heard until its option is switched off', () => {
  const { seat, say, outcome } = arrived();
  const announce = (text: string) =>
    say({ name: 'ServerMessage', fields: { text: `${text}\n[PKDe]`, chatType: 0 } });
  announce('Ann won!');
  outcome('/option hearPkDeaths off');
  announce('Bob won!');
  expect(seat.chat.filter((line) => line.includes('won'))).toEqual(['Ann won!']);
});

test('a grave command has its warning under every name', () => {
  const { usages } = arrived().seat.views;
  expect(usages.filter(({ warning }) => warning).map(({ words }) => words)).toEqual(
    expect.arrayContaining(['die', 'pkl', 'hou abandon', 'all break', 'friends_remove -all']),
  );
});

test('no two verbs share a name, and /help has them all', () => {
  const { chapters, seat } = arrived();
  const verbs = chapters.flatMap(({ verbs }) => verbs);
  const names = verbs.flatMap(({ names }) => names);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
  seat.type('/help');
  expect(seat.chat.at(-1).split(/\s/)).toEqual(
    expect.arrayContaining(verbs.map(({ names }) => `/${names[0]}`)),
  );
  seat.type('/help /T');
  expect(seat.chat.at(-1)).toMatch(/^\/tell NAME, TEXT .*\nAlso typed as \/t, /);
});

test('docs/commands.md lists every slash command (ACDREAM_WRITE_DOCS=1 brings it up to date)', () => {
  const path = new URL('../../../docs/commands.md', import.meta.url);
  const code = (text: string) => `\`/${text.replaceAll('|', '\\|')}\``;
  const tables = arrived().chapters.map(({ title, verbs }) => {
    const rows = verbs.flatMap((verb) =>
      usagesOf(verb).map(({ words, takes, does }, at) => {
        const aliases = at === 0 ? verb.names.slice(1).map(code).join(' ') : '';
        return `| ${code(spell(words, takes))} | ${aliases} | ${does} |`;
      }),
    );
    return [`## ${title}\n`, '| command | also | does |', '| --- | --- | --- |', ...rows].join(
      '\n',
    );
  });
  const written = readFileSync(path, 'utf8');
  const wanted = `${written.slice(0, written.indexOf('## '))}${tables.join('\n\n')}\n`;
  const plain = (text: string) => text.replace(/[ -]+/g, ' ').split(/\r?\n/);
  if (process.env.ACDREAM_WRITE_DOCS) writeFileSync(path, wanted);
  else expect(plain(written)).toEqual(plain(wanted));
});
