#!/usr/bin/env bash
# Checks the core as it is installed: what it exports, what it needs, and that its info file lies where it is sought.
set -euo pipefail
cmake=$1 build=$2
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
"$cmake" --install "$build" --prefix "$prefix" >/dev/null
core=$(find "$prefix" -path '*/libretro/softkey_libretro.so')
grep -q '^supported_extensions = "jar|jad|zip"$' "$prefix/share/libretro/info/softkey_libretro.info"

# libretro.h declares 25 functions.
exports=$(nm --dynamic --defined-only --format=just-symbols "$core")
[[ $(grep -c '^retro_' <<<"$exports") == 25 ]] || { echo "It lacks a function:" "$exports" && exit 1; }
if grep -v '^retro_' <<<"$exports"; then
    echo "^ The core may export only libretro's functions." && exit 1
fi

libraries=$(ldd "$core")
if grep -E 'lib(SDL|E?GL|OpenGL|epoxy|curl|bluetooth|systemd|jvm|java)' <<<"$libraries"; then
    echo "^ The core may not need these." && exit 1
fi
