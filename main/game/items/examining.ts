// Asks the server what a thing is, and puts the answer in words.

import { NO_SPELLCRAFT, spellOf } from '../../../shared/assets/spells.ts';
import type { SkillRules } from '../../../shared/assets/skills.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import { MAX_CHAT_LENGTH } from '../../../shared/ipc/limits.ts';
import type { Appraisal, FactGroup } from '../../../shared/ipc/views/items.ts';
import { sameName } from '../../../shared/same-name.ts';
import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import type { AssetArrival } from '../outlets.ts';
import type { Parts } from './parts.ts';
import { hasFlag, labelOf, type Thing } from './thing.ts';
import { ANYWHERE } from './verbs.ts';
import { creatureGroups, creatureSummary } from './words/creature-facts.ts';
import { itemGroups } from './words/item-facts.ts';
import { reportOf, type Glossary, type Report } from './words/report.ts';

type Response = ServerFields<'IdentifyObjectResponse'>;

const STRING = { inscription: 7, scribe: 8 } as const;

function groupsOf(report: Report): FactGroup[] {
  const groups = report.creature ? creatureGroups(report) : report.success && itemGroups(report);
  return Object.entries(groups || {})
    .map(([title, facts]) => ({ title, facts: facts.filter((fact) => typeof fact === 'object') }))
    .filter(({ facts }) => facts.length > 0);
}

function linesOf({ item, state, summary, groups, inscription }: Appraisal): string[] {
  return [
    [item.label, summary].filter(Boolean).join(': '),
    ...(state === 'failed' ? ['You could not make it out fully.'] : []),
    ...groups.map(({ title, facts }) => {
      const said = facts.map(({ label, text }) => (label ? `${label}: ${text}` : text));
      return `${title && `[${title}] `}${said.join(' · ')}`;
    }),
    ...(inscription?.text ? [`Inscribed by ${inscription.scribe}: ${inscription.text}`] : []),
  ];
}

export class Examining implements Faculty {
  readonly verbs: readonly Verb[] = [
    {
      names: ['examine', 'id'],
      takes: '[NAME]',
      does: 'Prints what a thing is.',
      run: (name) => this.#examineNamed(name),
    },
    {
      names: ['inscribe'],
      takes: 'NAME, TEXT',
      does: 'Writes on a thing of yours. With no text, it wipes it.',
      run: (rest) => this.#inscribeNamed(rest),
    },
  ];
  readonly #context: Context;
  readonly #parts: Parts;
  #spellcraft = NO_SPELLCRAFT;
  #rules: SkillRules | undefined;
  readonly #names: Glossary = {
    skill: (id) => this.#rules?.skills.get(id)?.name ?? `skill ${id}`,
    title: (id) => this.#rules?.titles.get(id),
    people: (heritage, gender) => this.#rules?.peoples.get(heritage)?.get(gender),
    spell: (id) => spellOf(this.#spellcraft, id).name,
  };
  /** `thing` is a copy, so that a change to its description shows. */
  #shown: { readonly thing: Thing; readonly response?: Response | undefined } | undefined;
  #selected: number | undefined;
  #toPrint: Thing | undefined;
  readonly #view = new Cached(() =>
    this.#shown ? this.#appraise(this.#shown.thing, this.#shown.response) : null,
  );

  constructor(context: Context, parts: Parts) {
    this.#context = context;
    this.#parts = parts;
  }

  get view(): Appraisal | null {
    return this.#view.value;
  }

  takeAsset({ kind, outcome }: AssetArrival): void {
    if (kind === 'spells' && outcome.ok) this.#spellcraft = outcome.asset;
    else if (kind === 'skills' && outcome.ok) this.#rules = outcome.asset;
    this.#view.expire();
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name !== 'IdentifyObjectResponse') return false;
    if (fields.guid === this.#shown?.thing.guid) {
      this.#shown = { ...this.#shown, response: fields };
      this.#view.expire();
    }
    if (fields.guid === this.#toPrint?.guid) {
      const lines = linesOf(this.#appraise(this.#toPrint, fields));
      for (const text of lines) this.#context.say({ channel: 'appraisal', text });
      this.#toPrint = undefined;
    }
    return true;
  }

  command(command: PlayerCommand): void {
    const { things, selector } = this.#parts;
    if (command.name === 'close-appraisal') this.#show(undefined);
    if (command.name === 'inscribe') this.#inscribe(things.get(command.guid), command.text);
    if (command.name !== 'examine') return;
    if (command.guid !== undefined) selector.select(command.guid);
    const thing = command.guid === undefined ? selector.thing : things.get(command.guid);
    if (thing) this.#show(thing);
    else this.#context.complain('Select something to examine.');
  }

  /** As in retail, an open appraisal follows the selection. */
  tick(): void {
    if (!this.#shown) return;
    const { things, selector } = this.#parts;
    const selected = selector.thing;
    const moved = selected && selected.guid !== this.#selected;
    const thing = moved ? selected : things.get(this.#shown.thing.guid);
    if (moved || thing?.weenie !== this.#shown.thing.weenie) this.#show(thing);
  }

  #show(thing: Thing | undefined): void {
    const response = thing?.guid === this.#shown?.thing.guid ? this.#shown?.response : undefined;
    this.#shown = thing && { thing: { guid: thing.guid, weenie: thing.weenie }, response };
    this.#selected = this.#parts.selector.thing?.guid;
    this.#view.expire();
    if (thing) this.#ask(thing);
  }

  #ask({ guid }: Thing): void {
    this.#context.ask({ name: 'IdentifyObject', fields: { guid } });
  }

  #appraise(thing: Thing, response: Response | undefined): Appraisal {
    const item = this.#parts.things.viewOf(thing);
    if (!response) return { item, state: 'awaited', summary: '', groups: [], inscription: null };
    const report = reportOf(response, thing, this.#names);
    const { [STRING.inscription]: text = '', [STRING.scribe]: scribe = '' } = report.strings;
    const mine = !scribe || sameName(scribe, this.#context.world.player?.weenie.name ?? '');
    const editable = mine && this.#mayInscribe(thing);
    return {
      item,
      state: report.success ? 'known' : 'failed',
      summary: report.creature ? creatureSummary(report) : '',
      groups: groupsOf(report),
      inscription: text || editable ? { text, scribe, editable } : null,
    };
  }

  #mayInscribe(thing: Thing): boolean {
    return this.#parts.inventory.owns(thing.guid) && hasFlag(thing, 'inscribable');
  }

  #examineNamed(name: string): void {
    const { things, selector } = this.#parts;
    this.#toPrint = name ? things.find(name, ANYWHERE) : selector.thing;
    if (this.#toPrint) this.#ask(this.#toPrint);
    else if (name) this.#context.complain(`There is nothing called ${name} here.`);
    else this.#context.complain('/examine takes a name, unless something is selected.');
  }

  #inscribeNamed(rest: string): void {
    const [, name, text = ''] = /^([^,]+?)\s*,\s*(.*)$/s.exec(rest) ?? [];
    if (name) this.#inscribe(this.#parts.things.find(name, ['packed', 'worn']), text);
    else this.#context.complain('/inscribe needs a comma after the name.');
  }

  /** The server does not answer, so the thing is looked at again. */
  #inscribe(thing: Thing | undefined, text: string): void {
    const context = this.#context;
    if (!thing || !this.#mayInscribe(thing)) {
      return context.complain(`You can't inscribe ${thing ? `the ${labelOf(thing)}` : 'that'}.`);
    }
    if (text.length > MAX_CHAT_LENGTH) {
      return context.complain(`An inscription holds ${MAX_CHAT_LENGTH} characters.`);
    }
    context.send({ name: 'SetInscription', fields: { guid: thing.guid, text } });
    this.#ask(thing);
  }
}
