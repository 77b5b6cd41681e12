// All that the page has been told to show. It outlives a stage, which is rebuilt from it.

import type { ReceiptBatch } from '../../shared/ipc/receipts.ts';
import type { Vantage } from '../../shared/ipc/views.ts';
import { Director } from './director.ts';
import type { PlaySound } from './effects/performer.ts';
import { Roster } from './entities/roster.ts';
import { TickClock } from './entities/tick-clock.ts';
import { NO_OVERLAYS, type OverlayChoice } from './overlays.ts';

export class Scenario {
  readonly roster = new Roster();
  readonly clock = new TickClock();
  readonly director = new Director();
  /** The view window, nearest first. */
  landblocks: readonly number[] = [];
  selected: number | undefined;
  overlays: OverlayChoice = NO_OVERLAYS;
  alwaysDay = false;
  /** For the sounds of scripts. */
  playSound: PlaySound | undefined;
  /** The server's clock, and the page's at the time that it was told. */
  serverTime: { readonly timeS: number; readonly atMs: number } | undefined;

  setLandblocks(nearestFirst: readonly number[]): void {
    this.landblocks = nearestFirst;
  }

  apply(batch: ReceiptBatch, nowMs: number): void {
    this.clock.observe(batch.timeMs, nowMs);
    this.roster.apply(batch);
  }

  follow(guid: number | undefined): void {
    this.director.followed = guid;
  }

  setVantage(vantage: Vantage | null): void {
    this.director.vantage = vantage;
  }

  clear(): void {
    this.roster.clear();
    this.director.clear();
    this.landblocks = [];
    this.selected = undefined;
  }

  serverTimeS(nowMs: number): number | undefined {
    return this.serverTime && this.serverTime.timeS + (nowMs - this.serverTime.atMs) / 1000;
  }
}
