// The page against a scripted main, on the browser host.

import { expect, onTestFinished } from 'vitest';
import { serveToBrowser } from '../../main/hosts/browser/browser-host.ts';
import { loadPageFiles } from '../../main/hosts/window/page-files.ts';
import type { PageEnd } from '../../main/hosts/window/page-host.ts';
import { ensurePage } from '../../scripts/setup/bundling.js';
import type { ChatLine } from '../../shared/ipc/chat.ts';
import { FIRST_VIEWS, type Views } from '../../shared/ipc/views.ts';
import { viewOf } from './view.ts';
import { launchBrowser, PATIENCE, SMALL_VIEWPORT } from './window.ts';

export async function openScripted(first: Partial<Views>, viewport = SMALL_VIEWPORT) {
  const commands = [];
  let end: PageEnd;
  const show = (views: Partial<Views>) => end.post({ kind: 'views', views });
  const print = (lines: ChatLine[]) => end.post({ kind: 'chat', lines });
  const attach = (page: PageEnd) => {
    end = page;
    show({ ...FIRST_VIEWS, ...first });
    return { onMessage: (command) => void commands.push(command), onClose() {} };
  };
  const host = await serveToBrowser({ attach }, await loadPageFiles(await ensurePage()));
  onTestFinished(() => host.close());
  const view = viewOf(await launchBrowser());
  await view.page.setViewportSize(viewport);
  await view.page.goto(host.url);
  const hears = (command: object) => expect.poll(() => commands, PATIENCE).toContainEqual(command);
  return { ...view, commands, show, print, hears };
}
