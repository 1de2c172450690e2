#!/bin/bash
# with_server.sh BUILD_FOLDER CASE: plays CASE.script with the content coming from the server.
set -euo pipefail
build=$1
here=$(dirname "$0")
server_options=()
phone_options=()
case $2 in
    tiles) server_options=(--tile-delay 150) phone_options=(--property Lab-Start=one-look.xml) ;;
    visitors) phone_options=(--phones 2 --property Lab-Start=one-look.xml --property 'Lab-Visitor=小明 "M" & co') ;;
    faults) phone_options=(--property Lab-Start=faulty.xml) ;;
esac

exec 3< <(exec "$build/samples/virtual-lab-server" --port 0 "${server_options[@]}" \
    "$here/content" "$build/samples/virtual-lab-content")
server=$!
trap 'kill $server' EXIT
read -r _ _ address <&3

log=$build/tests/samples/virtual-lab/$2.log
"$build/softkey" run "$build/samples/virtual-lab.jad" --headless --screen 400x300 --allow-network \
    --property "Lab-Server=http://$address" --script "$here/$2.script" "${phone_options[@]}" "${@:3}" | tee "$log"

if [ "$2" = tiles ]; then
    partial_views=$(grep -cE '^view: ([1-9]|1[0-9]) of 20 tiles' "$log")
    # Those for which every tile that had arrived was one in view.
    orderly_views=$(grep -cE '^view: ([1-9]|1[0-9]) of 20 tiles; map: \1 of 216' "$log")
    echo "partial views: $partial_views, of which in order: $orderly_views"
    [ "$partial_views" -ge 3 ] && [ "$orderly_views" -eq "$partial_views" ]
fi
