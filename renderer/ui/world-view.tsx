// The scene, and the interface over it.

import { useComputed } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { messageOf } from '../../shared/errors.ts';
import { CrashOffer } from './bug-report.tsx';
import { ChatBox } from './chat-box.tsx';
import { DebugPanel } from './debug/debug-panel.tsx';
import { JumpMeter, KeyList } from './hud.tsx';
import { showWorld } from './live-world.ts';
import { Lobby, Problem, Progress } from './lobby.tsx';
import { Menu, MenuButton } from './menu.tsx';
import type { PageProps } from './page-state.ts';
import { Arrival } from './portal/arrival.ts';
import { PortalSpace } from './portal/portal-space.tsx';
import { Radar } from './radar/radar.tsx';
import { SelectionPanel } from './selection-panel.tsx';
import './styles/world.css';
import { bindWorldControls } from './world-controls.ts';

const NO_SCENE = {
  onReceipts: () => undefined,
  onSpeech: () => undefined,
  explain: () => undefined,
};

export function WorldView({ link, page }: PageProps) {
  const { passage, screen } = link.views;
  const canvas = useRef<HTMLCanvasElement>(null);
  const chatInput = useRef<HTMLInputElement>(null);
  const arrival = useMemo(() => {
    const announce = (trip: number) => link.send({ name: 'view-ready', trip });
    return new Arrival({ passage, epoch: link.epoch, announce });
  }, [link]);
  const away = useComputed(() => arrival.state.value !== 'off');
  const leaving = useComputed(
    () => screen.value.kind === 'world' && screen.value.loggingOut && !away.value,
  );
  const scene = page.scene.value;
  const replaying = link.replaying.value;

  useEffect(() => {
    if (!canvas.current) return undefined;
    let stop: () => void;
    try {
      stop = showWorld(canvas.current, link, page, arrival);
    } catch (error) {
      page.sceneProblem.value = messageOf(error);
      stop = link.watchWorld(NO_SCENE);
    }
    return () => {
      stop();
      page.leaveWorld();
    };
  }, [link]);

  useEffect(() => {
    if (!canvas.current || !scene) return undefined;
    return bindWorldControls({
      link,
      page,
      scene,
      canvas: canvas.current,
      locked: () => away.value,
      openChat: () => chatInput.current?.focus(),
    });
  }, [scene, replaying]);

  if (page.sceneProblem.value !== undefined) {
    return (
      <Lobby>
        <section class="card">
          <Problem text={page.sceneProblem.value} />
          <button onClick={() => link.send({ name: 'disconnect' })}>Back to the launcher</button>
        </section>
      </Lobby>
    );
  }
  return (
    <div class={replaying ? 'world replaying' : 'world'}>
      <div class="stage">
        <canvas ref={canvas} />
      </div>
      <div inert={away.value}>
        <Radar link={link} />
        <SelectionPanel link={link} />
        <KeyList link={link} page={page} />
        <JumpMeter link={link} />
        {leaving.value && (
          <div class="panel leaving">
            <Progress label="Logging out" />
          </div>
        )}
      </div>
      <PortalSpace link={link} page={page} state={arrival.state} />
      <MenuButton page={page} />
      <CrashOffer link={link} />
      {page.debug.value && <DebugPanel link={link} page={page} />}
      <ChatBox link={link} input={chatInput} />
      {page.dialog.value === 'menu' && <Menu link={link} page={page} />}
    </div>
  );
}
