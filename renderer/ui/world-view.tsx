// The scene, and the interface over it.

import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { messageOf } from '../../shared/errors.ts';
import type { Screen } from '../../shared/ipc/views.ts';
import { bindControls } from '../input/controls.ts';
import type { MainLink } from '../link/main-link.ts';
import { WorldScene } from '../scene/world-scene.ts';
import { ChatBox } from './chat-box.tsx';
import { Compass, JumpMeter, KeyHelp } from './hud.tsx';
import { Lobby, Problem, Progress } from './lobby.tsx';
import './styles/world.css';

declare global {
  interface Window {
    /** For the developer console and the window tests. */
    sceneStats?: WorldScene['stats'] | undefined;
  }
}

interface Props {
  link: MainLink;
  screen: Extract<Screen, { kind: 'world' }>;
}

/** Keeps a scene in step with main. Returns the way to stop. */
function feedScene(scene: WorldScene, link: MainLink): () => void {
  const stops = [
    link.views.landblocks.subscribe((landblocks) => scene.setLandblocks(landblocks)),
    link.watchWorld({
      onReceipts: (batch) => scene.apply(batch),
      onSpeech: (guid, words) => scene.say(guid, words),
    }),
  ];
  window.sceneStats = () => scene.stats();
  return () => {
    for (const stop of stops) stop();
    window.sceneStats = undefined;
  };
}

export function WorldView({ link, screen }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chatInput = useRef<HTMLInputElement>(null);
  const scene = useSignal<WorldScene | undefined>(undefined);
  const failure = useSignal<string | undefined>(undefined);
  const shown = useSignal(false);
  const helpOpen = useSignal(true);

  useEffect(() => {
    if (!canvas.current) return undefined;
    try {
      const made = new WorldScene(canvas.current, link);
      const stopFeeding = feedScene(made, link);
      scene.value = made;
      return () => {
        stopFeeding();
        made.dispose();
      };
    } catch (error) {
      failure.value = messageOf(error);
      return link.watchWorld({ onReceipts: () => undefined, onSpeech: () => undefined });
    }
  }, [link]);

  useEffect(() => {
    shown.value = false;
    scene.value?.follow(screen.player);
    if (screen.transit !== 'off') return undefined;
    let current = true;
    void scene.value?.whenViewReady().then(() => {
      if (current) shown.value = true;
    });
    return () => (current = false);
  }, [scene.value, screen.player, screen.transit]);

  useEffect(() => {
    if (!canvas.current || !scene.value || !shown.value) return undefined;
    return bindControls({
      canvas: canvas.current,
      camera: scene.value.camera,
      send: (command) => link.send(command),
      openChat: () => chatInput.current?.focus(),
      toggleHelp: () => (helpOpen.value = !helpOpen.value),
    });
  }, [scene.value, shown.value]);

  return (
    <div class="world">
      <div class="stage">
        <canvas ref={canvas} />
      </div>
      <Compass link={link} />
      <KeyHelp open={helpOpen.value} />
      <JumpMeter link={link} />
      <ChatBox link={link} input={chatInput} />
      {screen.loggingOut && (
        <div class="panel leaving">
          <Progress label="Logging out" />
        </div>
      )}
      {!shown.value && (
        <Lobby>
          <section class="card">
            {failure.value ? (
              <Problem text={failure.value} />
            ) : (
              <Progress label="Loading the world" />
            )}
            <button onClick={() => link.send({ name: 'disconnect' })}>Back to the launcher</button>
          </section>
        </Lobby>
      )}
    </div>
  );
}
