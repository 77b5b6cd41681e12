// The scene, and the interface over it.

import { useComputed } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { messageOf } from '../../shared/errors.ts';
import { scenePoint } from '../input/mouse.ts';
import { CrashOffer } from './bug-report.tsx';
import { CharacterPanels } from './character/index.tsx';
import { DebugPanel } from './debug/debug-panel.tsx';
import { FightingPanels } from './fighting/index.tsx';
import { ItemPanels } from './items/index.tsx';
import { clickInScene, grabInScene, sceneDropTarget } from './items/scene-pointer.tsx';
import { JumpMeter } from './jump-meter.tsx';
import { KeyList } from './key-list.tsx';
import { useDropTarget } from './kit/drag.ts';
import { showWorld } from './live-world.ts';
import { Lobby, Problem, Progress } from './lobby-frame.tsx';
import { MapPanel } from './maps/map-panel.tsx';
import { MarketPanels } from './market/index.tsx';
import { Menu } from './menu.tsx';
import { Notice } from './notice.tsx';
import type { PageProps } from './page-state.ts';
import { Arrival } from './portal/arrival.ts';
import { PortalSpace } from './portal/portal-space.tsx';
import { Radar } from './radar/radar.tsx';
import { ChatBox } from './social/chat-box.tsx';
import { SocialPanels } from './social/index.tsx';
import './styles/world.css';
import { Toolbar } from './toolbar.tsx';
import { bindWorldControls } from './world-controls.ts';

const NO_SCENE = {
  onReceipts: () => undefined,
  onSpeech: () => undefined,
  explain: () => undefined,
};

export function WorldView({ link, page }: PageProps) {
  const { passage, screen } = link.views;
  const canvas = useRef<HTMLCanvasElement>(null);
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

  const pick = (event: PointerEvent) => {
    const point = canvas.current && scenePoint(canvas.current, event);
    return point ? scene?.pick(point.x, point.y) : undefined;
  };
  const stage = useDropTarget(sceneDropTarget({ link, page }, pick));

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
      click: (guid, kind) => clickInScene({ link, page }, guid, kind),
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
      <div
        class="stage"
        ref={stage}
        onPointerDown={(down) => grabInScene({ link, page }, pick, down)}
      >
        <canvas ref={canvas} />
      </div>
      <PortalSpace link={link} page={page} state={arrival.state} />
      <div class="desk">
        <div class="worldly" inert={away.value}>
          <Radar link={link} />
          <CharacterPanels />
          <ItemPanels />
          <MarketPanels />
          <FightingPanels />
          <SocialPanels />
          <MapPanel />
          <Notice />
          <KeyList />
          <JumpMeter />
        </div>
        <Toolbar />
        <ChatBox />
      </div>
      {leaving.value && (
        <div class="panel leaving">
          <Progress label="Logging out" />
        </div>
      )}
      <CrashOffer link={link} />
      {page.debug.value && <DebugPanel link={link} page={page} />}
      {page.dialog.value === 'menu' && <Menu link={link} page={page} />}
    </div>
  );
}
