import type { Newcomer } from '../../../shared/assets/newcomer.ts';
import type { ClientMessage } from '../../protocol/index.ts';

const NO_HEADGEAR = 0xffffffff;
const HUMAN_CLASS = 1;

export function creationRequest(account: string, name: string, newcomer: Newcomer): ClientMessage {
  const { clothingDye: dye, ...choices } = newcomer;
  const looks = {
    ...{ eyes: 0, nose: 0, mouth: 0, hairColor: 0, eyeColor: 0, hairStyle: 0 },
    ...{ headgearStyle: NO_HEADGEAR, shirtStyle: 0, pantsStyle: 0, footwearStyle: 0 },
    ...{ headgearColor: dye, shirtColor: dye, pantsColor: dye, footwearColor: dye },
    ...{ skinShade: 0.3, hairShade: 0.3, headgearShade: 0 },
    ...{ shirtShade: 0.1, pantsShade: 0.9, footwearShade: 0.9 },
  };
  const standing = { slot: 0, classId: HUMAN_CLASS, isAdmin: false, isSentinel: false };
  return { name: 'CharacterCreate', fields: { account, name, looks, ...choices, ...standing } };
}
