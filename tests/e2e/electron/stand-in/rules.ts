// What the stand-in's parts share: its way of refusing, and its line to the test that started it.

import { writeSync } from 'node:fs';

export const BROKE_A_RULE = 70;

/** The machine that the test has asked for. */
export const machine: {
  platform: NodeJS.Platform;
  /** `none` is a Linux desktop that Chromium doesn't know, and `silent` one that gives no key. */
  keyring: 'open' | 'locked' | 'silent' | 'none';
  workArea: { width: number; height: number };
  packaged: boolean;
} = JSON.parse(process.env.STAND_IN_MACHINE);

export const state = { ready: false, exiting: false };
export const leave = process.exit.bind(process);

/** It ends the process, since the app might catch an error and carry on. */
export function rule(holds: unknown, broken: string): asserts holds {
  if (holds) return;
  writeSync(2, `${new Error(`Electron's rule: ${broken}`).stack}\n`);
  leave(BROKE_A_RULE);
}

export const needsReady = (what: string) => rule(state.ready, `${what} needs a ready app`);
export const beforeReady = (what: string) => rule(!state.ready, `${what} must precede ready`);

/** Refuses any member that has not been checked against Electron's documentation and added here. */
export function strict<Api extends object>(name: string, api: Api): Api {
  return new Proxy(api, {
    get(target, key) {
      const known = key in target || typeof key === 'symbol' || key === 'then';
      rule(known, `${name}.${String(key)} is deprecated, or unknown to the stand-in`);
      return target[key];
    },
  });
}

export function cancellable<Details extends object>(details?: Details) {
  const event = {
    ...details,
    defaultPrevented: false,
    preventDefault: () => void (event.defaultPrevented = true),
  };
  return event;
}

/** Values are copied by the structured clone algorithm, as in Electron. */
export function tell(event: string, ...args: unknown[]): void {
  if (process.connected) process.send({ event, args });
}

/** What the test can do to the app, as the player, the page or the system. */
export const outside: Record<string, (...args: never[]) => unknown> = {};

export function listenToTest(): void {
  process.on('disconnect', () => leave(1));
  process.on('message', async ({ id, name, args }: { id: number; name: string; args: never[] }) =>
    tell(`answer ${id}`, await outside[name](...args)),
  );
}
