import type { Choices } from '../../../shared/formulas/creation.ts';
import type { ClientMessage } from '../../protocol/index.ts';

const HUMAN_CLASS = 1;

export function creationRequest(account: string, name: string, choices: Choices): ClientMessage {
  const standing = { slot: 0, classId: HUMAN_CLASS, isAdmin: false, isSentinel: false };
  return { name: 'CharacterCreate', fields: { account, name, ...choices, ...standing } };
}
