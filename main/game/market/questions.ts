// Yes-or-no questions, nearly all of them the server's, put to the player one at a time, oldest first.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { QuestionView } from '../../../shared/ipc/views/market.ts';
import { TOPIC } from '../../protocol/constants/commerce.ts';
import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import { Cached } from '../cached.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';

/** One of our own has a `deed`, and the server hears nothing of it. */
type Question = ServerFields<'CharacterConfirmationRequest'> & { readonly deed?: () => void };

/** No server uses it. */
const OWN_TOPIC = 0;

/** ACE asks at most one on each of its seven topics. Any beyond this are declined unseen. */
export const MAX_QUESTIONS = 32;

const TITLES: Readonly<Record<number, string>> = {
  [TOPIC.allegiance]: 'Allegiance',
  [TOPIC.skill]: 'Skills',
  [TOPIC.attribute]: 'Attributes',
  [TOPIC.fellowship]: 'Fellowship',
  [TOPIC.crafting]: 'Crafting',
  [TOPIC.augmentation]: 'Augmentation',
};

/** Of an invitation, the server sends only the name of whoever made it. */
function wordsOf({ topic, text }: Question): string {
  switch (topic) {
    case TOPIC.allegiance:
      return `${text} would swear allegiance to you. Do you accept?`;
    case TOPIC.fellowship:
      return `${text} invites you to join a fellowship. Do you accept?`;
    case TOPIC.skill:
    case TOPIC.attribute:
    case TOPIC.crafting:
    case TOPIC.augmentation:
      return `${text.trim()}\nGo ahead?`;
    default:
      return text.trim();
  }
}

export class Questions implements Faculty {
  readonly verbs: readonly Verb[] = [
    { names: ['yes'], does: "Answers the server's question.", run: () => this.#answerFirst(true) },
    { names: ['no'], does: 'Declines it.', run: () => this.#answerFirst(false) },
  ];
  readonly #context: Context;
  #open: readonly Question[] = [];
  readonly #view = new Cached((): QuestionView | null => {
    const [first, ...behind] = this.#open;
    if (!first) return null;
    const { topic, context } = first;
    const title = TITLES[topic] ?? 'A question';
    return { topic, context, title, text: wordsOf(first), waiting: behind.length };
  });

  constructor(context: Context) {
    this.#context = context;
  }

  get view(): QuestionView | null {
    return this.#view.value;
  }

  /** Asks about a deed that the server would do unasked. `subject` tells it from others. */
  confirm(subject: number, text: string, deed: () => void): void {
    this.#take({ topic: OWN_TOPIC, context: subject, text, deed });
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'CharacterConfirmationRequest') this.#take(fields);
    else if (name === 'CharacterConfirmationDone') this.#withdraw(fields);
    else return false;
    return true;
  }

  /** The command names its question, so that a late click can't answer the next one. */
  command(command: PlayerCommand): void {
    const question = command.name === 'answer' && this.#find(command);
    if (question) this.#answer(question, command.accepted);
  }

  #find({ topic, context }: Omit<Question, 'text'>): Question | undefined {
    return this.#open.find((open) => open.topic === topic && open.context === context);
  }

  #take(question: Question): void {
    if (this.#find(question)) return;
    if (this.#open.length >= MAX_QUESTIONS) return this.#answer(question, false);
    this.#keep([...this.#open, question]);
  }

  /** But for an invitation, ACE asks nothing more on that topic until it has had an answer. */
  #withdraw(withdrawn: Omit<Question, 'text'>): void {
    const question = this.#find(withdrawn);
    if (!question) return;
    if (question.topic !== TOPIC.allegiance && question.topic !== TOPIC.fellowship) {
      return this.#answer(question, false);
    }
    this.#context.say({ channel: 'system', text: `The offer from ${question.text} has lapsed.` });
    this.#keep(this.#open.filter((open) => open !== question));
  }

  #answerFirst(accepted: boolean): void {
    const [first] = this.#open;
    if (first) this.#answer(first, accepted);
    else this.#context.complain('There is no question to answer.');
  }

  #answer(question: Question, accepted: boolean): void {
    const { topic, context, deed } = question;
    const fields = { topic, context, accepted };
    if (!deed) this.#context.ask({ name: 'ConfirmationResponse', fields });
    else if (accepted) deed();
    this.#keep(this.#open.filter((open) => open !== question));
  }

  /** Each is printed as its turn comes, so that /yes always answers the last one printed. */
  #keep(open: readonly Question[]): void {
    const [[before], [first]] = [this.#open, open];
    this.#open = open;
    this.#view.expire();
    if (first && first !== before) {
      const text = `${wordsOf(first).replaceAll(/\s*\n\s*/g, ' ')} (/yes or /no)`;
      this.#context.say({ channel: 'system', text });
    }
  }
}
