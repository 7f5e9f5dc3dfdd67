# Builds and tests on each system. A tag such as v1.2.0 also makes a release with the packages.
name: Build
on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # The oldest system that the .deb is for.
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates dpkg-dev file git
      - uses: actions/checkout@v7
      - run: ./run test
      - run: ./run build && cpack --config build/release/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: build/packages/*.deb, if-no-files-found: error}

  windows:
    runs-on: windows-2022 # It has NSIS, and Visual Studio's vcpkg.
    steps:
      - uses: actions/checkout@v7
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with: {version: 6.8.3, arch: win64_msvc2022_64, cache: true}
      - run: cmake --preset windows-native -DSNAKE_TESTS=ON "-DCMAKE_PREFIX_PATH=$env:QT_ROOT_DIR"
      - run: cmake --build --preset windows-native
      - run: ctest --test-dir build/windows-native --output-on-failure --no-tests=error
      - run: cpack --config build/windows-native/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with: {name: windows, path: build/packages/snake-*, if-no-files-found: error}

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v7
      - run: brew install cli11 gettext nlohmann-json qt rapidcheck sdl2 tmux utf8cpp
      - run: cmake --preset test --compile-no-warning-as-error
      - run: cmake --build --preset test
      - run: ctest --test-dir build/test --output-on-failure --no-tests=error -LE wine

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {path: packages, merge-multiple: true}
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
