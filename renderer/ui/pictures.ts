// The scene's picture, for a screenshot, a bug report or the smoke test.

import { effect } from '@preact/signals';
import { messageOf } from '../../shared/errors.ts';
import { MAX_FIELD_LENGTH, SCREENSHOT_PART_BYTES } from '../../shared/ipc/limits.ts';
import type { MainLink } from '../link/main-link.ts';
import type { WorldScene } from '../scene/world-scene.ts';
import type { PageState } from './page-state.ts';

/** The command that says what it is for must follow in the same turn. */
export function sendPicture(link: MainLink, png: Uint8Array): void {
  for (let at = 0; at < png.length; at += SCREENSHOT_PART_BYTES) {
    link.send({ name: 'add-screenshot-part', bytes: png.slice(at, at + SCREENSHOT_PART_BYTES) });
  }
}

async function give(link: MainLink, scene: WorldScene): Promise<void> {
  await scene.whenViewReady();
  sendPicture(link, await scene.screenshot());
  link.send({ name: 'give-picture' });
}

export function answerPictures(link: MainLink, page: PageState): void {
  const refuse = (problem: string) =>
    link.send({ name: 'give-picture', problem: problem.slice(0, MAX_FIELD_LENGTH) });
  effect(() => {
    if (!link.views.pictureWanted.value) return;
    const scene = page.scene.value;
    if (scene) give(link, scene).catch((error: unknown) => refuse(messageOf(error)));
    else if (page.sceneProblem.value !== undefined) refuse(page.sceneProblem.value);
    else if (link.views.screen.value.kind !== 'world') refuse('There is no world to picture.');
  });
}
