#!/usr/bin/env bash
# Proves that stored games owe nothing to the engine's sizes or to the order of its steps. It builds
# a copy of the program whose engine has grown as a later release's might, and opens the kept
# releases with it. The ordinary program must have been built, for its web client.
set -euo pipefail
cd "$(dirname "$0")/.."

copy=build/grown
rm -rf $copy
mkdir -p $copy/build
cp -a Makefile api db migrations openapi.yaml rules scripts $copy
cp -a build/web build/web.stamp $copy/build

# Edits a file of the copy with a sed script, and fails if that changes nothing.
change() {
    sed -E "$2" "$copy/$1" >$copy/changed
    if cmp -s $copy/changed "$copy/$1"; then
        echo "$0: nothing in $1 matches $2" >&2
        exit 1
    fi
    mv $copy/changed "$copy/$1"
}

# More kinds of figure, piles, steps, kinds of edge and options.
change rules/tiles/table.h 's/(MAX_FIGURE_KINDS =) ([0-9]+)/\1 \2 + 7/'
change rules/tiles/figures.h 's/typedef uint16_t figure_set/typedef uint32_t figure_set/'
change rules/tiles/bag.h 's/(MAX_PILES =) ([0-9]+)/\1 \2 + 5/'
change rules/tiles/tile.h 's/(EDGE_KINDS =) ([0-9]+)/\1 \2 + 1/'
change rules/core/setup.h 's/(MAX_OPTIONS =) ([0-9]+)/\1 \2 + 3/'

# Every step gets another number, the dragon's pile moves, and every tile game gains a step.
change rules/tiles/table.h 's/(STEP_DRAW|STEP_NEXT_TURN|STEP_END|MAX_STEPS) = ([0-9]+)/\1 = \2 + 3/'
change rules/tiles/table.h 's/^    STEP_AFTER_TILE,/    STEP_INSERTED, STEP_AFTER_TILE,/'
change rules/tiles/laying.c 's/(table_go_to\(table,) STEP_AFTER_TILE,/\1 STEP_INSERTED,/'
change rules/carcassonne/expansions/princess_and_dragon.c 's/(PILE_DRAGON =) ([0-9]+)/\1 MAX_PILES - 2/'
change rules/tiles/box.c '/^static void open_box/i\
static bool go_on(struct table *table, struct events *events) { return !table && events; }\
static const struct step inserted_step = {STEP_INSERTED, "inserted", .begin = go_on};'
change rules/tiles/box.c 's/^    game->fill_box\(setup, box\);/& box_add_step(box, \&inserted_step);/'

# A new expansion is one file and one line.
list=rules/carcassonne/expansions/list.h
cp tests/promises/grown-engine/test_expansion.c $copy/rules/carcassonne/expansions/test.c
echo 'EXPANSION(test)' >>$copy/$list

make -C $copy -s -o build/web.stamp VERBOSE=1 CFLAGS=-O0 \
    CPPFLAGS="-DTEST_EXPANSION_ID=$(grep -c '^EXPANSION' $list)" build/bastide

export BASTIDE_PROGRAM=$copy/build/bastide
playout=$($BASTIDE_PROGRAM playout carcassonne --games 5 --options '{"expansions": ["test"]}')
if ! grep -qE '"mean_score":15[0-9]{2}\.' <<<"$playout"; then
    echo "$0: the test expansion did not pay its three bonuses: $playout" >&2
    exit 1
fi
scripts/run-node-tests.sh tests/promises/stored.test.js tests/promises/phases.test.js
