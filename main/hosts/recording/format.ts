// The .acrec file: a signature and a version, then blocks, each a length and a zlib stream. The
// first block is the header, as JSON. The others hold entries. docs/stored-files.md has the layout.

import { z } from 'zod';
import { assetRequestSchema } from '../../../shared/assets/request-schema.ts';
import type { Reader, Writer } from '../../../shared/codec/index.ts';
import { playerCommandSchema } from '../../../shared/ipc/commands.ts';
import { settingsSchema } from '../../../shared/ipc/settings-schema.ts';
import type { ClientEvent } from '../../client/events.ts';
import type { GameAssetRequest } from '../../game/outlets.ts';

export const SIGNATURE = Buffer.from('ACREC\r\n\x1a', 'latin1');
export const FORMAT_VERSION = 1;
/** Over twelve hours of a busy town. */
export const MAX_RECORDING_BYTES = 256 * 1024 * 1024;
/** Before or after compression. The recorder ends a block long before this. */
export const MAX_BLOCK_BYTES = 4 * 1024 * 1024;

const KIND = { tick: 0, datagram: 1, json: 2 } as const;

const iteration = z.object({ total: z.int32(), runs: z.array(z.int32()).readonly() });

export const headerSchema = z.object({
  versions: z.object({ acdream: z.string() }).catchall(z.string()),
  startedAt: z.string(),
  /** The clock reading with which the client was made. */
  startMs: z.number(),
  dats: z.record(z.string(), z.string()),
  plan: z.object({
    iterations: z.object({ portal: iteration, cell: iteration, language: iteration }),
    character: z.object({ name: z.string(), create: z.boolean() }).optional(),
  }),
});

export type Header = z.infer<typeof headerSchema>;

/** An asset is recorded by its request and its outcome. A replay loads it again. */
export type RecordedEvent =
  | Exclude<ClientEvent, { type: 'asset' }>
  | { readonly type: 'asset'; readonly request: GameAssetRequest; readonly failure: string | null };

export interface Entry {
  readonly atMs: number;
  readonly event: RecordedEvent;
  /** Of the receipts that a tick gave. */
  readonly digest?: number;
}

const jsonEvent = z.union([
  z.object({ type: z.literal('command'), command: playerCommandSchema }),
  // A script's line of any length reaches the client, which refuses it there.
  z.object({
    type: z.literal('command'),
    command: z.object({ name: z.literal('chat'), text: z.string() }),
  }),
  z.object({
    type: z.literal('asset'),
    request: assetRequestSchema.transform((request) => request as GameAssetRequest),
    failure: z.string().nullable(),
  }),
  z.object({
    type: z.literal('preferences'),
    preferences: settingsSchema.pick({ quickPortals: true, viewDistance: true }).strip(),
  }),
  z.object({ type: z.literal('link-failed'), problem: z.string() }),
  z.object({ type: z.literal('leave') }),
]);

export function writeEntry(writer: Writer, atMs: number, event: RecordedEvent, digest: number) {
  writer.u8(event.type === 'tick' || event.type === 'datagram' ? KIND[event.type] : KIND.json);
  const timeAt = writer.advance(8);
  writer.view.setFloat64(timeAt, atMs, true);
  if (event.type === 'tick') {
    writer.u32(event.linkDrops);
    writer.u32(digest);
  } else {
    const bytes = event.type === 'datagram' ? event.bytes : Buffer.from(JSON.stringify(event));
    writer.u32(bytes.length);
    writer.bytes(bytes);
  }
}

/** Throws if the bytes are not an entry. */
export function readEntry(reader: Reader): Entry {
  const kind = reader.u8();
  const atMs = reader.view.getFloat64(reader.advance(8), true);
  switch (kind) {
    case KIND.tick:
      return { atMs, event: { type: 'tick', linkDrops: reader.u32() }, digest: reader.u32() };
    case KIND.datagram:
      return { atMs, event: { type: 'datagram', bytes: reader.bytes(reader.u32()) } };
    case KIND.json: {
      const text = new TextDecoder().decode(reader.bytes(reader.u32()));
      return { atMs, event: jsonEvent.parse(JSON.parse(text)) };
    }
    default:
      return reader.fail(`${kind} is no kind of entry`);
  }
}
