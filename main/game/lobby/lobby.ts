// Everything between the handshake and the world: the DAT check, and making, deleting or choosing a character.

import { creationProblem, type Choices } from '../../../shared/formulas/creation.ts';
import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Screen } from '../../../shared/ipc/views.ts';
import type { CharacterEntry, LobbyScreen } from '../../../shared/ipc/views/lobby.ts';
import type { Iteration } from '../../../shared/records/iteration.ts';
import { sameName } from '../../../shared/same-name.ts';
import {
  CREATE_RESULT,
  DAT_FILE,
  describeCharacterError,
  describeCreateResult,
  type ServerFields,
  type ServerMessage,
} from '../../protocol/index.ts';
import { nameProblem } from '../names.ts';
import { creationRequest } from './new-character.ts';
import type { AssetArrival, Outlets } from '../outlets.ts';

const ENGLISH = 1;
const DAT_KINDS = ['portal', 'cell', 'language'] as const;

export interface LobbyPlan {
  readonly iterations: Readonly<Record<(typeof DAT_KINDS)[number], Iteration>>;
  /** Enter as this character without asking. It is made if `create`, or if there are none. */
  readonly character?: { readonly name: string; readonly create: boolean } | undefined;
}

type Phase =
  | { readonly kind: 'greeting' }
  | { readonly kind: 'choosing'; readonly problem?: string }
  /** It prepares by reading the rules. Without choices, the character is a ready-made one. */
  | {
      readonly kind: 'preparing' | 'creating';
      readonly name: string;
      readonly choices: Choices | undefined;
    }
  | { readonly kind: 'deleting' | 'restoring'; readonly name: string }
  | { readonly kind: 'entering'; readonly guid: number };

export class Lobby {
  readonly #plan: LobbyPlan;
  readonly #outlets: Outlets;
  #phase: Phase = { kind: 'greeting' };
  #datCheck: 'unasked' | 'answered' | 'passed' = 'unasked';
  #list: ServerFields<'CharacterList'> | undefined;
  #server = '';

  constructor(plan: LobbyPlan, outlets: Outlets) {
    this.#plan = plan;
    this.#outlets = outlets;
  }

  /** Whether the server has let us in. */
  get admitted(): boolean {
    return this.#phase.kind !== 'greeting';
  }

  /** What a refusal would mean, while the server's verdict on our files is awaited. */
  get datMismatch(): string | undefined {
    if (this.#datCheck !== 'answered') return undefined;
    const { iterations } = this.#plan;
    const totals = DAT_KINDS.map((kind) => `${kind} ${iterations[kind].total}`).join(', ');
    const start =
      iterations.language.total > 0 ? 'Your' : 'client_local_English.dat is missing, so your';
    return `${start} DAT files (iterations: ${totals}) don't match the server's`;
  }

  get screen(): Screen {
    const phase = this.#phase;
    switch (phase.kind) {
      case 'greeting':
        return { kind: 'waiting', label: 'Logging in' };
      case 'preparing':
      case 'creating':
        // A refusal must find the player's choices still on the screen.
        if (phase.choices) return this.#listScreen({ awaited: `Creating ${phase.name}` });
        return { kind: 'waiting', label: `Creating ${phase.name}` };
      case 'deleting':
        return this.#listScreen({ awaited: `Deleting ${phase.name}` });
      case 'restoring':
        return this.#listScreen({ awaited: `Restoring ${phase.name}` });
      case 'entering':
        return { kind: 'waiting', label: 'Entering the world' };
      case 'choosing':
        return this.#listScreen(phase);
    }
  }

  /** Says whether the message was the lobby's. */
  receive({ name, fields }: ServerMessage): boolean {
    switch (name) {
      case 'DDD_Interrogation':
        this.#answerDatCheck();
        break;
      case 'DDD_EndDDD':
        this.#datCheck = 'passed';
        this.#open();
        break;
      case 'CharacterList':
        this.#list = fields;
        if (this.#phase.kind === 'deleting') this.#phase = { kind: 'choosing' };
        this.#open();
        break;
      case 'CharacterDelete':
        // The list that follows is the real answer.
        break;
      case 'ServerName':
        this.#server = fields.name;
        break;
      case 'CharacterCreateResponse':
        this.#created(fields);
        break;
      case 'CharacterEnterWorldServerReady':
        if (this.#phase.kind !== 'entering' || !this.#list) break;
        this.#outlets.send({
          name: 'CharacterEnterWorld',
          // The server compares the account with its own spelling of it.
          fields: { guid: this.#phase.guid, account: this.#list.account },
        });
        break;
      case 'CharacterError':
        this.#refuse(describeCharacterError(fields.error));
        break;
      case 'CharacterLogOff':
        this.#phase = { kind: 'choosing' };
        break;
      default:
        return false;
    }
    return true;
  }

  command(command: PlayerCommand): void {
    if (this.#phase.kind !== 'choosing') return;
    if (command.name === 'enter-world') this.#enter(command.guid);
    if (command.name === 'create-character') this.#create(command.character, command.choices);
    if (command.name === 'delete-character') this.#delete(command.guid, command.confirmation);
    if (command.name === 'restore-character') this.#restore(command.guid);
  }

  takeAsset({ kind, outcome }: AssetArrival): void {
    if (this.#phase.kind !== 'preparing' || (kind !== 'newcomer' && kind !== 'creation')) return;
    const { name, choices } = this.#phase;
    if (!outcome.ok)
      return this.#refuse(`No character can be made from your DATs: ${outcome.reason}`);
    const problem = kind === 'creation' && choices && creationProblem(outcome.asset, choices);
    if (problem) return this.#refuse(problem);
    const wanted = kind === 'newcomer' ? outcome.asset : choices;
    if (!wanted || !this.#list) return;
    this.#phase = { kind: 'creating', name, choices };
    this.#outlets.send(creationRequest(this.#list.account, name, wanted));
  }

  #listScreen(news: Pick<LobbyScreen, 'awaited' | 'problem'>): LobbyScreen {
    const [characters, slots] = [this.#characters, this.#list?.slots ?? 0];
    const canCreate = characters.length < slots;
    return { ...news, kind: 'characters', server: this.#server, characters, slots, canCreate };
  }

  get #characters(): CharacterEntry[] {
    const listed = this.#list?.characters ?? [];
    return listed.map(({ guid, name, greyedOutS }) => ({ guid, name, deleting: greyedOutS > 0 }));
  }

  #answerDatCheck(): void {
    const files = DAT_KINDS.map((kind) => ({ ...DAT_FILE[kind], ...this.#plan.iterations[kind] }));
    this.#outlets.send({ name: 'DDD_InterrogationResponse', fields: { language: ENGLISH, files } });
    this.#datCheck = 'answered';
  }

  /** The list and the DAT check come in either order. */
  #open(): void {
    if (this.admitted || !this.#list || this.#datCheck !== 'passed') return;
    this.#phase = { kind: 'choosing' };
    const wanted = this.#plan.character;
    if (!wanted) return;
    const characters = this.#characters;
    const namesakes = characters.filter(({ name }) => sameName(name, wanted.name));
    const found = namesakes.find(({ deleting }) => !deleting);
    if (found) return this.#enter(found.guid);
    if (namesakes[0] && !wanted.create) return this.#enter(namesakes[0].guid);
    if (wanted.create || characters.length === 0) return this.#create(wanted.name);
    const names = characters.map(({ name }) => name).join(', ');
    this.#refuse(`This account has no character called ${wanted.name}, only ${names}.`);
  }

  #create(name: string, choices?: Choices): void {
    const problem = nameProblem(name);
    if (problem) return this.#refuse(problem);
    if (this.#characters.length >= (this.#list?.slots ?? 0)) {
      return this.#refuse('This account has no room for another character.');
    }
    this.#phase = { kind: 'preparing', name, choices };
    this.#outlets.request(choices ? { kind: 'creation' } : { kind: 'newcomer' });
  }

  /** This answers a restoring too. ACE sends no fresh list after either. */
  #created({ result, character }: ServerFields<'CharacterCreateResponse'>): void {
    if (!character) return this.#notCreated(result);
    if (!this.#list) return;
    const listed = this.#list.characters;
    const slot = listed.findIndex(({ guid }) => guid === character.guid);
    const characters = slot < 0 ? [...listed, character] : listed.with(slot, character);
    this.#list = { ...this.#list, characters };
    // ACE refuses a taken name twice, and its second refusal can pass for that of the next try.
    if (this.#phase.kind === 'entering' || !this.admitted) return;
    if (slot < 0) this.#enter(character.guid);
    else this.#phase = { kind: 'choosing' };
  }

  #notCreated(result: number): void {
    const phase = this.#phase;
    if (phase.kind !== 'creating' && phase.kind !== 'restoring') return;
    const sequel =
      phase.kind === 'creating' ? 'Choose another.' : `${phase.name} can't be restored.`;
    const taken = result === CREATE_RESULT.nameInUse;
    this.#refuse(`${describeCreateResult(result)}${taken ? ` ${sequel}` : ''}`);
  }

  #delete(guid: number, confirmation: string): void {
    const slot = this.#characters.findIndex((entry) => entry.guid === guid && !entry.deleting);
    const name = this.#characters[slot]?.name;
    if (name === undefined || !this.#list) return this.#refuse('There is no such character.');
    if (!sameName(confirmation.trim(), name)) {
      return this.#refuse(`To delete ${name}, type the name exactly.`);
    }
    this.#phase = { kind: 'deleting', name };
    this.#outlets.send({ name: 'CharacterDelete', fields: { account: this.#list.account, slot } });
  }

  #restore(guid: number): void {
    const name = this.#characters.find((entry) => entry.guid === guid && entry.deleting)?.name;
    if (name === undefined) return this.#refuse('No such character is waiting to be deleted.');
    this.#phase = { kind: 'restoring', name };
    this.#outlets.send({ name: 'CharacterRestore', fields: { guid } });
  }

  #enter(guid: number): void {
    const doomed = this.#characters.find((entry) => entry.guid === guid && entry.deleting);
    if (doomed) return this.#refuse(`${doomed.name} is being deleted, and must first be restored.`);
    this.#phase = { kind: 'entering', guid };
    this.#outlets.send({ name: 'CharacterEnterWorldRequest', fields: {} });
  }

  #refuse(problem: string): void {
    this.#phase = { kind: 'choosing', problem };
  }
}
