# This workflow has never run: it has only been checked with actionlint. See docs/building.md.
name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  LINUX_PACKAGES: >-
    libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0 xvfb xdotool
    openbox wmctrl x11-xkb-utils x11-xserver-utils

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: scripts/pins.txt
      - name: Check
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          echo "$LINUX_PACKAGES" | xargs sudo apt-get install -y
          python scripts/check.py
      # These runners may have no OpenGL 3.3. The run then carries a warning that counts the skips.
      - name: Check, skipping what needs OpenGL if there is none
        if: runner.os != 'Linux'
        run: python scripts/check.py -p without_opengl
      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: differences-${{ matrix.os }}-${{ matrix.python }}
          path: build/references
          if-no-files-found: ignore

  platforms:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/platforms.py

  build-linux:
    runs-on: ubuntu-24.04
    # The app needs a C library as new as its builder's, so it is built on an older system.
    container:
      image: python:3.11-bookworm
      options: --privileged # for the read-only mount that the app is tried on
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: python scripts/build_app.py
      - name: Install the app, play every mode, and remove it
        run: |
          apt-get update
          echo "$LINUX_PACKAGES" | xargs apt-get install -y
          python scripts/try_app.py --installer
      - uses: actions/upload-artifact@v5
        with:
          name: Parlour-Linux
          path: dist/Parlour-*
          if-no-files-found: error
          compression-level: 0
      - uses: actions/upload-artifact@v5
        if: always()
        with:
          name: screens
          path: build/trial
          if-no-files-found: ignore

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: scripts/pins.txt
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build
        run: python scripts/build_app.py
      - name: Install the app, ask its doctor, and remove it
        run: python scripts/try_app.py --installer --allow-no-opengl
      - uses: actions/upload-artifact@v5
        with:
          name: Parlour-${{ runner.os }}
          path: dist/Parlour-*
          if-no-files-found: error
          compression-level: 0

  publish:
    if: github.ref_type == 'tag'
    needs: [test, build-linux, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: Parlour-*
          merge-multiple: true
      - name: Publish the three installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*.deb ./*-setup.exe ./*.dmg
