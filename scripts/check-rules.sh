#!/usr/bin/env bash
# Checks three rules of the design that no compiler does. docs/architecture.md gives the reasons.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0

fail() {
    echo "$1" >&2
    status=1
}

# No two headers define a struct of the same name.
structs=$(grep -rHoP --include='*.h' '\bstruct \K\w+(?= \{)' api db rules | sort -u)
for name in $(cut -d: -f2 <<<"$structs" | sort | uniq -d); do
    fail "struct $name is defined in $(grep ":$name$" <<<"$structs" | cut -d: -f1 | xargs)"
done

# Carcassonne's core names no expansion, and none of the marks, figures and moves that they bring.
# The words are read from the expansions' own declarations.
folder=rules/carcassonne/expansions
declared=$({
    grep -hoP '^EXPANSION\(\K\w+' $folder/list.h
    grep -hoP '^DEFINE_(MARK|TERRAIN)\(\K\w+|\{[A-Z_]+, "\K\w+(?=", "With )' $folder/*.c
    grep -hPA1 'struct move_rule \w+ = \{' $folder/*.c | grep -oP '^ +\{"\K\w+'
} | grep -vx count | sort -u | paste -sd '|') # "count" is also an everyday word.
if grep -nHiP "(?<![a-z])($declared)(?![a-z])" rules/carcassonne/*.[ch]; then
    fail "^ Carcassonne's core names no expansion"
fi
if grep -rnHP --include='*.[ch]' '#\s*include.*/expansions/(?!list\.h)' api rules; then
    fail '^ an expansion has no header, and only declarations.c includes their list'
fi
if grep -nHP '^(?!static|const struct expansion \w+_expansion|enum|struct \w+ \{|_Static)[a-z_]' $folder/*.c; then
    fail '^ all that an expansion defines is static, but for its struct expansion'
fi

# The reader of release 1's snapshots is frozen.
frozen=49dcd52705d4ccff0cf16b4f59c87b139716f90257301fbc07856b7137546f66
if [[ $(cat rules/release1/convert.[ch] | sha256sum) != "$frozen  -" ]]; then
    fail "rules/release1/convert.[ch] have changed, but release 1's format cannot"
fi
exit $status
