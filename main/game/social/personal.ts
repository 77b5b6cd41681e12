// Being away, one's corpse and who may loot it, and other small facts about oneself.

import { mapCoordinates } from '../../../shared/space/coordinates.ts';
import type { Position } from '../../../shared/space/position.ts';
import type { ClientMessage, ServerMessage } from '../../protocol/index.ts';
import type { Options } from '../character/options.ts';
import type { Context, Faculty, Verb } from '../faculty.ts';
import { bare, family, naming, onAndOff } from '../verb-forms.ts';
import { switched } from './switched.ts';

const LAST_OUTDOOR_DEATH = 14;

export class Personal implements Faculty {
  readonly verbs: readonly Verb[];
  readonly #context: Context;
  #away = false;
  #corpse: Position | undefined;

  constructor(context: Context, options: Options) {
    this.#context = context;
    const asking = (names: Verb['names'], does: string, message: ClientMessage): Verb => ({
      names,
      does,
      run: () => context.ask(message),
    });
    this.verbs = [
      family(
        context,
        ['afk'],
        [
          { words: '', does: 'Marks you as away, or as back.', act: () => this.#go(!this.#away) },
          ...onAndOff('', ['Marks you as away.', 'Marks you as back.'], (away) => this.#go(away)),
          {
            words: 'msg',
            takes: 'TEXT',
            does: 'Sets the answer that tells get while you are away.',
            act: (text) => {
              this.#inform(`While you are away, tells get the answer "${text}"`);
              return { name: 'SetAfkMessage', fields: { text } };
            },
          },
        ],
      ),
      {
        names: ['corpse', 'cor'],
        does: 'Says where you last died outdoors.',
        run: () => {
          const place = this.#corpse && mapCoordinates(this.#corpse.cell);
          this.#inform(
            place ? `You last died outdoors at ${place}.` : 'You have not died outdoors.',
          );
        },
      },
      family(
        context,
        ['permit'],
        [
          naming('add', 'Lets a player loot your corpse.', 'AddPlayerPermission'),
          naming('remove', 'Stops a player looting your corpse.', 'RemovePlayerPermission'),
        ],
      ),
      family(
        context,
        ['consent'],
        [
          ...onAndOff(
            '',
            ['Lets others permit you to loot their corpses.', 'Refuses permits to loot.'],
            (on) =>
              switched(context, options, 'acceptLootPermits', on, [
                'Others can permit you to loot their corpses.',
                'You will refuse all permission to loot corpses.',
              ]),
          ),
          bare('who', 'Lists whose corpses you may loot.', 'DisplayPlayerConsentList'),
          naming('remove', 'Gives up one permit to loot.', 'RemoveFromPlayerConsentList'),
          bare('clear', 'Gives up every permit to loot.', 'ClearPlayerConsentList'),
        ],
      ),
      {
        names: ['pklite', 'pkl'],
        does: 'Lets you fight others who have done the same.',
        warning: {
          title: 'Enter PK Lite?',
          text: 'Others who have done the same will be able to attack you.',
          yes: 'Enter',
        },
        run: () => context.ask({ name: 'EnterPkLite', fields: {} }),
      },
      asking(['age'], 'Says how long you have played.', { name: 'QueryAge', fields: { name: '' } }),
      asking(['birth'], 'Says when you were made.', { name: 'QueryBirth', fields: { name: '' } }),
    ];
  }

  receive({ name, fields }: ServerMessage): boolean {
    if (name === 'PlayerDescription') {
      this.#corpse = fields.properties.positions?.[LAST_OUTDOOR_DEATH];
    }
    if (name !== 'PrivateUpdatePosition' || fields.property !== LAST_OUTDOOR_DEATH) return false;
    this.#corpse = fields.value;
    return true;
  }

  #go(away: boolean): ClientMessage {
    this.#away = away;
    this.#inform(away ? 'You are marked as away. Type /afk when you are back.' : 'You are back.');
    return { name: 'SetAfkMode', fields: { away } };
  }

  #inform(text: string): void {
    this.#context.say({ channel: 'system', text });
  }
}
