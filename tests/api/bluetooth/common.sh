# shellcheck shell=bash
# Sourced by the tests that run several processes, whose arguments are the program, the conformance suite and the racer.
set -euo pipefail

readonly SOFTKEY=$1 SUITE=$2 RACER=$3
readonly CLIENT=1 SERVER=2 LOST_LINK=3 TOOL_CALLER=4 SKIPPED=77
export CLIENT SERVER LOST_LINK TOOL_CALLER
work=$(mktemp -d)
launcher=()
# The seconds that a wait may take, unless it asks for more.
patience=60
declare -A pids=()

finish() {
    local status=$? name
    for name in "${!pids[@]}"; do stop "$name"; done
    if ((status != 0 && status != SKIPPED)); then tail -v -n 40 "$work"/*.log >&2; fi
    rm -rf "$work"
}
trap finish EXIT

fail() {
    echo "failed: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit "$SKIPPED"
}

# background NAME COMMAND...: its output goes to NAME's log.
background() {
    : >"$work/$1.log"
    "${@:2}" &>>"$work/$1.log" &
    pids[$1]=$!
}

# start NAME MIDLET OPTION...: a headless phone, run through $launcher if that is set.
start() {
    background "$1" "${launcher[@]}" "$SOFTKEY" run "$SUITE" --headless --duration 600s --midlet "$2" \
        --report "$work/$1.json" "${@:3}"
}

# start_racer ROLE LAST_SCRIPT_LINE OPTION...: ROLE, master or slave, also names the process.
start_racer() {
    {
        printf '%s\n' 'expect-log "screen: name"' 'wait 500ms' 'press SOFT1' "type \"$1\"" 'press SOFT1' 'press DOWN'
        if [[ $1 == master ]]; then
            printf '%s\n' 'press FIRE' 'expect-log "players found: 1" 120s'
        else
            echo 'press DOWN'
        fi
        # Key 0 hands the car to the autopilot.
        printf '%s\n' 'press FIRE' 'expect-log "screen: race" 300s' 'press 0' "$2"
    } >"$work/$1.script"
    background "$1" "${launcher[@]}" "$SOFTKEY" run "$RACER" --headless --script "$work/$1.script" --screen 128x160 \
        --property Racer-Laps=1 --property Racer-Frame-Millis=5000 "${@:3}"
}

# await NAME PATTERN [SECONDS]: waits for a line in NAME's log.
await() {
    local deadline=$((SECONDS + (${3:-0} > patience ? ${3:-0} : patience)))
    until grep -qE -- "$2" "$work/$1.log"; do
        kill -0 "${pids[$1]}" 2>/dev/null || grep -qE -- "$2" "$work/$1.log" || fail "$1 ended without saying: $2"
        ((SECONDS < deadline)) || fail "$1 did not say: $2"
        sleep 0.2
    done
}

# eventually WHAT COMMAND...: waits until the command succeeds.
eventually() {
    local deadline=$((SECONDS + patience))
    until "${@:2}" &>/dev/null; do
        ((SECONDS < deadline)) || fail "it never came about that $1"
        sleep 0.3
    done
}

# ends NAME STATUS: waits for NAME to exit with that status.
ends() {
    local status=0
    wait "${pids[$1]}" || status=$?
    unset "pids[$1]"
    ((status == $2)) || fail "$1 exited with $status, not $2"
}

# stop NAME: kills it, leaving it no chance to tidy up.
stop() {
    kill -KILL "${pids[$1]}" || true
    wait "${pids[$1]}" || true
    unset "pids[$1]"
} 2>/dev/null

# said NAME PATTERN: prints what the pattern's group matched in NAME's log.
said() {
    sed -nE "s/^$2\$/\\1/p" "$work/$1.log" | head -n 1
}
