// The character's slash commands.

import { CHARACTER_OPTIONS } from '../../../shared/character-options.ts';
import { figure } from '../../../shared/figure.ts';
import { ATTRIBUTE_NAMES, capitalised, VITAL_NAMES } from '../../../shared/formulas/stats.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Stat } from '../../../shared/ipc/commands/character.ts';
import {
  STANDINGS,
  type CharacterViews,
  type StatView,
} from '../../../shared/ipc/views/character.ts';
import { timeLeft } from '../../../shared/time-left.ts';
import type { Context, Verb } from '../faculty.ts';

interface Subject {
  readonly views: CharacterViews;
  obey(command: PlayerCommand): void;
}

function levelText(name: string, { base, current, change }: StatView): string {
  return `${capitalised(name)} ${current}${change === 0 ? '' : ` (base ${base})`}`;
}

function sheetLines({ sheet, vitals }: CharacterViews): string[] {
  if (!sheet || !vitals) return [];
  const { level, nextLevel, burden, vitae, luminance } = sheet;
  const next = nextLevel ? `, and ${figure(nextLevel.needed)} to the next level` : '';
  const vital = (name: keyof typeof vitals) =>
    `${capitalised(name)} ${vitals[name].current}/${vitals[name].most}`;
  return [
    `Level ${level}, with ${figure(sheet.totalExperience)} experience${next}.`,
    `To spend: ${figure(sheet.unspentExperience)} experience and ${sheet.skillCredits} skill credits.`,
    luminance && `Luminance ${figure(luminance.current)} of ${figure(luminance.most)}.`,
    `${ATTRIBUTE_NAMES.map((name) => levelText(name, sheet.attributes[name])).join(', ')}.`,
    `${VITAL_NAMES.map(vital).join(', ')}.`,
    `Burden ${Math.floor(burden.share * 100)}% (${figure(burden.load)} of ${figure(burden.capacity)}).`,
    vitae &&
      `Vitae penalty ${vitae.penaltyPercent}%, which ${figure(vitae.toAll)} experience ends.`,
  ].filter((line) => line !== null);
}

function skillLines({ sheet }: CharacterViews): string[] {
  return STANDINGS.flatMap((standing) => {
    const skills = sheet?.skills.filter((skill) => skill.standing === standing) ?? [];
    const levels = skills.map((skill) => levelText(skill.name, skill)).join(', ');
    return levels ? `${capitalised(standing)}: ${levels}.` : [];
  });
}

function enchantmentLines({ enchantments, enchantmentClockS }: CharacterViews): string[] {
  if (enchantments.length === 0) return ['No spell is on you.'];
  return enchantments.map(({ name, endsAtS, surpassed }) => {
    const left =
      endsAtS === null ? 'from an item' : `${timeLeft(endsAtS - enchantmentClockS)} left`;
    return `${name}: ${left}${surpassed ? ', but surpassed' : ''}.`;
  });
}

export function characterVerbs(context: Context, subject: Subject): Verb[] {
  const print = (lines: readonly string[]) =>
    lines.forEach((text) => context.say({ channel: 'system', text }));

  /** By its whole name, or by a start that only one name has. */
  function choose<Value>(kind: string, typed: string, named: [string, Value][]): Value | undefined {
    const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
    const exact = named.filter(([name]) => plain(name) === plain(typed));
    const begun = named.filter(([name]) => plain(name).startsWith(plain(typed)));
    const [first, ...others] = exact.length > 0 ? exact.slice(0, 1) : begun;
    if (typed === '') context.complain(`Say which ${kind}.`);
    else if (!first) context.complain(`There is no ${kind} called ${typed}.`);
    else if (others.length === 0) return first[1];
    else context.complain(`${typed} could be ${begun.map(([name]) => name).join(' or ')}.`);
    return undefined;
  }
  const skills = () =>
    (subject.views.sheet?.skills ?? []).map(({ name, id }): [string, number] => [name, id]);

  function raise(rest: string): void {
    const [, typed = '', amount = '1'] = /^(.*?)(?:\s+(\d{1,6}|max|most))?$/is.exec(rest) ?? [];
    const own = [...ATTRIBUTE_NAMES, ...VITAL_NAMES].map((name): [string, Stat] => [name, name]);
    const stat = choose<Stat>('attribute, vital or skill', typed, [...own, ...skills()]);
    const ranks = /^m/i.test(amount) ? 'most' : Number(amount);
    if (ranks === 0) context.complain('The least that anything can be raised by is 1.');
    else if (stat !== undefined) subject.obey({ name: 'raise', stat, ranks });
  }

  function train(rest: string): void {
    const skill = choose('skill', rest, skills());
    if (skill !== undefined) subject.obey({ name: 'train-skill', skill });
  }

  function setOption(rest: string): void {
    const isOn = (name: (typeof CHARACTER_OPTIONS)[number]) => subject.views.options[name];
    if (rest === '') {
      const those = (on: boolean) => CHARACTER_OPTIONS.filter((name) => isOn(name) === on);
      return print([`On: ${those(true).join(', ')}.`, `Off: ${those(false).join(', ')}.`]);
    }
    const [, typed = '', state] = /^(.*?)(?:\s+(on|off))?$/is.exec(rest) ?? [];
    const named = CHARACTER_OPTIONS.map((name): [string, typeof name] => [name, name]);
    const option = choose('option', typed, named);
    if (!option) return;
    if (state) subject.obey({ name: 'set-option', option, on: state.toLowerCase() === 'on' });
    print([`${option} is ${isOn(option) ? 'on' : 'off'}.`]);
  }

  function showTitle(rest: string): void {
    const { shown, earned } = subject.views.titles;
    if (rest === '') {
      const names = earned.map(({ id, name }) => (id === shown ? `${name} (shown)` : name));
      return print([names.length > 0 ? `Titles: ${names.join(', ')}.` : 'You have no title.']);
    }
    const named = earned.map((title): [string, typeof title] => [title.name, title]);
    const title = choose('title of yours', rest, named);
    if (!title) return;
    subject.obey({ name: 'show-title', title: title.id });
    print([`Your title is now ${title.name}.`]);
  }

  return [
    {
      names: ['sheet', 'attributes'],
      does: 'Shows your level, experience, attributes, vitals, burden and vitae.',
      run: () => print(sheetLines(subject.views)),
    },
    { names: ['skills'], does: 'Lists your skills.', run: () => print(skillLines(subject.views)) },
    {
      names: ['raise'],
      takes: 'NAME [RANKS or max]',
      does: 'Spends experience on an attribute, a vital or a skill.',
      run: raise,
    },
    { names: ['train'], takes: 'SKILL', does: 'Spends skill credits on a skill.', run: train },
    {
      names: ['effects', 'enchantments'],
      does: 'Lists the spells that are on you.',
      run: () => print(enchantmentLines(subject.views)),
    },
    {
      names: ['titles'],
      takes: '[TITLE]',
      does: 'Lists your titles, or shows one.',
      run: showTitle,
    },
    {
      names: ['option', 'options'],
      takes: '[NAME [on or off]]',
      does: "Lists your character's options, or sets one.",
      run: setOption,
    },
  ];
}
