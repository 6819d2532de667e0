#!/usr/bin/env bash
# Runs every linter that applies to the files or folders named, or to the whole project.
#
#   lint.sh [--fix] [PATH...]      --fix formats the files first
set -euo pipefail
cd "$(dirname "$0")/.."

tools=.ci/node_modules/.bin
failed=()
fix=
[[ ${1-} == --fix ]] && fix=1 && shift
paths=("$@")

# Sets `files` to the chosen files whose paths match a pattern, and says whether there are any.
choose() {
    local file
    files=()
    while read -r file; do
        [[ -f $file ]] && files+=("$file")
    done < <(git ls-files --cached --others --exclude-standard -- "${paths[@]}" | grep -E "$1")
    ((${#files[@]}))
}

check() {
    local name=$1
    shift
    echo "  $name"
    "$@" || failed+=("$name")
}

install_tools() {
    make -s node_modules/.package-lock.json .ci/node_modules/.package-lock.json
}

tidy() {
    local flags
    read -ra flags < <(make -s language-flags)
    printf '%s\n' "$@" |
        xargs -P "${JOBS:-$(nproc)}" -I '{}' clang-tidy --quiet '{}' -- "${flags[@]}" \
            -fno-caret-diagnostics
}

lint_c() {
    choose '\.[ch]$' || return 0
    [[ $fix ]] && clang-format -i "${files[@]}"
    check clang-format clang-format --dry-run --Werror "${files[@]}"
    check includes scripts/check-includes.sh
    check rules scripts/check-rules.sh
    choose '\.c$' || return 0
    check clang-tidy tidy "${files[@]}"
}

lint_javascript() {
    choose '\.(js|css)$' || return 0
    install_tools
    local prettier=("$tools/prettier" --config .ci/prettier.json --log-level warn)
    [[ $fix ]] && "${prettier[@]}" --write "${files[@]}"
    check Prettier "${prettier[@]}" --check "${files[@]}"
    choose '\.js$' || return 0
    check ESLint $tools/eslint --config .ci/eslint.config.js --max-warnings 0 "${files[@]}"
    if choose '^web/.*\.js$'; then
        check 'tsc (web)' $tools/tsc --project .ci/tsconfig.web.json
        check 'tsc (service worker)' $tools/tsc --project .ci/tsconfig.worker.json
    fi
    if choose '^(scripts|docs)/.*\.js$'; then
        check 'tsc (scripts)' $tools/tsc --project .ci/tsconfig.scripts.json
    fi
}

lint_shell() {
    choose '\.sh$|^\.ci/run$|\.(postinst|postrm)$' || return 0
    check ShellCheck shellcheck --external-sources "${files[@]}"
}

lint_openapi() {
    choose '^openapi\.yaml$' || return 0
    install_tools
    check Redocly env REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
        $tools/redocly lint --config .ci/redocly.yaml --format stylish openapi.yaml
}

lint_c
lint_javascript
lint_shell
lint_openapi

if ((${#failed[@]})); then
    echo "Failed: ${failed[*]}" >&2
    exit 1
fi
