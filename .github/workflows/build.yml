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
  LINUX_PACKAGES: libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0 xvfb xdotool

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.13"]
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

  build:
    strategy:
      fail-fast: false
      matrix:
        # The Linux app needs a C library at least as new as its builder's, so that one is old.
        os: [ubuntu-22.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: scripts/pins.txt
      - name: Build
        run: python scripts/build_app.py
      - name: Play every mode in the app
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          echo "$LINUX_PACKAGES" | xargs sudo apt-get install -y
          python scripts/try_app.py
      - name: Start the app and ask its doctor
        if: runner.os != 'Linux'
        run: python scripts/try_app.py --allow-no-opengl
      - uses: actions/upload-artifact@v5
        with:
          name: Parlour-${{ runner.os }}
          path: dist/Parlour-*
          if-no-files-found: error
          compression-level: 0
      - uses: actions/upload-artifact@v5
        if: always() && runner.os == 'Linux'
        with:
          name: screens
          path: build/trial
          if-no-files-found: ignore
