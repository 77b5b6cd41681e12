// The synchronous methods are left out, since Electron 46 removes them.

import { machine, needsReady, state, strict, tell } from './rules.ts';

const { platform, keyring } = machine;
/** Only on Linux does this mark mean the key that everybody knows. */
const MARK = platform === 'linux' && keyring === 'open' ? 'v11' : 'v10';
const scramble = (bytes: Uint8Array) => bytes.map((byte) => byte ^ 0x5a);

function unlock(what: string): void {
  needsReady(what);
  tell('keyring');
  if (keyring === 'locked') throw new Error(`Error in safeStorage.${what}.`);
}

export const safeStorage = strict('safeStorage', {
  ...(platform === 'linux' && {
    getSelectedStorageBackend() {
      if (!state.ready) return 'unknown';
      return keyring === 'none' ? 'basic_text' : 'gnome_libsecret';
    },
  }),
  isAsyncEncryptionAvailable: async () => (tell('keyring'), state.ready),
  async encryptStringAsync(text: string) {
    unlock('encryptStringAsync');
    return Buffer.concat([Buffer.from(MARK), scramble(Buffer.from(text))]);
  },
  async decryptStringAsync(sealed: Buffer) {
    unlock('decryptStringAsync');
    return { result: scramble(sealed.subarray(MARK.length)).toString(), shouldReEncrypt: false };
  },
});
