#!/usr/bin/env bash
# Runs release 1's own HTTP tests against today's program. Exactly those must fail that
# tests/upgrade/outdated-tests.txt lists.
#
#   test-release-1.sh FOLDER PROGRAM
set -euo pipefail

expected=$(dirname "$0")/../tests/upgrade/outdated-tests.txt
program=$(realpath "$2")
log=$(mktemp)
trap 'rm -f "$log"' EXIT

(cd "$1" && BASTIDE_PROGRAM=$program scripts/run-node-tests.sh tests/http/*.test.js) >"$log" || true

if ! diff <(sed '/^#/d; /^$/d' "$expected" | sort) \
    <(sed -nE 's/^ *✖ (.*) \([0-9.]+ms\)$/\1/p' "$log" | sort -u); then
    cat "$log"
    echo "$0: the tests that failed are not those in $expected." >&2
    exit 1
fi
grep -E '^ℹ (pass|fail) ' "$log"
