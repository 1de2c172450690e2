#!/usr/bin/env bash
# Runs a command in a network namespace of its own, where there is only loopback. Status 77 means that it cannot.
PATH=$PATH:/usr/sbin:/sbin
if ! unshare --map-root-user --net ip link set lo up 2>/dev/null; then
    echo "skipped: this needs iproute2, and a system that lets users make network namespaces"
    exit 77
fi
exec unshare --map-root-user --net sh -c 'ip link set lo up && no_proxy="*" exec "$@"' sh "$@"
