#!/usr/bin/env bash
# Replays other engines' games from FOLDER, a file a core at a time, against the server at
# BASTIDE_URL. A file of a ruleset that the server lacks is named and passed over.
#
#   scratch.sh replay-references.sh FOLDER
set -euo pipefail

folder=$1
rulesets=$(curl --fail --silent "$BASTIDE_URL/v1/rulesets" | jq -r '.items[].name')
files=("$folder"/*-cases.txt)

for file in "$folder"/*.jsonl.gz; do
    ruleset=$(gzip -dc "$file" | jq -rn '[inputs][0].ruleset // "carcassonne"')
    if [[ $ruleset == carcassonne ]] || grep -qx "$ruleset" <<<"$rulesets"; then
        files+=("$file")
    else
        echo "Passed over $file: the server has no $ruleset."
    fi
done

printf '%s\0' "${files[@]}" | xargs -0 -t -n 1 -P "$(nproc)" "$folder/replay.py" "$BASTIDE_URL"
