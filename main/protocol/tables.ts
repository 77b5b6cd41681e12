// Every message that we know, by direction and name.

import * as allegiance from './messages/allegiance.ts';
import * as appraisal from './messages/appraisal.ts';
import * as books from './messages/books.ts';
import * as character from './messages/character.ts';
import * as chat from './messages/chat.ts';
import * as chatRooms from './messages/chat-rooms.ts';
import * as chess from './messages/chess.ts';
import * as combat from './messages/combat.ts';
import * as commerce from './messages/commerce.ts';
import * as datCheck from './messages/dat-check.ts';
import * as fellowship from './messages/fellowship.ts';
import * as housing from './messages/housing.ts';
import * as inventory from './messages/inventory.ts';
import * as login from './messages/login.ts';
import * as magic from './messages/magic.ts';
import * as movement from './messages/movement.ts';
import * as objects from './messages/objects.ts';
import * as playerDescription from './messages/player-description.ts';
import * as properties from './messages/properties.ts';
import * as social from './messages/social.ts';

export const SERVER_LAYOUTS = {
  ...allegiance.server,
  ...appraisal.server,
  ...books.server,
  ...character.server,
  ...chat.server,
  ...chatRooms.server,
  ...chess.server,
  ...combat.server,
  ...commerce.server,
  ...datCheck.server,
  ...fellowship.server,
  ...housing.server,
  ...inventory.server,
  ...login.server,
  ...magic.server,
  ...movement.server,
  ...objects.server,
  ...playerDescription.server,
  ...properties.server,
  ...social.server,
};

export const CLIENT_LAYOUTS = {
  ...allegiance.client,
  ...appraisal.client,
  ...books.client,
  ...character.client,
  ...chat.client,
  ...chatRooms.client,
  ...chess.client,
  ...combat.client,
  ...commerce.client,
  ...datCheck.client,
  ...fellowship.client,
  ...housing.client,
  ...inventory.client,
  ...login.client,
  ...magic.client,
  ...movement.client,
  ...objects.client,
  ...social.client,
};
