#!/usr/bin/env bash
# A state goes on as the unbroken run does, in a program whose own class library would run the game differently.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
usual=$1 changed=$2 game=$3

frames_of() {
    "$1" run "$game" --headless --phones 2 --device nokia-s40 --screen 240x320 --report "$scratch/report.json" "${@:2}" >&2
    grep '"frames_hash"' "$scratch/report.json"
}

unbroken=$(frames_of "$usual" --duration 5s)
afresh=$(frames_of "$changed" --duration 5s)
frames_of "$usual" --duration 3s --save-state "$scratch/first.state"
# The state that the changed program saves must still carry the first library.
frames_of "$changed" --duration 1s --load-state "$scratch/first.state" --save-state "$scratch/second.state"
resumed=$(frames_of "$changed" --duration 1s --load-state "$scratch/second.state")
printf 'unbroken:\n%s\nafresh:\n%s\nresumed:\n%s\n' "$unbroken" "$afresh" "$resumed"
[[ $afresh != "$unbroken" && $resumed == "$unbroken" ]]
