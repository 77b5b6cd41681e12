// The import rules of docs/architecture.md.

const OURS = '^(shared|dat-cache|main|preload|renderer|scripts|tests)/';
const FOUNDATIONS = ['main/physics', 'main/protocol', 'main/net'];

/** What each folder may import of ours, besides itself and `shared`. */
const MAY_IMPORT = {
  shared: [],
  renderer: [],
  preload: [],
  'dat-cache': [],
  'main/net': [],
  'main/protocol': [],
  'main/physics': [],
  'main/world': FOUNDATIONS,
  'main/game': ['main/world', ...FOUNDATIONS],
  'main/client': ['main/game', 'main/world', ...FOUNDATIONS],
  'main/practice': ['dat-cache', ...FOUNDATIONS],
  'main/hosts': ['main', 'dat-cache'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `layer-${folder}`,
        { path: `^${folder}/` },
        { path: OURS, pathNot: `^(${['shared', folder, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'no-node-in-pure-code',
      { path: '^(shared|renderer|preload|main/(physics|protocol|world|game|client))/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-sockets-in-the-core',
      { path: '^main/(world|game|client)/' },
      { path: '^main/net/(links|capture|relay)/' },
    ),
    forbid(
      'electron-only-in-the-shell',
      { pathNot: '^(main/hosts/electron|preload)/' },
      { path: 'node_modules/electron/' },
    ),
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
