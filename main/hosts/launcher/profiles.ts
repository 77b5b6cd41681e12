// The servers and accounts that a player has kept, and the edits that the launcher makes to them.

import { z } from 'zod';
import { MAX_FIELD_LENGTH } from '../../../shared/ipc/limits.ts';
import {
  sameAccount,
  sameServer,
  type AccountKey,
  type ServerProfile,
} from '../../../shared/ipc/views/launcher.ts';
import type { Edit, FileFormat } from '../store/stored-file.ts';

const text = z.string().min(1).max(MAX_FIELD_LENGTH);
const optional = text.optional();

const server = z.looseObject({ title: text, address: text, id: optional, datDir: optional });
const account = z.looseObject({
  account: text,
  server: optional,
  alias: optional,
  /** As the keystore sealed it. */
  sealedPassword: z.base64().optional(),
});
const schema = z.object({
  servers: z.array(server).default([]),
  accounts: z.array(account).default([]),
  last: z.object({ server: text, account: text, datDir: text }).optional(),
});

export type Profiles = Readonly<z.infer<typeof schema>>;
export type StoredAccount = Readonly<z.infer<typeof account>>;

export const PROFILES_FORMAT: FileFormat<Profiles> = {
  name: 'profiles',
  version: 1,
  maxBytes: 4 * 2 ** 20,
  schema,
};

/** Changes the first entry that matches, or adds one. */
function put<Entry>(
  entries: readonly Entry[],
  matches: (entry: Entry) => boolean,
  make: (before: Entry | undefined) => Entry,
): Entry[] {
  const at = entries.findIndex(matches);
  return at < 0 ? [...entries, make(undefined)] : entries.with(at, make(entries[at]));
}

/** With no title, it keeps the one that it has. */
export function keepServer({
  address,
  title,
  id,
  datDir,
}: Partial<ServerProfile> & { address: string }): Edit<Profiles> {
  return (profiles) => {
    const known =
      profiles.servers.find((each) => sameServer(each.address, address)) ??
      profiles.servers.find((each) => id !== undefined && each.id === id);
    const kept = {
      ...known,
      title: title ?? known?.title ?? address,
      address,
      id: id ?? known?.id,
      datDir: datDir ?? known?.datDir,
    };
    return {
      ...profiles,
      servers: put(
        profiles.servers,
        (each) => each === known,
        () => kept,
      ),
    };
  };
}

/** Fields that `changes` leaves out stay as they are. */
export function keepAccount(changes: StoredAccount): Edit<Profiles> {
  return (profiles) => ({
    ...profiles,
    accounts: put(
      profiles.accounts,
      (each) => sameAccount(each, changes),
      (before) => ({ ...before, ...changes }),
    ),
  });
}

/** Its own accounts go with it, so that no password is left where nobody sees it. */
export function forgetServer(address: string): Edit<Profiles> {
  const isOther = (other = '') => !sameServer(other, address);
  return ({ servers, accounts, last }) => ({
    servers: servers.filter((each) => isOther(each.address)),
    accounts: accounts.filter((each) => isOther(each.server)),
    last: isOther(last?.server) ? last : undefined,
  });
}

export function forgetAccount(key: AccountKey): Edit<Profiles> {
  return ({ servers, accounts, last }) => ({
    servers,
    accounts: accounts.filter((each) => !sameAccount(each, key)),
    last:
      last && sameAccount({ ...last, server: key.server && last.server }, key) ? undefined : last,
  });
}
