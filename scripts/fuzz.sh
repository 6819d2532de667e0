#!/usr/bin/env bash
# Runs libFuzzer on each target in turn: fuzz.sh FUZZER SECONDS [TARGET…]
# A corpus grows beside the fuzzer. What breaks a target lands in tests/fuzz/findings/, where the
# tests run it from then on.
set -euo pipefail
cd "$(dirname "$0")/.."

fuzzer=$(realpath "$1")
seconds=$2
shift 2
targets=("$@")
((${#targets[@]})) || mapfile -t targets < <("$fuzzer")

TIMEFORMAT=' with %0U s of user and %0S s of system CPU'
status=0
for target in "${targets[@]}"; do
    corpus=$(dirname "$fuzzer")/corpus/$target
    findings=$PWD/tests/fuzz/findings/$target
    mkdir -p "$corpus" "$findings"
    if (cd "$corpus" && time FUZZ_TARGET=$target "$fuzzer" -max_total_time="$seconds" \
        -max_len=16384 -timeout=60 -report_slow_units=60 -artifact_prefix="$findings/" .) \
        2>"$corpus.log"; then
        echo "$target: $(tail -n 2 "$corpus.log" | paste -sd ,)"
    else
        echo "$target: failed"
        tail -n 60 "$corpus.log"
        status=1
    fi
    rmdir --ignore-fail-on-non-empty "$findings"
done
exit $status
