/** Those of Chromium's switches that packages, test drivers and people with a balky GPU add. */
const CHROMIUM_SWITCH =
  /^(-psn_.*|--(no-sandbox|no-zygote|enable|disable|use|ozone|gtk|force|ignore-gpu|in-process|remote-debugging|inspect|host-resolver|js-flags|lang|log-level|password-store|user-data-dir)([-=].*)?)$/s;

/**
 * Ours, of all that Electron was started with. Any other switch of Chromium's can go before a `--`.
 * `hasAppPath` is for the bare binary, which is told first which app to run.
 */
export function ownArguments(argv: readonly string[], hasAppPath: boolean): string[] {
  const appPathAt = hasAppPath ? argv.findIndex((arg, at) => at > 0 && !arg.startsWith('-')) : 0;
  const args = argv.filter((_, at) => at !== 0 && at !== appPathAt);
  const first = args.findIndex((arg) => arg === '--' || !arg.startsWith('--'));
  if (args[first] === '--') return args.slice(first + 1);
  return args.filter((arg, at) => args[at - 1] === '-v' || !CHROMIUM_SWITCH.test(arg));
}
