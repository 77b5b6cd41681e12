import { beforeReady, needsReady, rule, strict } from './rules.ts';

const standardSchemes = new Set<string>();
let registered = false;

export const protocol = strict('protocol', {
  registerSchemesAsPrivileged(schemes: { scheme: string; privileges: Record<string, boolean> }[]) {
    beforeReady('registerSchemesAsPrivileged');
    rule(!registered, 'registerSchemesAsPrivileged can be called only once');
    registered = true;
    for (const { scheme, privileges } of schemes) {
      rule(!privileges.corsEnabled, 'corsEnabled opens a scheme to every origin');
      rule(!privileges.bypassCSP, 'bypassCSP exempts a scheme from the policy');
      if (privileges.standard && privileges.secure) standardSchemes.add(scheme);
    }
  },
});

/** What main has set on each session. Until it does, Electron grants every permission. */
export const handlersOf = new Map<object, ReturnType<typeof firstHandlers>>();

function firstHandlers() {
  return {
    schemes: new Map<string, (request: Request) => Response | Promise<Response>>(),
    check: (() => true) as (contents: unknown, permission: string) => boolean,
    request: (_: unknown, __: string, answer: (granted: boolean) => void) => answer(true),
    spellChecks: true,
  };
}

export const session = strict('session', {
  fromPartition(name: string) {
    needsReady('a session');
    rule(name && !name.startsWith('persist:'), 'a second client would find its folder locked');
    const handlers = firstHandlers();
    const made = strict('Session', {
      protocol: strict('Session.protocol', {
        handle(scheme: string, handler: (request: Request) => Response) {
          rule(standardSchemes.has(scheme), 'relative URLs need a standard, secure scheme');
          rule(!handlers.schemes.has(scheme), 'a scheme has one handler');
          handlers.schemes.set(scheme, handler);
        },
      }),
      setPermissionCheckHandler: (check) => void (handlers.check = check),
      setPermissionRequestHandler: (request) => void (handlers.request = request),
      setSpellCheckerEnabled: (on: boolean) => void (handlers.spellChecks = on),
    });
    handlersOf.set(made, handlers);
    return made;
  },
});
