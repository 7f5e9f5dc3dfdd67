#!/usr/bin/env bash
# Cross-builds Qt's base for Windows from the distribution's own source package, into PREFIX.
# Usage: build-windows-qt.sh PREFIX. Does nothing if PREFIX already holds a finished build.
set -euo pipefail

prefix=$1
here=$(cd "$(dirname "$0")" && pwd)
[[ -e $prefix/.complete ]] && exit 0

echo "Building Qt for Windows into $prefix. This takes about a quarter of an hour, once."
work=$prefix.work
mkdir -p "$work"
cd "$work"
"$here/fetch-debian-source.sh" qt6-base
source_dir=$(find . -maxdepth 1 -type d -name 'qt6-base-*' | head -n 1)

# tabletevent needs a header that Debian removes; directwrite does not link without direct2d.
cp "$here/mingw-toolchain.cmake" "$work/toolchain.cmake"
cmake -S "$source_dir" -B build -G Ninja --toolchain "$work/toolchain.cmake" --log-level=WARNING \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no \
    -DFEATURE_{network,sql,dbus,xml,concurrent,printsupport,pkg_config,vulkan,jpeg,gif}=OFF \
    -DFEATURE_{tabletevent,direct2d,directwrite,directwrite3}=OFF
cmake --build build
cmake --install build --strip >/dev/null

install -D -m 644 "$source_dir/debian/copyright" "$prefix/licences/copyright.txt"
touch "$prefix/.complete"
cd "$prefix" && rm -rf "$work"
