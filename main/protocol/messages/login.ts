// The character list, and the way into and out of the world.

import { bool32, f64, i32, list, struct, u32 } from '../../../shared/codec/index.ts';
import { CREATE_RESULT } from '../constants/refusals.ts';
import { action, empty, message, QUEUE } from '../layout.ts';
import { clientText, serverText } from '../parts/text.ts';
import { oneError, oneObject, u32List } from '../parts/values.ts';

/** `greyedOutS` is not 0 while the character awaits deletion. */
const character = struct({ guid: u32, name: serverText, greyedOutS: u32 });

/** Styles and colours are indices into the CharGen table's lists. Shades run from 0 to 1. */
const looks = struct({
  eyes: u32,
  nose: u32,
  mouth: u32,
  hairColor: u32,
  eyeColor: u32,
  hairStyle: u32,
  headgearStyle: u32,
  headgearColor: u32,
  shirtStyle: u32,
  shirtColor: u32,
  pantsStyle: u32,
  pantsColor: u32,
  footwearStyle: u32,
  footwearColor: u32,
  skinShade: f64,
  hairShade: f64,
  headgearShade: f64,
  shirtShade: f64,
  pantsShade: f64,
  footwearShade: f64,
});

const newCharacter = struct({ account: clientText })
  .filler(u32, 1)
  .and({
    heritage: u32,
    gender: u32,
    looks,
    template: i32,
    attributes: struct({
      strength: u32,
      endurance: u32,
      coordination: u32,
      quickness: u32,
      focus: u32,
      self: u32,
    }),
    slot: u32,
    classId: u32,
    /** The training of each skill, by skill id. */
    skills: u32List,
    name: clientText,
    startArea: u32,
    isAdmin: bool32,
    isSentinel: bool32,
  })
  .trailing({ checksum: u32 });

export const server = {
  /** Also the answer to CharacterRestore. */
  CharacterCreateResponse: message(
    0xf643,
    QUEUE.ui,
    struct({ result: u32 }).when(({ result }) => result === CREATE_RESULT.ok, { character }),
  ),
  CharacterLogOff: message(0xf653, QUEUE.ui, empty),
  CharacterDelete: message(0xf655, QUEUE.ui, empty),
  CharacterList: message(
    0xf658,
    QUEUE.ui,
    empty
      .filler(u32, 0)
      .and({ characters: list(u32, character) })
      .filler(list(u32, character), [])
      .and({ slots: u32, account: serverText, useTurbineChat: bool32, hasThroneOfDestiny: bool32 }),
  ),
  CharacterError: message(0xf659, QUEUE.ui, oneError),
  AccountBanned: message(
    0xf7c1,
    QUEUE.ui,
    struct({ remainingS: u32 }).trailing({ reason: serverText }),
  ),
  /** ACE's reasons finish a sentence: " because the password…". */
  AccountBoot: message(0xf7dc, QUEUE.ui, empty.trailing({ reason: serverText })),
  CharacterEnterWorldServerReady: message(0xf7df, QUEUE.ui, empty),
  ServerName: message(
    0xf7e1,
    QUEUE.ui,
    struct({ connections: i32, maxConnections: i32, name: serverText }),
  ),
  PlayerCreate: message(0xf746, QUEUE.world, oneObject),
};

// The trailing fields here are the retail client's. ACE does not read them.
export const client = {
  CharacterLogOff: message(0xf653, QUEUE.login, empty.trailing({ guid: u32 })),
  CharacterDelete: message(0xf655, QUEUE.login, struct({ account: clientText, slot: u32 })),
  CharacterCreate: message(0xf656, QUEUE.login, newCharacter),
  CharacterEnterWorld: message(0xf657, QUEUE.login, struct({ guid: u32, account: clientText })),
  CharacterEnterWorldRequest: message(0xf7c8, QUEUE.login, empty),
  GetServerVersion: message(0xf7cc, QUEUE.control, empty),
  CharacterRestore: message(
    0xf7d9,
    QUEUE.control,
    oneObject.trailing({ name: clientText, account: clientText }),
  ),
  /** Owed on entering the world and after every teleport. */
  LoginComplete: action(0x00a1, empty),
};
