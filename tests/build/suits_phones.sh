#!/usr/bin/env bash
# Checks that the classes below a folder are ones that a CLDC 1.1 phone loads.
set -euo pipefail
listing=$(find "$1" -name '*.class' -exec javap -v -p {} +)
fail() { echo "$1" && exit 1; }

grep -q 'StackMap: ' <<<"$listing" || fail "They are not preverified."
! grep 'major version' <<<"$listing" | grep -vE ': 4[5-7]$' || fail "A phone loads versions 45 to 47."
! grep -E 'StringBuilder|java/util/Objects|StackMapTable|: (jsr|invokedynamic)|ldc(_w)? .*// class' <<<"$listing" ||
    fail "A phone has none of that."
