#!/usr/bin/env bash
# Unpacks the distribution's source package PACKAGE into the current folder.
# Usage: fetch-debian-source.sh PACKAGE
set -euo pipefail

# A private deb-src list leaves the system's apt set-up alone.
mkdir -p sources lists/partial
# shellcheck disable=SC2016,SC1091 # apt expands these fields itself; os-release is the system's
apt-get indextargets --format 'deb-src [signed-by=$(SIGNED_BY)] $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Created-By: Packages' "Origin: $(. /etc/os-release && echo "${NAME%% *}")" |
    sed 's/\[signed-by=\(\$(SIGNED_BY)\)\?\] //' | sort -u >sources/source.list
apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$PWD/sources"
    -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD/cache" -o APT::Sandbox::User="$(id -un)")
"${apt[@]}" update
# dpkg-source lists each patch, with warnings about some.
"${apt[@]}" source "$1" >fetch.log 2>&1 || { cat fetch.log >&2 && exit 1; }
