#!/usr/bin/env bash
# The conformance suite between two network namespaces whose processes must find each other. The namespaces are
# joined only to each other, so nothing can reach a real network.
if [[ -z ${IN_NAMESPACE-} ]] && unshare --map-root-user --net --mount true 2>/dev/null; then
    IN_NAMESPACE=1 exec unshare --map-root-user --net --mount "$0" "$@"
fi
# shellcheck source=tests/api/bluetooth/common.sh
source "$(dirname "$0")/common.sh"
PATH=$PATH:/usr/sbin:/sbin

[[ ${IN_NAMESPACE-} ]] || skip "this system does not let users make network namespaces"
command -v ip >/dev/null || skip "iproute2 is not installed"
if ! { mount -t tmpfs tmpfs /run && ip netns add left && ip netns add right &&
    ip link add wire netns left type veth peer name wire netns right; }; then
    skip "this system cannot join two network namespaces"
fi
ip -n left address add 192.0.2.1/24 dev wire
ip -n right address add 192.0.2.2/24 dev wire
for side in left right; do
    ip -n "$side" link set wire up
    ip -n "$side" link set lo up
done

launcher=(ip netns exec left)
start server "$SERVER" --bluetooth lan --room games
# The client checks that it finds exactly one device.
start neighbour "$SERVER" --bluetooth lan --room homework
launcher=(ip netns exec right)
start client "$CLIENT" --bluetooth lan --room games

# settled NAME...: whether all but one are guests, by the last that each has said about the room. Sets $host.
settled() {
    local name guests=0
    for name; do
        if grep -E '^(joined|lost) the room' "$work/$name.log" | tail -n 1 | grep -q ^joined; then
            guests=$((guests + 1))
        else
            host=$name
        fi
    done
    ((guests == $# - 1))
}

settle() {
    local deadline=$((SECONDS + 60))
    until sleep 1 && settled "$@"; do ((SECONDS < deadline)) || fail "$* did not settle on one host"; done
}

for name in first second third; do start "$name" "$SERVER" --bluetooth lan --room trio; done
settle first second third
stop "$host"
mapfile -t others < <(printf '%s\n' first second third | grep -vx "$host")
settle "${others[@]}"

await client '^all checks passed' 120
cat "$work"/{client,server}.log | grep -qE '^joined the room at 192\.0\.2\.[12]:' || fail "the wire was not used"
if grep -qE 'joined|refused' "$work/neighbour.log"; then fail "another room's process was called"; fi
ends client 0
ends server 0
