#!/usr/bin/env bash
# A whole race of the sample racer between two processes over loopback.
# shellcheck source=tests/api/bluetooth/common.sh
source "$(dirname "$0")/common.sh"

finish_line='expect-log "short reads: 0" 120s'
start_racer slave "$finish_line" --link-listen 127.0.0.1:0 --room race
await slave '^serving'
start_racer master "$finish_line" --link "$(said slave 'listening on (.*)')" --room race
ends master 0
ends slave 0
results=$(said master 'results: (.*)')
[[ $results == *MASTER=* && $results == *SLAVE=* ]] || fail "the results lack a player: $results"
[[ $(said slave 'results: (.*)') == "$results" ]] || fail "the two phones show different results"
