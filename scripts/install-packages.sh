#!/usr/bin/env bash
# Installs the Debian packages that these purposes need and this machine lacks. On another system
# it says what is missing.
#
#   install-packages.sh PURPOSE...      the first column of the table below
set -euo pipefail

scripts=$(dirname "$0")

program() { PATH=$PATH:/usr/sbin command -v "$1"; }
library() { pkg-config --exists "$1"; }
postgres() { "$scripts/postgres.sh" programs; }
python_module() { /usr/bin/python3 -c "import $1"; }
debian() { dpkg-query -W -f '${Status}' "$1" | grep 'ok installed'; }

# The purposes that need it, its Debian package, and how to tell that it is there.
needs() {
    cat <<'TABLE'
build       gcc                      program cc
build       make                     program make
build       pkgconf                  program pkg-config
build       libmicrohttpd-dev        library libmicrohttpd
build       libpq-dev                library libpq
build       libjansson-dev           library jansson
build       libsodium-dev            library libsodium
build       libcurl4-openssl-dev     library libcurl
build       libidn2-dev              library libidn2
build       zlib1g-dev               library zlib
build       libssl-dev               library openssl
build       nodejs                   program node
build       npm                      program npm
build       procps                   program ps
build       curl                     program curl
build       jq                       program jq
database    postgresql               postgres
test        check                    library check
test        chromium-headless-shell  program chromium-headless-shell
test        python3-aiosmtpd         python_module aiosmtpd
lint        git                      program git
lint        clang-format             program clang-format
lint        clang-tidy               program clang-tidy
lint        shellcheck               program shellcheck
references  python3                  program python3
faults      haproxy                  program haproxy
faults      nginx-light              program nginx
test        openssl                  program openssl
faults      pgbouncer                program pgbouncer
package     dpkg-dev                 program dpkg-buildpackage
package     debhelper                program dh
fuzz        clang                    program clang
fuzz        libclang-rt-dev          debian libclang-rt-dev
firefox     firefox-esr              program firefox-esr
arm         gcc-aarch64-linux-gnu    program aarch64-linux-gnu-gcc
arm         libc6-dev-arm64-cross    debian libc6-dev-arm64-cross
arm         qemu-user                program qemu-aarch64
bench       valgrind                 program valgrind
TABLE
}

missing=()
while read -r purposes package probe argument; do
    for purpose in "$@"; do
        if [[ ,$purposes, == *,$purpose,* ]] && ! "$probe" "$argument" &>/dev/null; then
            missing+=("$package")
            break
        fi
    done
done < <(needs)
((${#missing[@]})) || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Install these with your system's package manager, then try again." >&2
    echo "Their names on Debian: ${missing[*]}" >&2
    exit 1
fi

# A compiler is of no use without the C library's headers, and npm of none without certificates.
[[ " ${missing[*]} " == *" gcc "* ]] && missing+=(libc6-dev)
[[ " ${missing[*]} " == *" npm "* ]] && missing+=(ca-certificates)

as_root=(env DEBIAN_FRONTEND=noninteractive)
if (($(id -u) != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo "${as_root[@]}")
fi

echo "Installing Debian packages: ${missing[*]}"
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
