#!/usr/bin/env bash
# Replays other engines' games from FOLDER, a file a core at a time, against the server at
# BASTIDE_URL.
#
#   scratch.sh replay-references.sh FOLDER
set -euo pipefail

folder=$1

printf '%s\0' "$folder"/*-cases.txt "$folder"/*.jsonl.gz "$folder"/more/*-cases.txt \
    "$folder"/more/*.jsonl.gz |
    xargs -0 -t -n 1 -P "$(nproc)" "$folder/replay.py" "$BASTIDE_URL"
