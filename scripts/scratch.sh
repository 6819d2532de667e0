#!/usr/bin/env bash
# A server on a free port and a throwaway database, with no limits on rate.
#
#   scratch.sh              prints its address and serves until it is interrupted
#   scratch.sh COMMAND...   runs the command with BASTIDE_URL and DATABASE_URL set, then ends
set -euo pipefail

scripts=$(dirname "$0")
program=${BASTIDE_PROGRAM:-$scripts/../build/bastide}
folder=$(mktemp -d)
server=

finish() {
    local status=$?
    if [[ -n $server ]]; then
        kill "$server" 2>/dev/null || true
        wait "$server" || {
            status=$?
            tail -n 60 "$folder/server.log" >&2
        }
    fi
    "$scripts/postgres.sh" crash "$folder/postgres"
    rm -rf "$folder"
    exit "$status"
}
trap finish EXIT
trap 'exit 130' INT TERM HUP

DATABASE_URL=$("$scripts/postgres.sh" start "$folder/postgres" fsync=off)
export DATABASE_URL

touch "$folder/server.log"
BASTIDE_LISTEN=${BASTIDE_LISTEN:-127.0.0.1:0} BASTIDE_RATE_LIMIT=${BASTIDE_RATE_LIMIT:-0} \
    "$program" serve &>"$folder/server.log" &
server=$!

until BASTIDE_URL=$(sed -n 's/^Bastide is listening on //p' "$folder/server.log" | grep .); do
    kill -0 "$server" 2>/dev/null || exit 1
    sleep 0.05
done
export BASTIDE_URL

if (($#)); then
    "$@"
else
    echo "BASTIDE_URL=$BASTIDE_URL"
    echo "DATABASE_URL='$DATABASE_URL'"
    echo "# The log is $folder/server.log. Stop with Ctrl-C, or: kill $$"
    wait "$server"
fi
