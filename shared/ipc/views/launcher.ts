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

/** What the login form starts with. It never holds a password. */
export interface LoginDefaults {
  readonly server: string;
  readonly account: string;
  readonly datDir: string;
}

export interface LauncherViews {
  readonly login: LoginDefaults;
}

export const FIRST_LAUNCHER_VIEWS: LauncherViews = {
  login: { server: '', account: '', datDir: '' },
};
