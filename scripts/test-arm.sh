#!/usr/bin/env bash
# Cross-compiles the rules for 64-bit ARM, runs their suites under qemu-user, and holds every
# ruleset's checksum against that of the native program.
#
#   test-arm.sh PROGRAM
set -euo pipefail
cd "$(dirname "$0")/.."

native=$1
build=build/arm
sysroot=$PWD/$build/sysroot
libraries=$sysroot/usr/lib/aarch64-linux-gnu
export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu

# Unpacks Debian's ARM builds of the libraries, and leaves this machine's packages alone.
fetch_libraries() (
    mkdir -p $build/apt/lists/partial
    cd $build/apt
    touch status
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o APT::Sandbox::User="$(id -un)" -o Dir::Cache="$PWD" -o Dir::State::lists="$PWD/lists"
        -o Dir::State::status="$PWD/status")
    "${apt[@]}" update
    "${apt[@]}" download check libsubunit-dev libjansson-dev libjansson4 libsodium-dev
    for package in ./*.deb; do
        dpkg-deb --extract "$package" "$sysroot"
    done
)

[[ -d $sysroot ]] || fetch_libraries

# The suites of the rules and `playout` need few of the server's libraries, once the linker has
# dropped the functions that they never call.
# The bots' suites are left out, since their searches take many minutes under emulation.
mapfile -t suites < <(find tests/rules -name '*_test.c' -not -path '*/bots/*' |
    sed "s|^|$build/|; s|\.c$||")
sources=$(find rules api/draw -name '*.c' | sort | xargs)
sources+=" $(echo api/base/{arena,buffer,cores,json_writer,log,memory,thread,time,utf8}.c api/problem.c \
    api/commands/{playout,series}.c api/decoding/options.c api/http/input{,_json}.c)"

make -s -j"$(getconf _NPROCESSORS_ONLN)" VERBOSE=1 BUILD=$build CC=aarch64-linux-gnu-gcc \
    AR=aarch64-linux-gnu-ar CFLAGS="-O2 -ffunction-sections" \
    PACKAGE_FLAGS="-I$sysroot/usr/include -I$(pg_config --includedir)" \
    LDFLAGS="-no-pie -Wl,--gc-sections,-rpath,$libraries -L$libraries" \
    LIBRARIES='-ljansson -pthread -lm' \
    CHECK_LIBRARIES='-l:libcheck.a -l:libsubunit.a -l:libsodium.a -lm' \
    SOURCES="$sources" OBJECTS="$(sed -E "s|(\S+)\.c|$build/\1.o|g" <<<"$sources")" \
    $build/playout "${suites[@]}"

checksum() {
    "$@" --games 50 | jq -er .checksum
}

status=0
for page in docs/games/*.md; do
    ruleset=$(basename "$page" .md)
    [[ -d rules/$ruleset ]] || continue
    here=$(checksum "$native" playout "$ruleset")
    there=$(checksum qemu-aarch64 $build/playout "$ruleset")
    echo "$ruleset: $here here, $there on ARM"
    [[ $here == "$there" ]] || status=1
done
printf '%s\n' "${suites[@]}" |
    CK_TIMEOUT_MULTIPLIER=20 xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" qemu-aarch64 || status=1
exit $status
