// What the keys and the mouse mean in the world, in play and in a replay.

import { bindControls, type ControlTargets } from '../input/controls.ts';
import { Keyboard } from '../input/keyboard.ts';
import { ReplayKeys } from '../input/replay-keys.ts';
import type { WorldScene } from '../scene/world-scene.ts';
import type { PageProps } from './page-state.ts';

interface Parts extends PageProps, Pick<ControlTargets, 'canvas' | 'locked'> {
  readonly scene: WorldScene;
  readonly openChat: () => void;
}

type Mode = Pick<ControlTargets, 'keys' | 'click' | 'onFrame'>;

function playing({ link, scene }: Parts): Mode {
  return {
    keys: new Keyboard((command) => link.send(command)),
    click({ x, y }, twice) {
      const guid = scene.pick(x, y) ?? null;
      link.send({ name: 'select', guid });
      if (twice && guid !== null) link.send({ name: 'use' });
    },
    onFrame: () => undefined,
  };
}

function replaying({ link, page, scene }: Parts): Mode {
  const keys = new ReplayKeys({
    replay: () => link.views.replay.value,
    send: (command) => link.send(command),
    toggleFreeCamera: () => (page.freeCamera.value = !page.freeCamera.value),
  });
  return {
    keys,
    click: () => undefined,
    onFrame(elapsedS) {
      const flight = keys.flight();
      if (flight.every((speed) => speed === 0)) return;
      page.freeCamera.value = true;
      scene.fly(...flight, elapsedS * 1000);
    },
  };
}

/** Returns the way to unbind. */
export function bindWorldControls(parts: Parts): () => void {
  const { link, page, scene, canvas, locked } = parts;
  const isReplay = link.replaying.value;
  return bindControls({
    ...(isReplay ? replaying : playing)(parts),
    canvas,
    camera: scene.camera,
    locked,
    actions: {
      chat: parts.openChat,
      help: () => page.toggleHelp(),
      debug: () => (page.debug.value = !page.debug.value),
      settings: () => (page.dialog.value = 'settings'),
      escape() {
        if (link.views.selection.value && !isReplay) link.send({ name: 'select', guid: null });
        else page.dialog.value = 'menu';
      },
    },
  });
}
