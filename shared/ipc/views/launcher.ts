export interface DatFinding {
  readonly name: string;
  /** `absent` is an optional file that is not there, and `outdated` one from an earlier patch. */
  readonly state: 'sound' | 'outdated' | 'absent' | 'missing' | 'faulty';
  /** One sentence. */
  readonly text: string;
}

export interface DatDiagnosis {
  /** Where the files were looked for, which may be below or above the path that was given. */
  readonly dir: string;
  readonly files: readonly DatFinding[];
  /** Why they won't do. */
  readonly problem: string | undefined;
}

/** What the login form starts with. No view ever holds a password. */
interface LoginDefaults {
  readonly server: string;
  readonly account: string;
  readonly datDir: string;
  /** Main still has the password that was last given for these, so it need not be typed again. */
  readonly passwordHeld: boolean;
}

export interface DatCheck {
  /** The text that was checked. */
  readonly typed: string;
  readonly diagnosis: DatDiagnosis | undefined;
  /** Usual folders that would do, when this one won't. */
  readonly others: readonly string[];
}

export interface ServerProfile {
  readonly title: string;
  readonly address: string;
  /** The community list's, which outlasts a change of name or address. */
  readonly id?: string | undefined;
  /** Some servers have DAT files of their own. */
  readonly datDir?: string | undefined;
}

export interface AccountKey {
  readonly account: string;
  /** ThwargLauncher's accounts have none, and go with any server. */
  readonly server?: string | undefined;
}

interface AccountProfile extends AccountKey {
  readonly alias?: string | undefined;
  readonly passwordSaved: boolean;
}

export interface ListedServer extends ServerProfile {
  readonly description: string;
  /** Its emulator, rules and status, such as ACE, PvE and Stable. */
  readonly tags: readonly string[];
}

type ServerList =
  | { readonly kind: 'unasked' | 'loading'; readonly host: string }
  | { readonly kind: 'failed'; readonly host: string; readonly problem: string }
  | {
      readonly kind: 'ready';
      readonly servers: readonly ListedServer[];
      readonly problems: readonly string[];
    };

/** What an import from ThwargLauncher would bring. */
interface ThwargOffer {
  readonly path: string;
  readonly servers: readonly string[];
  readonly accounts: readonly string[];
  readonly problems: readonly string[];
}

export interface LauncherViews {
  readonly login: LoginDefaults;
  readonly dats: DatCheck | null;
  readonly servers: readonly ServerProfile[];
  readonly accounts: readonly AccountProfile[];
  readonly serverList: ServerList | null;
  readonly thwarg: ThwargOffer | null;
  /** What this host can do. */
  readonly desktop: { readonly picksFolders: boolean; readonly savesPasswords: boolean };
  /** For the screens that have no chat box. */
  readonly notices: readonly string[];
  /** Main waits for a picture of the scene. */
  readonly pictureWanted: boolean;
}

export const FIRST_LAUNCHER_VIEWS: LauncherViews = {
  login: { server: '', account: '', datDir: '', passwordHeld: false },
  dats: null,
  servers: [],
  accounts: [],
  serverList: null,
  thwarg: null,
  desktop: { picksFolders: false, savesPasswords: false },
  notices: [],
  pictureWanted: false,
};

export function sameServer(a: string, b: string): boolean {
  const plain = (address: string) =>
    address
      .trim()
      .toLowerCase()
      .replace(/:9000$/, '');
  return plain(a) === plain(b);
}

/** Servers take an account's name in any letter case. */
export function sameAccount(a: AccountKey, b: AccountKey): boolean {
  const sameName = a.account.trim().toLowerCase() === b.account.trim().toLowerCase();
  return sameName && sameServer(a.server ?? '', b.server ?? '');
}

/** The one for this very server, or else one that goes with any. */
export function accountFor<Account extends AccountKey>(
  accounts: readonly Account[],
  key: AccountKey,
): Account | undefined {
  const find = (wanted: AccountKey) => accounts.find((each) => sameAccount(each, wanted));
  return find(key) ?? find({ account: key.account });
}
