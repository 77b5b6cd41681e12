import { useComputed, useSignal, type ReadonlySignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Passage, TransitState } from '../../../shared/ipc/transit.ts';
import { Problem, Progress } from '../lobby-frame.tsx';
import type { PageProps } from '../page-state.ts';
import { Curtain } from './curtain.ts';
import './portal.css';

const POLL_MS = 200;
/** When it is only the page that is waiting, as after a reload, progress shows after this long. */
const OWN_PATIENCE_MS = 2000;
/** The share of the bar that is the page's own loading. */
const VIEW_SHARE = 0.5;

const WAITS: Record<NonNullable<Passage['awaiting']>, string> = {
  server: 'Waiting for the server',
  land: 'Loading the land',
  view: 'Preparing the view',
};

/** Mounted for as long as the tunnel holds. */
function Hold({ link, page }: PageProps) {
  const passage = link.views.passage.value;
  const viewShare = useSignal(0);
  const overdue = useSignal(false);
  useEffect(() => {
    const poll = setInterval(
      () => (viewShare.value = page.scene.value?.loadedShare() ?? 0),
      POLL_MS,
    );
    const timer = setTimeout(() => (overdue.value = true), OWN_PATIENCE_MS);
    return () => {
      clearInterval(poll);
      clearTimeout(timer);
    };
  }, []);

  const { awaiting = null, progress = null, problem = null, state } = passage ?? {};
  if (problem !== null && !link.replaying.value) {
    return (
      <section class="panel">
        <Problem text={problem} />
        <div class="pair">
          <button onClick={() => link.send({ name: 'log-out' })}>Log out</button>
          <button onClick={() => link.send({ name: 'disconnect' })}>Back to the launcher</button>
        </div>
      </section>
    );
  }
  const mainShare = state === 'tunnel' ? progress : overdue.value ? 1 : null;
  if (mainShare === null) return null;
  const ownShare = awaiting === 'server' ? 0 : viewShare.value;
  return (
    <section class="panel">
      <Progress
        label={WAITS[awaiting ?? 'view']}
        fraction={mainShare * (1 - VIEW_SHARE) + ownShare * VIEW_SHARE}
      />
    </section>
  );
}

export function PortalSpace(props: PageProps & { state: ReadonlySignal<TransitState> }) {
  const { link, page, state } = props;
  const frame = useRef<HTMLDivElement>(null);
  const veil = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const holding = useComputed(() => state.value === 'tunnel');

  useLayoutEffect(() => {
    if (!frame.current || !veil.current || !canvas.current) return undefined;
    const curtain = new Curtain(frame.current, veil.current, canvas.current);
    const stops = [
      page.calm.subscribe((calm) => curtain.setCalm(calm)),
      // Not by way of a render, so that the veil is up before the scene can draw again.
      state.subscribe((now) => {
        const { passage, replay } = link.views;
        const lastsMs = passage.value?.state === now ? passage.value.lastsMs : null;
        curtain.show(now, lastsMs && lastsMs / (replay.value?.speed ?? 1));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      curtain.dispose();
    };
  }, []);

  return (
    <div ref={frame} class="portal" data-state={state.value}>
      <div ref={veil} class="veil" />
      <canvas ref={canvas} />
      {holding.value && <Hold link={link} page={page} />}
    </div>
  );
}
