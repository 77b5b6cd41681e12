import { safeStorage } from 'electron';
import { UserError } from '../../../shared/errors.ts';
import type { Keystore } from '../launcher/desktop.ts';

const onLinux = process.platform === 'linux';
/** Where no keyring answers, Linux's Chromium uses a key that everybody knows, and this mark. */
const PUBLIC_KEY_MARK = 'v10';

async function seal(password: string): Promise<string> {
  const sealed = (await safeStorage.isAsyncEncryptionAvailable())
    ? await safeStorage.encryptStringAsync(password).catch(() => undefined)
    : undefined;
  if (!sealed || (onLinux && sealed.toString('latin1').startsWith(PUBLIC_KEY_MARK))) {
    throw new UserError("The password was not saved: the system's keystore is locked or absent.");
  }
  return sealed.toString('base64');
}

async function open(sealed: string): Promise<string> {
  try {
    return (await safeStorage.decryptStringAsync(Buffer.from(sealed, 'base64'))).result;
  } catch {
    throw new UserError("The system's keystore would not give the saved password, so type it.");
  }
}

/** Call once the app is ready. It leaves the keystore shut, since opening it may ask the player. */
export function systemKeystore(): Keystore | undefined {
  const absent = onLinux && safeStorage.getSelectedStorageBackend() === 'basic_text';
  return absent ? undefined : { seal, open };
}
