#!/usr/bin/env bash
# Makes build/bastide_VERSION_ARCH.deb. Debian's flags differ from ours, so it builds in a copy.
set -euo pipefail
cd "$(dirname "$0")/.."

version=$(build/bastide --version | grep -Eo '[0-9]+(\.[0-9]+)+' | head -n 1)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

mkdir "$folder/bastide"
tar -c --exclude ./.git --exclude ./.data --exclude ./.ci --exclude ./build . |
    tar -x --no-same-owner -C "$folder/bastide"
(
    cd "$folder/bastide"
    mv packaging/debian .
    cp LICENSE debian/copyright
    cat >debian/changelog <<CHANGELOG
bastide ($version) unstable; urgency=medium

  * Version $version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -R)
CHANGELOG
    env -u MAKEFLAGS -u CFLAGS dpkg-buildpackage --build=binary --no-sign --no-pre-clean
)
mv "$folder"/bastide_*.deb build/
ls build/bastide_"$version"_*.deb
