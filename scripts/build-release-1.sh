#!/usr/bin/env bash
# Builds release 1 from the history, with its tests, in FOLDER. It does nothing the second time.
#
#   build-release-1.sh FOLDER
set -euo pipefail
cd "$(dirname "$0")/.."

commit=704dbbc0bc5eda1535092c9737f3bdeb8f13da0d
folder=$1

[[ ! -x $folder/build/bastide ]] || exit 0
if ! git cat-file -e $commit 2>/dev/null; then
    echo "$0: this needs the commit $commit. In a shallow clone, run: git fetch --unshallow" >&2
    exit 1
fi
mkdir -p "$folder"
git archive $commit | tar -x -C "$folder"
env -u MAKEFLAGS make -C "$folder" -s -j"$(getconf _NPROCESSORS_ONLN)" VERBOSE=1 CFLAGS=-O0 all
