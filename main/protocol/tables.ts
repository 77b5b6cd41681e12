// Every message that we know, by direction and name.

import * as chat from './messages/chat.ts';
import * as datCheck from './messages/dat-check.ts';
import * as login from './messages/login.ts';
import * as movement from './messages/movement.ts';
import * as objects from './messages/objects.ts';
import * as playerDescription from './messages/player-description.ts';

export const SERVER_LAYOUTS = {
  ...chat.server,
  ...datCheck.server,
  ...login.server,
  ...movement.server,
  ...objects.server,
  ...playerDescription.server,
};

export const CLIENT_LAYOUTS = {
  ...chat.client,
  ...datCheck.client,
  ...login.client,
  ...movement.client,
  ...objects.client,
};
