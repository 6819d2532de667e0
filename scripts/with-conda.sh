#!/usr/bin/env bash
# Runs a command with conda-forge's newest build of some packages first on its PATH. They are
# installed in a temporary folder, since PostgreSQL's account must be able to reach them.
#
#   with-conda.sh 'PACKAGE...' COMMAND...
set -euo pipefail

if ! command -v micromamba >/dev/null; then
    echo "$0: this needs micromamba, to install $1." >&2
    exit 1
fi

read -ra packages <<<"$1"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
chmod 755 "$folder"
micromamba create --yes --quiet --prefix "$folder/env" --channel conda-forge "${packages[@]}"

export PATH=$folder/env/bin:$PATH
if [[ -x $folder/env/bin/initdb ]]; then
    export POSTGRES_PROGRAMS=$folder/env/bin
    postgres --version
fi
"${@:2}"
