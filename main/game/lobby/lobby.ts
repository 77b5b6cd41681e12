// Everything between the handshake and the world: the DAT check, and choosing or making a character.

import type { PlayerCommand } from '../../../shared/ipc/commands.ts';
import type { Screen } from '../../../shared/ipc/views.ts';
import type { CharacterEntry } from '../../../shared/ipc/views/lobby.ts';
import type { Iteration } from '../../../shared/records/iteration.ts';
import {
  DAT_FILE,
  describeCharacterError,
  describeCreateResult,
  type ServerFields,
  type ServerMessage,
} from '../../protocol/index.ts';
import { nameProblem, sameName } from '../names.ts';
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
  | { readonly kind: 'creating'; readonly name: string }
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
      case 'creating':
        return { kind: 'waiting', label: `Creating ${phase.name}` };
      case 'entering':
        return { kind: 'waiting', label: 'Entering the world' };
      case 'choosing': {
        const characters = this.#characters;
        const canCreate = characters.length < (this.#list?.slots ?? 0);
        return { ...phase, kind: 'characters', server: this.#server, characters, canCreate };
      }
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
        this.#open();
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
    if (command.name === 'create-character') this.#create(command.character);
  }

  takeAsset({ kind, outcome }: AssetArrival): void {
    if (kind !== 'newcomer' || this.#phase.kind !== 'creating' || !this.#list) return;
    if (!outcome.ok)
      return this.#refuse(`No character can be made from your DATs: ${outcome.reason}`);
    this.#outlets.send(creationRequest(this.#list.account, this.#phase.name, outcome.asset));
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
    const found = characters.find(({ name }) => sameName(name, wanted.name));
    if (found) return this.#enter(found.guid);
    if (wanted.create || characters.length === 0) return this.#create(wanted.name);
    const names = characters.map(({ name }) => name).join(', ');
    this.#refuse(`This account has no character called ${wanted.name}, only ${names}.`);
  }

  #create(name: string): void {
    const problem = nameProblem(name);
    if (problem) return this.#refuse(problem);
    if (this.#characters.length >= (this.#list?.slots ?? 0)) {
      return this.#refuse('This account has no room for another character.');
    }
    this.#phase = { kind: 'creating', name };
    this.#outlets.request({ kind: 'newcomer' });
  }

  #created({ result, character }: ServerFields<'CharacterCreateResponse'>): void {
    if (this.#phase.kind !== 'creating' || !this.#list) return;
    if (!character) return this.#refuse(describeCreateResult(result));
    // ACE sends no fresh list.
    this.#list = { ...this.#list, characters: [...this.#list.characters, character] };
    this.#enter(character.guid);
  }

  #enter(guid: number): void {
    this.#phase = { kind: 'entering', guid };
    this.#outlets.send({ name: 'CharacterEnterWorldRequest', fields: {} });
  }

  #refuse(problem: string): void {
    this.#phase = { kind: 'choosing', problem };
  }
}
