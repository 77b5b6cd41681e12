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
