// Advancement, titles, settings, the barber, contracts and yes-or-no questions.

import { bool32, f64, i32, rest, struct, u32 } from '../../../shared/codec/index.ts';
import { action, empty, event } from '../layout.ts';
import { characterOptions, shortcut } from '../parts/options.ts';
import { clientText, serverText } from '../parts/text.ts';
import { hashTable, u32List } from '../parts/values.ts';

/** DAT ids. Each default texture is the one that the chosen texture replaces. */
const barberLooks = struct({
  basePalette: u32,
  head: u32,
  hairTexture: u32,
  defaultHairTexture: u32,
  eyesTexture: u32,
  defaultEyesTexture: u32,
  noseTexture: u32,
  defaultNoseTexture: u32,
  mouthTexture: u32,
  defaultMouthTexture: u32,
  skinPalette: u32,
  hairPalette: u32,
  eyesPalette: u32,
  setup: u32,
  /** Set for an Empyrean who walks rather than floats. */
  option: u32,
}).filler(u32, 0);

const contract = struct({ version: u32, contract: u32, stage: u32, doneInS: f64, repeatsInS: f64 });

/** The answer to a question repeats both of these. */
const question = struct({ topic: u32, context: u32 });

export const server = {
  CharacterTitle: event(0x0029, empty.filler(u32, 1).and({ shown: u32, titles: u32List })),
  UpdateTitle: event(0x002b, struct({ title: u32, show: bool32 })),
  StartBarber: event(0x0075, barberLooks),
  QueryAgeResponse: event(0x01c3, struct({ name: serverText, age: serverText })),
  PingResponse: event(0x01ea, empty),
  CharacterConfirmationRequest: event(0x0274, question.and({ text: serverText })),
  CharacterConfirmationDone: event(0x0276, question),
  SendClientContractTrackerTable: event(0x0314, struct({ contracts: hashTable(32, contract) })),
  SendClientContractTracker: event(0x0315, contract.and({ remove: bool32, show: bool32 })),
};

export const client = {
  SetSingleCharacterOption: action(0x0005, struct({ option: u32, on: bool32 })),
  TitleSet: action(0x002c, struct({ title: u32 })),
  RaiseVital: action(0x0044, struct({ vital: u32, experience: u32 })),
  RaiseAttribute: action(0x0045, struct({ attribute: u32, experience: u32 })),
  RaiseSkill: action(0x0046, struct({ skill: u32, experience: u32 })),
  TrainSkill: action(0x0047, struct({ skill: u32, credits: i32 })),
  AddShortCut: action(0x019c, shortcut),
  RemoveShortCut: action(0x019d, struct({ slot: u32 })),
  SetCharacterOptions: action(0x01a1, characterOptions(clientText, rest)),
  QueryAge: action(0x01c2, struct({ name: clientText })),
  QueryBirth: action(0x01c4, struct({ name: clientText })),
  PingRequest: action(0x01e9, empty),
  ConfirmationResponse: action(0x0275, question.and({ accepted: bool32 })),
  FinishBarber: action(0x0311, barberLooks),
  AbandonContract: action(0x0316, struct({ contract: u32 })),
};
