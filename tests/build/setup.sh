#!/usr/bin/env bash
# Runs scripts/play on pretended systems, whose programs only note how they were called.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
play=$1/scripts/play

# Takes a program's path below the scratch folder, and what else it does.
pretend() {
    mkdir -p "$(dirname "$scratch/$1")"
    printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\n%s\n' "${1##*/}" "$scratch" "${2:-}" >"$scratch/$1"
    chmod +x "$scratch/$1"
}
run_play() {
    : >"$scratch/calls"
    PATH=$scratch/bin SOFTKEY_BUILD_DIR=$scratch/build "$play" --version 2>"$scratch/said"
}
expect() {
    grep -qE "$2" "$scratch/$1" || { echo "Not in $1: $2" && cat "$scratch/$1" && exit 1; }
}

pretend bin/cmake
pretend build/softkey
for program in bash dirname env grep nproc touch; do
    ln -s "$(command -v "$program")" "$scratch/bin"
done

# Another distribution.
run_play
expect said "equivalents of: cmake .* libsdl2-dev "
expect calls "^cmake --build"
expect calls "^softkey --version"

# An older Ubuntu, which lacks one package and has another only by name.
pretend bin/sudo '"$@"'
pretend bin/apt-get
pretend bin/dpkg-query 'case $* in *ecj | *libsonivox-dev | *libtomlplusplus-dev) ;; *) echo "install ok installed" ;; esac'
pretend bin/apt-cache 'printf "%s:\n  Installed: (none)\n  Candidate: %s\n" ecj 3.16.0-1 libsonivox-dev "(none)"'
run_play
expect calls "^apt-get install [-a-z ]* --no-install-recommends ecj$"
expect said "does not offer .*: libsonivox-dev libtomlplusplus-dev$"
expect calls "^softkey --version"
