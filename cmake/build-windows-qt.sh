#!/usr/bin/env bash
# Cross-builds Qt's base and Qt SVG for Windows from the distribution's own source packages, into PREFIX.
# Usage: build-windows-qt.sh PREFIX. Does nothing if PREFIX already holds a build with these features.
set -euo pipefail

prefix=$1
here=$(cd "$(dirname "$0")" && pwd)

# tabletevent needs a header that Debian removes. Qt draws text on a scaled display with DirectWrite,
# whose font engine needs direct2d; direct2d1_1 and directwrite3 add only what a program must ask for.
features=(-DFEATURE_{network,sql,dbus,xml,concurrent,printsupport,pkg_config,vulkan,jpeg,gif,tabletevent}"=OFF"
    -DFEATURE_{directwrite,direct2d}"=ON" -DFEATURE_{directwrite3,direct2d1_1}"=OFF")
packages=(qt6-base qt6-svg)
grep -qsxF -- "${packages[*]} ${features[*]}" "$prefix/.complete" && exit 0

echo "Building Qt for Windows into $prefix. This takes about a quarter of an hour, once."
work=$prefix.work
for package in "${packages[@]}"; do
    mkdir -p "$work/$package"
    cd "$work/$package"
    "$here/fetch-debian-source.sh" "$package"
    source_dir=$(find . -maxdepth 1 -type d -name "$package-*" | head -n 1)

    if [[ $package == qt6-base ]]; then
        options=("${features[@]}" -DINPUT_opengl=no)
    else # It is built against the base that has just been installed.
        options=(-DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix")
    fi
    "$here/build-with-progress.sh" "$source_dir" "$prefix" "${options[@]}" \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -dumpmachine)/cmake" \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
done

echo "${packages[*]} ${features[*]}" >"$prefix/.complete"
cd "$prefix" && rm -rf "$work"
