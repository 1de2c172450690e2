#!/usr/bin/env bash
# Softkey on the real BlueZ stack, as an ordinary user, in a QEMU guest with two virtual adapters: the conformance
# suite between two processes, each direction against BlueZ's own tools, the start of a race, and then
# bluez_faults.sh.
# shellcheck source=tests/api/bluetooth/common.sh
source "$(dirname "$0")/common.sh"
here=$(realpath "$(dirname "$0")")

if [[ ${4-} != --in-guest ]]; then
    command -v qemu-system-x86_64 >/dev/null || skip "QEMU (qemu-system-x86) is not installed"
    command -v obexftp >/dev/null || skip "obexftp is not installed"
    # The guest's user may not be able to reach the originals.
    cp "$SOFTKEY" "$SUITE" "$RACER" "$here"/{bluez,bluez_faults,common}.sh "$work"
    chmod -R a+rX "$work"
    touch "$work/guest.log"
    BLUEZ_GUEST_LOG=$work/guest.log "$here/bluez-guest" --timeout 900 --share "$work" -- \
        bash "$work/bluez.sh" "$work/${SOFTKEY##*/}" "$work/${SUITE##*/}" "$work/${RACER##*/}" --in-guest
    exit
fi

# Root is needed to upset BlueZ, but Softkey must do without it.
launcher=(setpriv --reuid 1000 --regid 1000 --clear-groups)
chown 1000 "$work"
# On a busy machine the emulated processor can take a minute just to load the program.
patience=240

readonly NEAR=00:AA:01:00:00:00 FAR=00:AA:01:01:00:01

# adapter N METHOD ARGUMENT...: reads or sets a property of hciN.
adapter() {
    dbus-send --system --print-reply=literal --reply-timeout=120000 --dest=org.bluez "/org/bluez/hci$1" \
        "org.freedesktop.DBus.Properties.$2" string:org.bluez.Adapter1 "${@:3}"
}

# has N PROPERTY VALUE: whether hciN's property has that value.
has() {
    [[ $(adapter "$1" Get "string:$2") =~ \ $3$ ]]
}

visibility() {
    adapter 1 Get string:Discoverable
    adapter 1 Get string:DiscoverableTimeout
}

is_as_visible_as() {
    [[ $(visibility) == "$1" ]]
}

# listed NAME FIELD: what sdptool has shown of a service.
listed() {
    sed -nE "/^Service Name: $1\$/,/^\$/s/^ *$2: //p" "$work/browse.log"
}

# btvirt simulates only the first pairing faithfully, so with this agent the adapters bond at l2test's encrypted call.
background agent sh -c 'sleep 900 | bluetoothctl --agent NoInputNoOutput | grep --line-buffered Agent'
await agent 'Agent registered'

start absent "$SERVER" --bluetooth bluez:hci7
await absent 'there is no adapter hci7.*--bluetooth lan'
ends absent 2

before=$(visibility)
start server "$SERVER" --bluetooth bluez:hci1 --property Real-Radio=yes
await server '^serving'
channel=$(said server 'serving btspp:..[0-9A-F]*:([0-9]*);.*')
eventually "hci1 is discoverable" has 1 Discoverable true

echo "BlueZ's tools call Softkey"
background browse sdptool -i hci0 browse "$FAR"
ends browse 0
[[ $(listed 'Conformance test' Channel) == "$channel" ]] || fail "sdptool does not see channel $channel"
background echo l2test -y -E -i "$NEAR" -P "$(listed Packets PSM)" -b 300 -N 1 "$FAR"
await echo 'Received 300 bytes'
stop echo
mkdir "$work/sent" "$work/fetched"
head -c 20000 /dev/urandom >"$work/sent/object"
obex=(obexftp --hci hci0 --bluetooth "$FAR" --channel "$(listed Objects Channel)" --uuid=none --noconn --nopath)
# Its exit status does not tell success from failure.
(cd "$work/sent" && "${obex[@]}" --put object) &>"$work/obex.log" || true
(cd "$work/fetched" && "${obex[@]}" --get object) &>>"$work/obex.log" || true
cmp "$work"/{sent,fetched}/object || fail "obexftp did not get back what it had put"

echo "Softkey calls Softkey"
start client "$CLIENT" --bluetooth bluez:hci0 --property Real-Radio=yes
await client '^all checks passed' 600
ends client 0
ends server 0
# The adapter's timeout would hide it too, so this must not wait as long as that.
patience=30 eventually "the adapter's visibility is restored" is_as_visible_as "$before"

echo "Softkey calls BlueZ's tools"
adapter 1 Set string:Discoverable variant:boolean:true
background rctest rctest -w -i "$FAR" -P 25 -b 48 -N 3
background l2test l2test -w -i "$FAR" -P 4609 -b 48 -N 3
start caller "$TOOL_CALLER" --bluetooth bluez:hci0 --property "Peer=${FAR//:/}"
await caller '^all checks passed' 120
ends caller 0
stop rctest
stop l2test

echo "The racer calls the racer"
# Compiling shaders to machine code is what costs most on an emulated processor.
export GALLIUM_DRIVER=softpipe
under_way=$'expect-log "go" 60s\nwait 2s'
start_racer slave "$under_way" --bluetooth bluez:hci1
await slave '^serving' 300
start_racer master "$under_way" --bluetooth bluez:hci0
ends master 0
ends slave 0

# shellcheck source=tests/api/bluetooth/bluez_faults.sh
source "$here/bluez_faults.sh"
