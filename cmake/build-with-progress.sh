#!/usr/bin/env bash
# Configures, builds and installs another project's SOURCE with MinGW, in the current folder.
# Prints only how far it has come. The rest goes to build.log, whose end is shown on a failure.
# Usage: build-with-progress.sh SOURCE PREFIX [CMAKE_OPTION...]
set -euo pipefail

source_dir=$1
prefix=$2
shift 2
trap 'tail -n 40 build.log >&2; echo "The build failed. All that it said is in $PWD/build.log." >&2' ERR

# Qt remembers the toolchain file's path, and a checkout may move.
cp "$(dirname "$0")/mingw-toolchain.cmake" toolchain.cmake
echo "  configuring"
cmake -S "$source_dir" -B build -G Ninja --toolchain "$PWD/toolchain.cmake" \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel "$@" >build.log 2>&1

NINJA_STATUS='step %f of %t: ' cmake --build build 2>&1 | tee -a build.log | {
    shown=0
    while read -r line; do
        [[ $line =~ ^step\ ([0-9]+)\ of\ ([0-9]+): ]] || continue
        percent=$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))
        if ((percent / 5 > shown / 5)); then
            echo "  compiling: $percent%"
            shown=$percent
        fi
    done
}
cmake --install build --strip >>build.log 2>&1
package=$(sed -n 's/^Source: //p' "$source_dir/debian/control")
install -D -m 644 "$source_dir/debian/copyright" "$prefix/licences/$package.txt"
