name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    # Debian 12, with the oldest line of Node that Cachesmith supports. .ci/run fetches the newest for the uploads.
    container:
      image: node:20-bookworm
      # The tests of a full disk mount one.
      options: --init --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci

      - name: Build the installers
        # A .deb must name a home page.
        run: npm run installers -- "--config.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          # The signature on macOS is ad hoc and uses no secret, and the app does not start without it.
          CSC_FOR_PULL_REQUEST: 'true'

      - name: Install and try it on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y ./dist/*.deb xvfb libglib2.0-bin shared-mime-info
          gio info -a standard::content-type resources/examples/simon.box.json | grep cachesmith+json
          gio info -a standard::content-type package.json | grep application/json
          xvfb-run -a npm run smoke -- /usr/bin/cachesmith-studio

      - name: Install and try it on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/*.exe).FullName /S
          $json = Get-Item HKCU:/Software/Classes/.json
          if ($json.GetValue('') -eq 'Cachesmith.Design') { throw 'It took over .json files.' }
          if ($json.OpenSubKey('OpenWithProgids').GetValueNames() -notcontains 'Cachesmith.Design') { throw 'It is not under Open with.' }
          npm run smoke "$env:LOCALAPPDATA/Programs/cachesmith/Cachesmith.exe"

      - name: Install and try it on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*-arm64.dmg -nobrowse -mountpoint "$RUNNER_TEMP/disk"
          ditto "$RUNNER_TEMP/disk/Cachesmith.app" /Applications/Cachesmith.app
          codesign --verify --deep --strict /Applications/Cachesmith.app
          npm run smoke -- /Applications/Cachesmith.app/Contents/MacOS/Cachesmith

      - uses: actions/upload-artifact@v7
        with:
          name: Cachesmith-${{ runner.os }}
          path: |
            dist/Cachesmith-*.exe
            dist/Cachesmith-*.dmg
            dist/Cachesmith-*.deb
            dist/Cachesmith-*.tar.gz
          if-no-files-found: error
