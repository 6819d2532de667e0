#!/bin/sh
# Runs every Check program named, also after one has failed.
set -eu

if [ $# -eq 0 ]; then
    echo 'No Check suite matches.' >&2
    exit 1
fi

failed=
for suite in "$@"; do
    "$suite" || failed="$failed $suite"
done

if [ -n "$failed" ]; then
    echo "Failed:$failed" >&2
    exit 1
fi
