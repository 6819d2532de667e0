#!/usr/bin/env bash
# A private PostgreSQL that keeps its data in FOLDER and listens only on a socket of its own.
#
#   postgres.sh start FOLDER [SETTING=VALUE...]   makes it if need be, starts it, prints its URL
#   postgres.sh make FOLDER                       only makes it
#   postgres.sh url FOLDER                        prints its URL
#   postgres.sh stop FOLDER                       shuts it down cleanly
#   postgres.sh crash FOLDER                      ends it as a power cut would
#   postgres.sh standby FOLDER PRIMARY_URL        makes it as a copy that follows another
#   postgres.sh promote FOLDER                    turns such a copy into a primary
#   postgres.sh programs                          prints the folder of PostgreSQL's programs
#
# If POSTGRES_TEMPLATE names a folder that `make` has made, a new one is a copy of it, which is quicker.
set -euo pipefail

fail() {
    echo "postgres.sh: $*" >&2
    exit 1
}

# Those in POSTGRES_PROGRAMS, else the version that made the data if there is any, else the newest.
find_programs() {
    local version='' candidates candidate
    [[ -f $folder/data/PG_VERSION ]] && version=$(<"$folder/data/PG_VERSION")
    mapfile -t candidates < <(
        echo "${POSTGRES_PROGRAMS-/usr/lib/postgresql/$version/bin}"
        printf '%s\n' /usr/lib/postgresql/*/bin /usr/pgsql-*/bin | sort -rV
        dirname "$(command -v initdb)"
        pg_config --bindir 2>/dev/null
    )
    for candidate in "${candidates[@]}"; do
        [[ -x $candidate/initdb ]] && echo "$candidate" && return
    done
    fail "PostgreSQL's server programs (initdb, pg_ctl) are not installed"
}

# PostgreSQL refuses to run as root, and the account that stands in may be unable to walk to the
# folder (under /root, say). So root hands it the folder as an open descriptor.
choose_owner() {
    owner=$(id -u)
    seen_as=$folder
    as_owner=(env)
    ((owner == 0)) || return 0
    local account=postgres
    id "$account" &>/dev/null || account=nobody
    owner=$(id -u "$account")
    chown "$owner" "$folder"
    exec 9<"$folder"
    seen_as=/proc/self/fd/9
    as_owner=(setpriv --reuid "$owner" --regid "$(id -g "$account")" --clear-groups)
}

pg() {
    (cd / && exec "${as_owner[@]}" "$programs/$1" "${@:2}")
}

running() {
    [[ -f $folder/data/postmaster.pid ]] && pg pg_ctl status -D "$seen_as/data" &>/dev/null
}

# The data takes its place only when whole, so an interrupted first start can simply be repeated.
make_data() {
    rm -rf "$folder/new"
    "$@" -D "$seen_as/new" >/dev/null
    mv "$folder/new" "$folder/data"
}

# A socket's path has room for about 100 bytes, so it lives under /tmp, in a folder that only its
# owner can enter: that is all the authentication there is. The name is kept so that the URL is.
make_socket_folder() {
    socket=$(cat "$folder/socket" 2>/dev/null) || true
    if ! mkdir -m 700 "$socket" 2>/dev/null &&
        [[ -z $(find "$socket" -maxdepth 0 -type d -user "$owner" -perm 700 2>/dev/null) ]]; then
        socket=$(mktemp -d /tmp/bastide-socket.XXXXXXXX)
        echo "$socket" >"$folder/socket"
    fi
    chown "$owner" "$socket"
}

url() {
    echo "postgresql:///postgres?host=$(<"$folder/socket")&port=5432&user=bastide"
}

initialise() {
    local template=${POSTGRES_TEMPLATE-}/data
    if [[ -d $folder/data ]]; then
        return
    elif [[ -d $template && $(stat -c %u "$template") == "$owner" ]]; then
        cp -a "$template" "$folder/data"
    else
        make_data pg initdb --username bastide --auth trust --encoding UTF8 --locale C --no-sync
    fi
}

start() {
    initialise
    if ! running; then
        make_socket_folder
        local options="-p 5432 -k $socket -c listen_addresses=" setting
        for setting in "$@"; do
            options+=" -c '$setting'"
        done
        pg pg_ctl start -s -t 300 -D "$seen_as/data" -l "$seen_as/log" -o "$options" >&2 ||
            fail "PostgreSQL did not start: $(tail -n 5 "$folder/log")"
    fi
    url
}

# A server that is failing may end by itself just before pg_ctl reaches it, which is as good.
stop() {
    if running; then
        pg pg_ctl stop -s -t 300 -m "$1" -D "$seen_as/data" || ! running ||
            fail "PostgreSQL did not stop: $(tail -n 5 "$folder/log")"
    fi
    [[ ! -f $folder/socket ]] || rmdir "$(<"$folder/socket")" 2>/dev/null || true
}

action=${1-}
folder=${2-}
programs=$(find_programs)
[[ $action == programs ]] && echo "$programs" && exit
[[ -n $folder ]] || fail "usage: start|make|url|stop|crash|standby|promote FOLDER, or programs"
mkdir -p "$folder"
folder=$(cd "$folder" && pwd)
choose_owner

case $action in
start) start "${@:3}" ;;
make) initialise ;;
url) url ;;
stop) stop fast ;;
crash) stop immediate ;;
standby) make_data pg pg_basebackup -d "$3" --write-recovery-conf --checkpoint fast --no-sync ;;
promote) pg pg_ctl promote -s -D "$seen_as/data" ;;
*) fail "unknown action $action" ;;
esac
