appId: org.acdream.acdream
productName: acdream
copyright: Copyright © The acdream contributors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  output: release
  buildResources: packaging

extraMetadata:
  # A .deb must name a home page. The workflow gives it the repository's.
  homepage: https://acdream.invalid

# better-sqlite3's binaries use only Node-API, so the same ones run in Electron.
npmRebuild: false

# A worker thread can't be trusted to load a native module from inside the archive.
asarUnpack:
  - dist/main/**
  - node_modules/better-sqlite3/**

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and on a Mac this would ask for the Keychain at the first start.
  enableCookieEncryption: false

electronLanguages: [en-US]

# Electron's and Chromium's come with Electron.
extraResources:
  - { from: LICENSE, to: licences/acdream.txt }
  - { from: dist/main/licences.md, to: licences/main.md }
  - { from: dist/renderer/licences.md, to: licences/page.md }
  - { from: node_modules/@babylonjs/core/NOTICE.md, to: licences/babylon-notice.md }
  - { from: node_modules/better-sqlite3/LICENSE, to: licences/better-sqlite3.txt }

# Each system has the whole list of files, since one of only exclusions would pack the whole
# project. Its SQLite binary is spelt out, since ${platform} is the system that does the building.

win:
  icon: packaging/icon.ico
  # Electron quits if any argument follows one such as host:port, unless `--` came first.
  extraFiles:
    - { from: packaging/acdream.cmd, to: acdream.cmd }
  target:
    - { target: nsis, arch: [x64] }
    - { target: zip, arch: [x64] }
  files:
    - &bundles dist/{main,preload,renderer}/**
    - &stamps '!**/.stamp'
    - &headers '!node_modules/node-addon-api/**'
    - &sources '!node_modules/better-sqlite3/{binding.gyp,build,deps,src}{,/**}'
    - '!node_modules/better-sqlite3/prebuilds/!(win32-${arch}.node)'

nsis:
  # For this user alone, so that it asks for nothing, and starts the game when it is done.
  oneClick: true
  perMachine: false
  differentialPackage: false
  artifactName: ${productName}-${version}-setup.${ext}

mac:
  icon: packaging/icon.icns
  category: public.app-category.role-playing-games
  minimumSystemVersion: '13.0'
  # Signed ad hoc, without which an arm64 Mac kills a binary whose fuses have been changed. The
  # hardened runtime would then refuse the app's own libraries, as they belong to no team.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: acdream connects to the game server that you choose.
  target:
    - { target: dmg, arch: [arm64, x64] }
  files:
    - *bundles
    - *stamps
    - *headers
    - *sources
    - '!node_modules/better-sqlite3/prebuilds/!(darwin-${arch}.node)'

dmg:
  writeUpdateInfo: false

linux:
  icon: packaging/icons
  category: Game;RolePlaying
  synopsis: A client for Asheron's Call
  maintainer: The acdream contributors <maintainers@acdream.invalid>
  syncDesktopName: true
  target: [AppImage, deb]
  files:
    - *bundles
    - *stamps
    - *headers
    - *sources
    - '!node_modules/better-sqlite3/prebuilds/!(linux-${arch}.node)'

deb:
  packageCategory: games
  # electron-builder's own list, with the sound and GPU libraries and the C library that SQLite needs.
  depends:
    - libasound2t64 | libasound2
    - libatspi2.0-0
    - libc6 (>= 2.34)
    - libgbm1
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libsecret-1-0
    - libuuid1
    - libxss1
    - libxtst6
    - xdg-utils
