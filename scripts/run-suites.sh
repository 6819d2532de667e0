#!/bin/sh
# Runs every Check program named, one a core at a time, also after one has failed.
set -eu

if [ $# -eq 0 ]; then
    echo 'No Check suite matches.' >&2
    exit 1
fi

# Each suite's output is held back until it ends, so that two do not mix.
# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
    output=$("$0" 2>&1) && status=0 || status=1
    echo "$output"
    [ $status -eq 0 ] || echo "Failed: $0" >&2
    exit $status'
