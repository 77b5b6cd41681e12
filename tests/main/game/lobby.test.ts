// The orders in which ACE's answers can reach the lobby.

import { expect, test } from 'vitest';
import { Game } from '../../../main/game/game.ts';
import { Lobby } from '../../../main/game/lobby/lobby.ts';
import { CREATE_RESULT } from '../../../main/protocol/index.ts';
import { CREATION } from '../../../main/practice/tables/creation.ts';
import { readyMade } from '../../../shared/formulas/creation-choices.ts';

const TAKEN = { result: CREATE_RESULT.nameInUse };
const WREN = { guid: 7, name: 'Wren', greyedOutS: 0 };

function openLobby(characters = [], slots = 11) {
  const sent: string[] = [];
  const lobby = new Lobby({}, { send: ({ name }) => sent.push(name), request() {} });
  lobby.receive({ name: 'CharacterList', fields: { account: 'ann', characters, slots } });
  lobby.receive({ name: 'DDD_EndDDD', fields: {} });
  return {
    ...{ lobby, sent },
    ask: (character: string) =>
      lobby.command({ name: 'create-character', character, choices: readyMade(CREATION) }),
    readRules: () => lobby.takeAsset({ kind: 'creation', outcome: { ok: true, asset: CREATION } }),
    answer: (fields) => lobby.receive({ name: 'CharacterCreateResponse', fields }),
  };
}

test.each(['before', 'after'])(
  'the second refusal of a taken name does not stop the next try, coming %s that is sent',
  (when) => {
    const { sent, ask, readRules, answer } = openLobby();
    ask('Linnet');
    readRules();
    answer(TAKEN);
    ask('Wren');
    if (when === 'before') answer(TAKEN);
    readRules();
    if (when === 'after') answer(TAKEN);
    answer({ result: CREATE_RESULT.ok, character: WREN });
    expect(sent).toEqual(['CharacterCreate', 'CharacterCreate', 'CharacterEnterWorldRequest']);
  },
);

test('a full account is told so, and a name that was taken meanwhile stops a restoring', () => {
  const { lobby, sent, ask, answer } = openLobby([{ ...WREN, greyedOutS: 1 }], 1);
  ask('Linnet');
  expect(lobby.screen).toMatchObject({
    canCreate: false,
    problem: expect.stringMatching(/no room/),
  });
  lobby.command({ name: 'restore-character', guid: WREN.guid });
  answer(TAKEN);
  expect(sent).toEqual(['CharacterRestore']);
  expect(lobby.screen.problem).toMatch(/Wren can't be restored\.$/);
});

test('a deletion that is never answered ends the session after a minute', () => {
  const game = new Game({}, { send() {} });
  game.receive({ name: 'CharacterList', fields: { account: 'ann', characters: [WREN], slots: 1 } });
  game.receive({ name: 'DDD_EndDDD', fields: {} });
  game.command({ name: 'delete-character', guid: WREN.guid, confirmation: 'Wren' });
  for (const timeMs of [0, 61_000]) game.tick(timeMs);
  expect(game.views.screen.problem).toBe('The server left you deleting Wren for over a minute.');
});
