#!/usr/bin/env bash
# Serves until Ctrl-C: on DATABASE_URL if that is set, else on a private PostgreSQL in .data/.
set -euo pipefail
cd "$(dirname "$0")/.."

data=.data
server=

start_database() {
    mkdir -p $data
    if ps -o args= -p "$(cat $data/run.pid 2>/dev/null)" 2>/dev/null | grep -q 'run\.sh'; then
        echo "Bastide is already running from this folder, as process $(<$data/run.pid)." >&2
        exit 1
    fi
    echo $$ >$data/run.pid
    trap stop_database EXIT
    DATABASE_URL=$(scripts/postgres.sh start $data/postgres)
    export DATABASE_URL
    echo "PostgreSQL keeps the games in $data/postgres."
}

stop_database() {
    trap '' INT TERM HUP
    scripts/postgres.sh stop $data/postgres
    rm -f $data/run.pid
}

# The server drains its requests before the database goes.
stop_server() {
    trap '' INT TERM HUP
    [[ -n $server ]] || exit 0
    kill "$server" 2>/dev/null || true
    wait "$server"
    exit
}

# Passes the server's output on, and says what to do next once it listens.
greet() {
    local line url
    trap '' INT TERM HUP
    while IFS= read -r line; do
        echo "$line"
        [[ $line == 'Bastide is listening on '* ]] || continue
        url=${line##* }
        printf '\nPlay in a browser at %s/, or sign up from another terminal:\n\n' "$url"
        printf "    curl %s/v1/players -d '{\"name\":\"ada\"}'\n\nCtrl-C stops it.\n\n" "$url"
        break
    done
    cat
}

trap stop_server INT TERM HUP
[[ -n ${DATABASE_URL-} ]] || start_database

"${BASTIDE_PROGRAM:-build/bastide}" serve > >(greet) 2>&1 &
server=$!
wait "$server"
