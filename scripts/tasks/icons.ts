// Draws renderer/ui/icon.svg at each size, into the files in packaging/ that the installers use.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { ensureBrowser } from '../setup/browser.ts';
import { ROOT } from '../setup/processes.js';

const FOLDER = join(ROOT, 'packaging');
const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512 };
/** Apple's grid leaves a margin round every icon. */
const MAC_FILL = 824 / 1024;

async function draw(page: Page, size: number, fill = 1): Promise<Buffer> {
  const svg = readFileSync(join(ROOT, 'renderer/ui/icon.svg'), 'base64');
  const margin = Math.round((size * (1 - fill)) / 2);
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<body style="margin:${margin}px"><img style="display:block" width="${size - 2 * margin}" src="data:image/svg+xml;base64,${svg}">`,
  );
  return page.screenshot({ omitBackground: true });
}

function ico(images: ReadonlyMap<number, Buffer>): Buffer {
  const header = Buffer.from([0, 0, 1, 0, images.size, 0]);
  let offset = header.length + 16 * images.size;
  const entries = [...images].map(([size, png]) => {
    // Width and height, where 0 is 256; then one plane of 32 bits.
    const entry = Buffer.concat([Buffer.from([size % 256, size % 256, 0, 0, 1, 0, 32, 0])], 16);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...images.values()]);
}

function icnsChunk(type: string, body: Buffer): Buffer {
  const head = Buffer.concat([Buffer.from(type)], 8);
  head.writeUInt32BE(head.length + body.length, 4);
  return Buffer.concat([head, body]);
}

export async function run(): Promise<void> {
  await using browser = await chromium.launch({ executablePath: ensureBrowser() });
  const page = await browser.newPage();
  mkdirSync(join(FOLDER, 'icons'), { recursive: true });
  for (const size of LINUX_SIZES) {
    writeFileSync(join(FOLDER, 'icons', `${size}x${size}.png`), await draw(page, size));
  }
  const images = new Map<number, Buffer>();
  for (const size of WINDOWS_SIZES) images.set(size, await draw(page, size));
  writeFileSync(join(FOLDER, 'icon.ico'), ico(images));
  const chunks: Buffer[] = [];
  for (const [type, size] of Object.entries(MAC_SIZES)) {
    chunks.push(icnsChunk(type, await draw(page, size, MAC_FILL)));
  }
  writeFileSync(join(FOLDER, 'icon.icns'), icnsChunk('icns', Buffer.concat(chunks)));
}
