// One stay in the world: the scene and its sound, kept in step with main.

import { computed } from '@preact/signals';
import { WorldAudio } from '../audio/world-audio.ts';
import type { MainLink } from '../link/main-link.ts';
import { WorldScene } from '../scene/world-scene.ts';
import type { PageState } from './page-state.ts';
import type { Arrival } from './portal/arrival.ts';
import { hidesWorld } from './portal/fades.ts';

declare global {
  interface Window {
    /** For the developer console and the window tests. */
    sceneStats?: WorldScene['stats'] | undefined;
    audioStats?: WorldAudio['stats'] | undefined;
  }
}

type Stop = () => void;

function stopAll(stops: readonly Stop[]): Stop {
  return () => stops.forEach((stop) => stop());
}

/** Calls `use` with a value now, and whenever it has changed. */
function track<Value>(read: () => Value, use: (value: Value) => void): Stop {
  return computed(read).subscribe(use);
}

/** What `clear` makes the scene forget. */
function tellWorld(scene: WorldScene, { views }: MainLink): Stop {
  const player = () =>
    views.screen.value.kind === 'world' ? views.screen.value.player : undefined;
  const foe = () => {
    const fighting = views.combatMode.value !== 'peace' && (views.targetHealth.value ?? 0) > 0;
    const wanted = fighting && views.options.value.keepTargetInView;
    return wanted ? views.selection.value?.guid : undefined;
  };
  return stopAll([
    track(foe, (guid) => scene.keepInView(guid)),
    views.landblocks.subscribe((landblocks) => scene.setLandblocks(landblocks)),
    views.vantage.subscribe((vantage) => scene.setVantage(vantage)),
    views.serverTimeS.subscribe((timeS) => scene.setServerTime(timeS)),
    track(player, (guid) => scene.follow(guid)),
    track(
      () => views.selection.value?.guid,
      (guid) => scene.select(guid),
    ),
  ]);
}

/** Returns the way to end it. Throws a UserError if the world can't be drawn. */
export function showWorld(
  canvas: HTMLCanvasElement,
  link: MainLink,
  page: PageState,
  arrival: Arrival,
): Stop {
  const { settings, passage } = link.views;
  const scene = new WorldScene(canvas, link, settings.value.quality);
  const audio = new WorldAudio(link, () => scene.listener());
  scene.setSpeaker((hook, by) => audio.playHook(hook, by));
  let stopTelling: Stop | undefined;
  const stop = stopAll([
    link.epoch.subscribe(() => {
      stopTelling?.();
      scene.clear();
      stopTelling = tellWorld(scene, link);
    }),
    () => stopTelling?.(),
    link.watchWorld({
      onReceipts(batch) {
        scene.apply(batch);
        audio.apply(batch);
      },
      onSpeech: (guid, words) => scene.say(guid, words),
      explain: (guid) => scene.explain(guid),
    }),
    track(
      () => settings.value.quality,
      (quality) => scene.setQuality(quality),
    ),
    track(
      () => hidesWorld(arrival.state.value),
      (covered) => scene.setCovered(covered),
    ),
    track(
      () => page.freeCamera.value,
      (free) => scene.setFreeCamera(free),
    ),
    page.overlays.subscribe((overlays) => scene.setOverlays(overlays)),
    settings.subscribe(({ daylight }) => scene.setAlwaysDay(daylight)),
    settings.subscribe((volumes) => audio.setVolumes(volumes)),
    arrival.state.subscribe((state) =>
      audio.setPassage(
        state === 'off' ? null : { cause: 'login', lastsMs: null, ...passage.value, state },
      ),
    ),
    arrival.watch(() => scene.whenViewReady()),
  ]);
  page.scene.value = scene;
  window.sceneStats = () => scene.stats();
  window.audioStats = () => audio.stats();
  return () => {
    stop();
    page.scene.value = window.sceneStats = window.audioStats = undefined;
    audio.dispose();
    scene.dispose();
  };
}
