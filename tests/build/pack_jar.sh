#!/usr/bin/env bash
# The same files must give the same archive, since recordings name the class library by its hash.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
source=$1 cmake=$2

pack() {
    mkdir -p "$scratch/$1/META-INF"
    echo "Manifest-Version: 1.0" >"$scratch/$1/META-INF/MANIFEST.MF"
    seq 1000 >"$scratch/$1/A b.txt"
    "$cmake" -DZIP=zip -DLEVEL=6 -DFOLDER="$scratch/$1" -DJAR="$scratch/$1.jar" -P "$source/cmake/PackJar.cmake"
}

(umask 022 && TZ=UTC pack first)
# ZIP's times are in steps of two seconds.
sleep 2
(umask 077 && TZ=EST5 pack second)
cmp "$scratch/first.jar" "$scratch/second.jar"
[[ $("$cmake" -E tar tf "$scratch/first.jar") == $'META-INF/MANIFEST.MF\nA b.txt' ]]
