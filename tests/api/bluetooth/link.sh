#!/usr/bin/env bash
# The conformance suite between two processes over loopback, and what happens when a peer is refused, dies
# or comes back.
# shellcheck source=tests/api/bluetooth/common.sh
source "$(dirname "$0")/common.sh"

# host NAME: a server in a new room, which sets $address and $code.
host() {
    start "$1" "$SERVER" --link-listen 127.0.0.1:0
    await "$1" '^serving'
    address=$(said "$1" 'listening on (.*)')
    code=$(said "$1" 'room code (.*)')
}

host server
start intruder "$CLIENT" --link "$address" --room WRONG-CODE
await intruder "cannot join the room at $address: the room codes differ"
ends intruder 2
start client "$CLIENT" --link "$address" --room "${code,,}"

host doomed
start survivor "$LOST_LINK" --link "$address" --room "$code"
await survivor 'waiting in every way'
stop doomed
await survivor 'every wait has failed'

start latecomer "$CLIENT" --link "$address" --room "$code"
await latecomer 'Connection refused'
ends latecomer 2

await survivor 'the server is out of reach'
start revived "$SERVER" --link-listen "$address" --room "$code"
await survivor 'the server is back'
ends survivor 0

await client '^all checks passed' 120
ends client 0
ends server 0
