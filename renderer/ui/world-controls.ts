// What the keys and the mouse mean in the world, in play and in a replay.

import { CameraKeys } from '../input/camera-keys.ts';
import type { KeyHandler } from '../input/held-keys.ts';
import { listenToKeys } from '../input/key-events.ts';
import { bindMouse, type MouseTargets, type ScenePoint } from '../input/mouse.ts';
import { PlayingKeys } from '../input/playing-keys.ts';
import { ReplayKeys } from '../input/replay-keys.ts';
import type { WorldScene } from '../scene/world-scene.ts';
import { everyFrame } from './every-frame.ts';
import type { PageProps } from './page-state.ts';

interface Parts extends PageProps {
  readonly scene: WorldScene;
  readonly canvas: HTMLCanvasElement;
  /** The camera and the pointer do nothing while this holds. Keys are still passed on. */
  readonly locked: () => boolean;
  readonly click: (guid: number | undefined, kind: Parameters<MouseTargets['click']>[1]) => void;
}

interface Mode extends Pick<MouseTargets, 'drag' | 'hold' | 'click'> {
  /** They come before the player's own. */
  readonly keys: readonly KeyHandler[];
  readonly stops: readonly (() => void)[];
  advance(elapsedS: number): void;
}

function playing({ link, page, scene, click }: Parts): Mode {
  const keys = new PlayingKeys((command) => link.send(command));
  const steers = () => link.views.settings.value.mouseSteering;
  let turnDeg = 0;
  return {
    keys: [],
    stops: keys.answer(page.keyboard),
    click({ x, y }: ScenePoint, kind) {
      // A foe, and then its corpse, is mostly hidden behind the player's own body.
      const screen = link.views.screen.value;
      const player = screen.kind === 'world' ? screen.player : undefined;
      click(scene.pick(x, y, player) ?? scene.pick(x, y), kind);
    },
    hold({ left, right }) {
      keys.hold('right button', right && steers() ? 'sidestep' : undefined);
      keys.hold('both buttons', left && right && steers() ? 'forward' : undefined);
    },
    drag(yawDeg, pitchDeg, right) {
      if (page.popups.drag.value) return;
      const steering = right && steers();
      if (steering) turnDeg += yawDeg + scene.camera.straighten();
      scene.camera.orbit(steering ? 0 : yawDeg, pitchDeg);
    },
    advance() {
      if (turnDeg !== 0) link.send({ name: 'turn-by', deg: turnDeg % 360 });
      turnDeg = 0;
    },
  };
}

function replaying({ link, page, scene }: Parts): Mode {
  const keys = new ReplayKeys({
    replay: () => link.views.replay.value,
    send: (command) => link.send(command),
    toggleFreeCamera: () => (page.freeCamera.value = !page.freeCamera.value),
  });
  return {
    keys: [keys],
    stops: [],
    click: () => undefined,
    hold: () => undefined,
    drag: (yawDeg, pitchDeg) => scene.camera.orbit(yawDeg, pitchDeg),
    advance(elapsedS) {
      const flight = keys.flight();
      if (flight.every((speed) => speed === 0)) return;
      page.freeCamera.value = true;
      scene.fly(...flight, elapsedS * 1000);
    },
  };
}

/** Escape undoes one thing at a time, and with nothing left opens the menu. */
function escape({ link, page }: Parts): void {
  const focus = document.activeElement;
  if (page.layout.closeTop()) return;
  if (focus instanceof HTMLElement && focus.closest('.panel')) focus.blur();
  else if (link.views.selection.value && !link.replaying.value) {
    link.send({ name: 'select', guid: null });
  } else page.dialog.value = 'menu';
}

/** Returns the way to unbind. */
export function bindWorldControls(parts: Parts): () => void {
  const { link, page, scene, canvas, locked } = parts;
  const { keyboard } = page;
  const bound = new AbortController();
  const { signal } = bound;
  const mode = (link.replaying.value ? replaying : playing)(parts);
  const cameraKeys = new CameraKeys(() => (locked() ? undefined : scene.camera));
  const unlessLocked =
    <Args extends unknown[]>(act: (...args: Args) => void) =>
    (...args: Args) => {
      if (!locked()) act(...args);
    };

  const stops = [
    ...mode.stops,
    ...cameraKeys.answer(keyboard),
    keyboard.on('help', { press: () => page.layout.toggle('help') }),
    keyboard.on('debug', { press: () => (page.debug.value = !page.debug.value) }),
    keyboard.on('settings', { press: () => (page.dialog.value = 'settings') }),
    keyboard.on('escape', { press: () => escape(parts) }),
    everyFrame((elapsedS) => {
      mode.advance(elapsedS);
      cameraKeys.advance(elapsedS);
    }),
  ];
  listenToKeys([...mode.keys, keyboard], signal);
  const mouse: MouseTargets = {
    hold: mode.hold,
    drag: unlessLocked(mode.drag),
    click: unlessLocked(mode.click),
    zoom: unlessLocked((factor) => scene.camera.zoom(factor)),
  };
  bindMouse(canvas, mouse, signal);

  return () => {
    bound.abort();
    for (const stop of stops) stop();
  };
}
