#!/usr/bin/env bash
# Checks which folder may include which. docs/architecture.md gives the reasons.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0

# Reports the includes under a folder, or in the files of a glob, whose header matches a Perl pattern.
forbid() {
    local paths pattern=$2 rule=$3
    mapfile -t paths < <(compgen -G "$1")
    if grep -rnHP --include='*.[ch]' --exclude=main.c "^\s*#\s*include\s*(?:$pattern)" "${paths[@]}"; then
        echo "^ $rule" >&2
        status=1
    fi
}

standard='assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|strings?|[a-z0-9]+intrin|arm_neon'

forbid rules "\"(?!rules/)|<(?!($standard)\.h>)" \
    'rules/ uses only itself and the C library, without clocks or threads'
forbid rules/core '"rules/(?!core/|ruleset\.h|tiles/tile\.h)' 'rules/core/ knows no game'
forbid rules/tiles '"rules/(?!core/|tiles/|ruleset\.h)' 'rules/tiles/ knows no game'
for folder in rules/*/; do
    forbid "$folder" "\"(?!$folder)rules/(?!core/|tiles/|table/|release1/load|\w+\.h)" 'no game includes another'
done
forbid db '"(?!db/)|<(microhttpd|jansson|curl)' 'db/ knows no game and no HTTP'
forbid api '"(?!api/|db/|rules/)' 'api/ uses only itself, db/ and rules/'
forbid api '<libpq' 'only db/ speaks to PostgreSQL'
forbid api '"rules/(?!core/|tiles/|bots/|\w+\.h)' 'api/ knows games only through rules/ruleset.h'
for folder in api/*/; do
    [[ $folder == api/server/ ]] || forbid "$folder" '<microhttpd' 'only api/server/ knows libmicrohttpd'
done

# The floors of api/, from the lowest. A folder includes only itself and folders on earlier lines.
# "." stands for the files that lie in api/ itself.
floors=(
    base
    .
    waking
    'http jobs'
    server
    'accounts draw'
    notices
    play
    reviews
    decoding
    'contests moderation'
    views
    'audit engine'
    routes
    commands
)

below=()
for floor in "${floors[@]}"; do
    read -ra folders <<<"$floor"
    allowed=$(IFS='|' && echo "${below[*]:-none}")
    for folder in "${folders[@]}"; do
        if [[ $folder == . ]]; then
            forbid 'api/*.[ch]' "\"api/(?!base/|\w+\.h)" 'api/ itself includes only base/'
        elif [[ -d api/$folder ]]; then
            forbid "api/$folder" "\"api/(?!$folder/|$allowed)" \
                "api/$folder/ includes only the floors below it"
        fi
    done
    for folder in "${folders[@]}"; do
        [[ $folder == . ]] && below+=('\w+\.h') || below+=("$folder/")
    done
done
for folder in api/*/; do
    if [[ " ${below[*]} " != *" ${folder#api/} "* ]]; then
        echo "$folder has no floor in $0" >&2
        status=1
    fi
done
for folder in base waking http jobs server; do
    forbid "api/$folder" '"rules/(?!core/(text|writer|refusal)\.h)|"db/(game|players|notices)' \
        "api/$folder/ knows no game and no player"
done
exit $status
