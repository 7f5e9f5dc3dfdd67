#!/usr/bin/env bash
# Cross-builds SDL2's sound and gamepad parts for Windows from the distribution's own source package, into PREFIX.
# Usage: build-windows-sdl.sh PREFIX. Does nothing if PREFIX already holds a build with these options.
set -euo pipefail

prefix=$1
here=$(cd "$(dirname "$0")" && pwd)

# Video stays in, because SDL's DirectInput code takes its hidden window from there.
options=(-DSDL_{STATIC,TEST,RENDER,POWER,SENSOR,LOCALE,MISC,OPENGL,OPENGLES,VULKAN}"=OFF" -DSDL2_DISABLE_SDL2MAIN=ON)
grep -qsxF -- "${options[*]}" "$prefix/.complete" && exit 0

echo "Building SDL for Windows into $prefix. This takes a few minutes, once."
work=$prefix.work
mkdir -p "$work"
cd "$work"
"$here/fetch-debian-source.sh" libsdl2
source_dir=$(find . -maxdepth 1 -type d -name 'libsdl2-*' | head -n 1)

"$here/build-with-progress.sh" "$source_dir" "$prefix" "${options[@]}"

echo "${options[*]}" >"$prefix/.complete"
cd "$prefix" && rm -rf "$work"
