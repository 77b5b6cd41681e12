// /house, and what the server says of houses.

import { mapCoordinates } from '../../../shared/space/coordinates.ts';
import type { ServerFields, ServerMessage } from '../../protocol/index.ts';
import type { Departure } from '../departure.ts';
import type { Context, Faculty } from '../faculty.ts';
import { bare, family, naming, onAndOff, shorthand, type Form } from '../verb-forms.ts';

/** From type 1. */
const KINDS = ['cottage', 'villa', 'mansion', 'apartment'];
/** A server lists up to 400. */
const MOST_PLACES_SHOWN = 40;

const kindOf = (houseType: number) => KINDS[houseType - 1] ?? 'house';

function bill(payments: ServerFields<'HouseData'>['rent']): string {
  const parts = payments.map(({ needed, paid, name, pluralName }) => {
    const cost = `${needed} ${needed === 1 ? name : pluralName}`;
    return paid > 0 ? `${cost} (${paid} paid)` : cost;
  });
  return parts.join(', ') || 'nothing';
}

function newsOf({ name, fields }: ServerMessage): string | undefined {
  switch (name) {
    case 'HouseStatus':
      return 'You have no house.';
    case 'HouseData': {
      const place = mapCoordinates(fields.position.cell);
      const house = `Your ${kindOf(fields.houseType)} is ${place ? `at ${place}` : 'indoors'}.`;
      return `${house} Rent: ${fields.rentFree ? 'nothing' : bill(fields.rent)}.`;
    }
    case 'HouseProfile': {
      const state = fields.owner ? `belongs to ${fields.ownerName}` : `costs ${bill(fields.price)}`;
      return `This ${kindOf(fields.houseType)} ${state}. Rent: ${bill(fields.rent)}.`;
    }
    case 'AvailableHouses': {
      const places = fields.cells.flatMap((cell) => mapCoordinates(cell) ?? []);
      const count = `Free ${kindOf(fields.houseType)}s: ${fields.total}.`;
      return `${count} ${places.slice(0, MOST_PLACES_SHOWN).join('; ')}`.trim();
    }
    default:
      return undefined;
  }
}

function formsOf(departure: Departure): Form[] {
  const opening = (words: string, does: string, open: boolean): Form => ({
    words,
    does,
    act: () => ({ name: 'SetOpenHouseStatus', fields: { open } }),
  });
  const storing = (words: string, does: string, allowed: boolean): Form => ({
    words,
    takes: 'NAME',
    does,
    act: (playerName) => ({ name: 'ChangeStoragePermission', fields: { playerName, allowed } }),
  });
  const forAllegiance = (
    words: string,
    name: 'ModifyAllegianceGuestPermission' | 'ModifyAllegianceStoragePermission',
  ) =>
    [true, false].map((allowed): Form => ({
      words: `${words} ${allowed ? 'add' : 'remove'}_allegiance`,
      does: `${allowed ? 'Puts your allegiance on' : 'Takes your allegiance off'} the ${words} list.`,
      act: () => ({ name, fields: { allowed } }),
    }));
  return [
    bare('', 'Says where your house is, and its rent.', 'HouseQuery'),
    {
      words: 'recall',
      does: 'Recalls you to your house.',
      act: () => departure.begin('TeleToHouse'),
    },
    {
      words: 'mansion_recall',
      does: "Recalls you to your monarch's house.",
      act: () => departure.begin('TeleToMansion'),
    },
    opening('open', 'Lets anyone in.', true),
    opening('close', 'Lets only guests in.', false),
    bare('guest list', 'Lists the guests.', 'RequestFullGuestList'),
    naming('guest add', 'Lets a player in.', 'AddPermanentGuest'),
    naming('guest remove', 'Takes a player off the guest list.', 'RemovePermanentGuest'),
    bare('guest remove_all', 'Empties the guest list.', 'RemoveAllPermanentGuests'),
    ...forAllegiance('guest', 'ModifyAllegianceGuestPermission'),
    storing('storage add', 'Lets a player use the storage.', true),
    storing('storage remove', 'Keeps a player from the storage.', false),
    bare('storage add -all', 'Lets every guest use the storage.', 'AddAllStoragePermission'),
    bare('storage remove_all', 'Keeps everyone from the storage.', 'RemoveAllStoragePermission'),
    ...forAllegiance('storage', 'ModifyAllegianceStoragePermission'),
    naming('boot', 'Puts a visitor outside.', 'BootSpecificHouseGuest'),
    bare('boot -all', 'Puts every visitor outside.', 'BootEveryone'),
    ...onAndOff('hooks', ['Shows the hooks.', 'Hides the hooks.'], (visible) => ({
      name: 'SetHooksVisibility',
      fields: { visible },
    })),
    ...KINDS.map((kind, at): Form => ({
      words: `available ${kind}`,
      does: `Counts the free ${kind}s.`,
      act: () => ({ name: 'ListAvailableHouses', fields: { houseType: at + 1 } }),
    })),
    {
      ...bare('abandon', 'Gives your house up for good.', 'AbandonHouse'),
      warning: {
        title: 'Abandon your house?',
        text: 'Anyone will be able to buy it, and you will lose what is stored there.',
        yes: 'Abandon',
      },
    },
  ];
}

export function housing(context: Context, departure: Departure): Faculty {
  const forms = formsOf(departure);
  return {
    verbs: [
      family(context, ['house', 'hou'], forms),
      shorthand(context, 'hslist', forms, 'available'),
    ],
    receive(message) {
      const text = newsOf(message);
      if (text) context.say({ channel: 'system', text });
      return text !== undefined;
    },
  };
}
