# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh sets work and pids.
# The end of bluez.sh: Softkey loses its adapter, is killed, loses bluetoothd, and pairs by a PIN.

offers_service() {
    [[ $(sdptool -i hci0 browse "$FAR") == *'Service Name: Conformance test'* ]]
}

has_no_link() {
    [[ $(hcitool con) != *ACL* ]]
}

# said_times NAME COUNT PATTERN
said_times() {
    (($(grep -cE -- "$3" "$work/$1.log") >= $2))
}

# forget N ADDRESS: makes hciN drop that device and its key.
forget() {
    dbus-send --system --print-reply --dest=org.bluez "/org/bluez/hci$1" org.bluez.Adapter1.RemoveDevice \
        "objpath:/org/bluez/hci$1/dev_${2//:/_}" >/dev/null
}

for n in 0 1; do adapter "$n" Set string:Discoverable variant:boolean:false; done

adapter 0 Set string:DiscoverableTimeout variant:uint32:9
adapter 1 Set string:DiscoverableTimeout variant:uint32:0
start doomed "$SERVER" --bluetooth bluez:hci0
start patient "$SERVER" --bluetooth bluez:hci1 --pin 4711
await doomed '^serving'
await patient '^serving'
await patient 'Some games list only phones'
eventually "hci0 is discoverable" has 0 Discoverable true
eventually "hci1 is discoverable" has 1 Discoverable true
background watch dbus-monitor --system "path='/org/bluez/hci0',member='PropertiesChanged'"
# A user's "for ever" gives way to a timeout, or bluetoothd would store the mode.
has 1 DiscoverableTimeout 180 || fail "hci1 is discoverable without a timeout"
grep -qx Discoverable=false "/var/lib/bluetooth/$FAR/settings" || fail "bluetoothd has stored the mode"

echo "The adapter is switched off and on"
adapter 1 Set string:Powered variant:boolean:false
await patient 'adapter is switched off'
adapter 1 Set string:Powered variant:boolean:true
await patient 'Bluetooth is back'
eventually "hci1 is discoverable again" has 1 Discoverable true
eventually "the service is there again" offers_service

echo "Softkey is killed"
eventually "the timeout has been renewed for as long as it lasts" said_times watch 4 '"DiscoverableTimeout"'
if grep -q '"Discoverable"' "$work/watch.log"; then fail "hci0 hid while the game was waiting"; fi
stop watch
stop doomed
eventually "hci0 hides by itself" has 0 Discoverable false
has 0 DiscoverableTimeout 9 || fail "the user's timeout was changed"

echo "bluetoothd is killed, and starts with fresh controllers"
forget 0 "$FAR"
forget 1 "$NEAR"
kill -KILL "$(</run/bluetoothd.pid)" "$(</run/btvirt.pid)"
await patient 'bluetoothd has stopped'
eventually "the adapters have gone" test ! -e /sys/class/bluetooth/hci0 -a ! -e /sys/class/bluetooth/hci1
background btvirt btvirt -B -l2
background bluetoothd /usr/libexec/bluetooth/bluetoothd --nodetach
eventually "Softkey notices" said_times patient 2 'Bluetooth is back'
eventually "hci0 is on" has 0 Powered true
eventually "hci1 is discoverable after the restart" has 1 Discoverable true
# Without Secure Simple Pairing, hci0 pairs as an old phone does.
background legacy sh -c 'sleep 900 | btmgmt --index 0 ssp off'
await legacy 'Simple Pairing complete'
# Linux 6.1 does not pass that on to the controller.
hciconfig hci0 sspmode 0
eventually "the service is there after the restart" offers_service

echo "An old phone pairs by a PIN"
mkfifo "$work/keys"
exec 3<>"$work/keys"
background phone sh -c "exec bluetoothctl --agent KeyboardOnly <$work/keys"
await phone 'Agent registered'
echo "select $NEAR" >&3
# pair_with PIN TIMES: the phone asks to pair, for that time.
pair_with() {
    # Linux drops an idle link within seconds. This call to the SDP server holds it, and makes the device known.
    background "holder$2" l2test -n -i "$NEAR" -P 1 "$FAR"
    await "holder$2" 'Connected to'
    echo "pair $FAR" >&3
    eventually "the phone is asked for its PIN" said_times phone "$2" 'Request PIN code'
    echo "$1" >&3
}
pair_with 0000 1
await patient 'with the PIN that --pin gave'
await phone 'Failed to pair.*AuthenticationFailed'
stop holder1
# The virtual controllers tell only the caller of the failure, so the other end thinks that it is pairing until then.
eventually "the link has dropped" has_no_link
if grep -q 'Paired with' "$work/patient.log"; then fail "a wrong PIN was taken"; fi
pair_with 4711 2
await phone 'Pairing successful'
await patient "Paired with .*$NEAR"

background echo l2test -y -E -i "$NEAR" -P "$(listed Packets PSM)" -b 300 -N 1 "$FAR"
await echo 'Received 300 bytes'
kill -TERM "${pids[patient]}"
ends patient 0
patience=30 eventually "hci1 is hidden again" has 1 Discoverable false
has 1 DiscoverableTimeout 0 || fail "the user's timeout was not put back"
