#!/bin/sh
# Runs the node:test files named. They mostly wait, so one more runs at once than there are cores.
set -eu

if [ $# -eq 0 ]; then
    echo 'No test file matches.' >&2
    exit 1
fi

# Every file starts a PostgreSQL of its own, as a copy of this one.
template=$(mktemp -d)
trap 'rm -rf "$template"' EXIT
"$(dirname "$0")/postgres.sh" make "$template"
export POSTGRES_TEMPLATE="$template"

node --test --test-reporter=spec --test-concurrency="$(($(getconf _NPROCESSORS_ONLN) + 1))" "$@"
