#!/usr/bin/env bash
# Checks which folder may include which. docs/architecture.md gives the reasons.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0

# Reports the includes under a folder whose header matches a Perl pattern.
forbid() {
    local folder=$1 pattern=$2 rule=$3
    if grep -rnP --include='*.[ch]' "^\s*#\s*include\s*(?:$pattern)" "$folder"; then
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
    forbid "$folder" "\"(?!$folder)rules/(?!core/|tiles/|table/|\w+\.h)" 'no game includes another'
done
forbid db '"(?!db/)|<(microhttpd|jansson|curl)' 'db/ knows no game and no HTTP'
forbid api '"(?!api/|db/|rules/)' 'api/ uses only itself, db/ and rules/'
forbid api '<libpq' 'only db/ speaks to PostgreSQL'
forbid api '"rules/(?!core/|tiles/|bots/|\w+\.h)' 'api/ knows games only through rules/ruleset.h'
for folder in api/*/; do
    [[ $folder == api/server/ ]] || forbid "$folder" '<microhttpd' 'only api/server/ knows libmicrohttpd'
done
exit $status
