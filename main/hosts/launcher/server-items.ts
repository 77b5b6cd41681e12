// The XML in which the community list and ThwargLauncher both describe servers.

import { XMLParser } from 'fast-xml-parser';
import { messageOf, UserError } from '../../../shared/errors.ts';
import type { ListedServer } from '../../../shared/ipc/views/launcher.ts';
import { parseAddress } from '../../net/links/address.ts';

/** The community list has about 50 servers in 30 KB. */
export const MAX_LIST_BYTES = 2 ** 20;
export const MAX_LIST_ENTRIES = 1000;
const MAX_NESTING = 16;
const MAX_WORDS_LENGTH = 120;
const MAX_ADDRESS_LENGTH = 300;
const MAX_DESCRIPTION_LENGTH = 1000;
const MAX_CODE_POINT = 0x10ffff;

const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));

/** A reference that names no character is left as it was written. */
function unescapeXml(text: string): string {
  return text.replace(/&(#\d+|#x[\da-f]+|[a-z]+);/gi, (written, name: string) => {
    if (!name.startsWith('#')) return ENTITIES.get(name) ?? written;
    const code = Number(name.replace('#', '0'));
    const isSurrogate = code >= 0xd800 && code <= 0xdfff;
    return code > 0 && code <= MAX_CODE_POINT && !isSurrogate
      ? String.fromCodePoint(code)
      : written;
  });
}

const ignore = () => undefined;

const parser = new XMLParser({
  ignorePiTags: true,
  removeNSPrefix: true,
  parseTagValue: false,
  // The parser's own decoder leaves numeric references unread.
  entityDecoder: {
    decode: unescapeXml,
    setExternalEntities: ignore,
    addInputEntities: ignore,
    setXmlVersion: ignore,
    reset: ignore,
  },
  maxNestedTags: MAX_NESTING,
  transformTagName: (name) => name.toLowerCase(),
});

function itemsIn(node: unknown): unknown[] {
  if (typeof node !== 'object' || node === null) return [];
  return Object.entries(node).flatMap(([name, child]: [string, unknown]) =>
    name === 'serveritem' ? [child].flat() : itemsIn(child),
  );
}

function parse(xml: string): unknown[] {
  // No list has one, and it is the only place where entities can be declared.
  if (/<!DOCTYPE/i.test(xml)) throw new UserError('it has a DOCTYPE, as no server list does');
  let document: object;
  try {
    document = parser.parse(xml) as object;
  } catch (error) {
    throw new UserError(`it is not sound XML: ${messageOf(error).slice(0, MAX_WORDS_LENGTH)}`);
  }
  const items = itemsIn(document);
  if (items.length === 0 && !('arrayofserveritem' in document)) {
    throw new UserError('it is not a list of servers');
  }
  if (items.length > MAX_LIST_ENTRIES) {
    throw new UserError(`it has over ${MAX_LIST_ENTRIES} servers`);
  }
  // The parser closes whatever is left open, which could lose a server's port.
  const count = (tag: RegExp) => xml.match(tag)?.length ?? 0;
  if (count(/<serveritem(\s[^<>]*)?(?<!\/)>/gi) > count(/<\/serveritem\s*>/gi)) {
    throw new UserError('it is cut short');
  }
  return items;
}

/** ThwargLauncher writes some elements twice. */
function textOf(item: unknown, name: string): string {
  const [value] = [(item as Record<string, unknown>)[name]].flat();
  return typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : '';
}

function serverOf(item: unknown): ListedServer {
  const words = (name: string) => textOf(item, name).slice(0, MAX_WORDS_LENGTH);
  const [host, port] = [textOf(item, 'server_host'), textOf(item, 'server_port')];
  const joined = `${host.includes(':') && !host.startsWith('[') ? `[${host}]` : host}:${port}`;
  const address = textOf(item, 'connect_string') || (host && port ? joined : host);
  if (!address) throw new UserError('It has no address.');
  if (address.length > MAX_ADDRESS_LENGTH) throw new UserError('Its address is too long.');
  parseAddress(address);
  const id = words('id').toLowerCase();
  return {
    title: words('alias') || words('name') || address,
    address,
    id: /[1-9a-z]/.test(id) ? id : undefined,
    description: textOf(item, 'description').slice(0, MAX_DESCRIPTION_LENGTH),
    tags: [words('emu').replace(/^GDL$/i, 'GDLE'), words('type'), words('status')].filter(Boolean),
  };
}

/** A bad entry costs only itself. A bad whole throws a `UserError` that continues a sentence. */
export function parseServers(xml: string): { servers: ListedServer[]; problems: string[] } {
  const problems: string[] = [];
  const servers = parse(xml).flatMap((item, index) => {
    try {
      return serverOf(item);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const name = textOf(item, 'name').slice(0, MAX_WORDS_LENGTH) || `Server ${index + 1}`;
      problems.push(`${name} was left out. ${error.message}`);
      return [];
    }
  });
  return { servers, problems };
}
