name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  # The runners have no GPU.
  SOFTWARE_GL: --use-angle=swiftshader --enable-unsafe-swiftshader

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run check
        if: runner.os == 'Linux'
      - run: npm test
      - name: Run the lane for a player's own DATs, on the practice world's
        run: |
          npm start -- practice export "$RUNNER_TEMP/dats"
          ACDREAM_DAT_DIR="$RUNNER_TEMP/dats" npm test -- tests/own-dats
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-output-${{ runner.os }}
          path: test-output/

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run package -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          # The Mac's signature is ad hoc and uses no secret, but the app can't start without it.
          CSC_FOR_PULL_REQUEST: 'true'
      - name: Install the .deb and smoke-test it, then the AppImage
        if: runner.os == 'Linux'
        run: |
          read -ra gl <<<"$SOFTWARE_GL"
          sudo apt-get update
          sudo apt-get install --yes xvfb ./release/*.deb
          xvfb-run -a acdream "${gl[@]}" --smoke-test --screenshot smoke-deb.png
          APPIMAGE_EXTRACT_AND_RUN=1 xvfb-run -a ./release/*.AppImage "${gl[@]}" --smoke-test --screenshot smoke-appimage.png
      - name: Run the installer and smoke-test what it installed
        if: runner.os == 'Windows'
        run: |
          read -ra gl <<<"$SOFTWARE_GL"
          MSYS_NO_PATHCONV=1 ./release/*-setup.exe /S
          "$LOCALAPPDATA/Programs/acdream/acdream.exe" "${gl[@]}" --smoke-test --screenshot smoke-windows.png
      - name: Mount the disk image and smoke-test its app
        if: runner.os == 'macOS'
        run: |
          read -ra gl <<<"$SOFTWARE_GL"
          hdiutil attach release/*-arm64.dmg -mountpoint "$RUNNER_TEMP/image" -nobrowse
          "$RUNNER_TEMP/image/acdream.app/Contents/MacOS/acdream" "${gl[@]}" --smoke-test --screenshot smoke-mac.png
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: acdream-${{ runner.os }}
          compression-level: 0
          path: |
            release/*.exe
            release/*.zip
            release/*.dmg
            release/*.AppImage
            release/*.deb
            smoke-*.png

  command:
    name: Install as a command on an older Node
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        from: [tarball, git]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm install --global "./$(npm pack --silent)"
        if: matrix.from == 'tarball'
      - run: |
          git switch --create installed
          npm install --global "git+$(node -p 'url.pathToFileURL(".").href')#installed"
        if: matrix.from == 'git'
      - run: echo /loc | acdream headless --practice --json | grep '"event":"location"'
        working-directory: ${{ runner.temp }}
      - run: acdream doctor
        working-directory: ${{ runner.temp }}
