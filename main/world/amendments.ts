// The messages that change part of an entity's description.

import {
  DESCRIPTION_FLAG,
  type ServerFields,
  type ServerMessage,
  type WeenieDescription,
} from '../protocol/index.ts';
import type { Entities } from './entities.ts';
import type { Entity } from './entity.ts';

type Changes = Partial<WeenieDescription>;
type Update = Omit<ServerFields<'PublicUpdateInstanceId'>, 'sequence'>;
type Properties = Readonly<Record<number, keyof WeenieDescription>>;

export interface Amendment {
  readonly guid: number;
  changesTo(entity: Entity): Changes;
}

const INTS: Properties = {
  4: 'coverage',
  5: 'burden',
  7: 'containerCapacity',
  9: 'validLocations',
  10: 'wieldedLocation',
  12: 'stackSize',
  16: 'usable',
  18: 'uiEffects',
  19: 'value',
  91: 'maxStructure',
  92: 'structure',
  95: 'radarColor',
  131: 'material',
  133: 'radarBehavior',
};
const DATA_IDS: Properties = { 8: 'icon', 50: 'iconOverlay', 52: 'iconUnderlay' };
const GUIDS: Properties = { 2: 'container', 3: 'wielder', 26: 'monarch' };
const NAME = 1;
const KILLER_STATUS = 134;

const KILLER_FLAG_BY_STATUS = new Map<number, number>([
  [0x04, DESCRIPTION_FLAG.playerKiller],
  [0x20, DESCRIPTION_FLAG.impenetrable],
  [0x40, DESCRIPTION_FLAG.playerKillerLite],
]);
const KILLER_FLAGS = KILLER_FLAG_BY_STATUS.values().reduce((all, flag) => all | flag);

const NOBODYS = { container: 0, wielder: 0, wieldedLocation: 0 };

function setting(guid: number, changes: Changes): Amendment {
  return { guid, changesTo: () => changes };
}

function propertyChange(names: Properties, { guid, property, value }: Update) {
  const name = names[property];
  return name && setting(guid, { [name]: value });
}

function killerStatus({ guid, value }: Update): Amendment {
  const flag = KILLER_FLAG_BY_STATUS.get(value) ?? 0;
  return {
    guid,
    changesTo: ({ weenie }) => ({
      descriptionFlags: ((weenie.descriptionFlags & ~KILLER_FLAGS) | flag) >>> 0,
    }),
  };
}

/**
 * ACE says that a thing has left its place, and only then where it went. If it could go nowhere,
 * ACE puts it in the main pack and says no more. So that is where it is until we hear otherwise.
 */
function bearerChange(update: Update, entities: Entities): Amendment | undefined {
  const { guid, property, value } = update;
  const name = GUIDS[property];
  if (value !== 0 || (name !== 'container' && name !== 'wielder')) {
    return propertyChange(GUIDS, update);
  }
  const { playerGuid } = entities;
  return {
    guid,
    changesTo: (entity) =>
      entity.weenie[name] && entities.isBorneBy(entity, playerGuid)
        ? { ...NOBODYS, container: playerGuid }
        : { [name]: 0 },
  };
}

function stackSize(fields: ServerFields<'SetStackSize'>): Amendment {
  const { guid, stackSize, value } = fields;
  return {
    guid,
    changesTo: ({ weenie: { burden = 0, stackSize: before } }) => ({
      stackSize,
      value,
      burden: (burden * stackSize) / (before || 1),
    }),
  };
}

export function amendmentIn(message: ServerMessage, entities: Entities): Amendment | undefined {
  const { name, fields } = message;
  const player = entities.playerGuid;
  switch (name) {
    case 'PublicUpdatePropertyInt':
      return fields.property === KILLER_STATUS
        ? killerStatus(fields)
        : propertyChange(INTS, fields);
    case 'PrivateUpdatePropertyInt':
      return amendmentIn(
        { name: 'PublicUpdatePropertyInt', fields: { ...fields, guid: player } },
        entities,
      );
    case 'PublicUpdatePropertyDataID':
      return propertyChange(DATA_IDS, fields);
    case 'PublicUpdatePropertyString':
      return fields.property === NAME ? setting(fields.guid, { name: fields.value }) : undefined;
    case 'PublicUpdateInstanceId':
      return bearerChange(fields, entities);
    case 'PrivateUpdatePropertyInstanceID':
      return propertyChange(GUIDS, { ...fields, guid: player });
    case 'SetStackSize':
      return stackSize(fields);
    case 'InventoryPutObjInContainer':
      return setting(fields.guid, { ...NOBODYS, container: fields.container });
    case 'WieldObject':
      return setting(fields.guid, {
        container: 0,
        wielder: player,
        wieldedLocation: fields.location,
      });
    case 'InventoryPutObjectIn3D':
    case 'InventoryRemoveObject':
      return setting(fields.guid, NOBODYS);
    default:
      return undefined;
  }
}

/** A container's list is whole: what it leaves out has gone while we were not looking. */
export function relist({ guid, contents }: ServerFields<'ViewContents'>, entities: Entities): void {
  const listed = new Set(contents.map((entry) => entry.guid));
  for (const entity of entities.borneBy(guid)) {
    if (listed.has(entity.guid) || entity.weenie.container !== guid) continue;
    entity.weenie = { ...entity.weenie, container: 0 };
    entities.noteBearer(entity);
  }
}
