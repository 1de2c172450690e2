#!/usr/bin/env bash
# .ci/check-includes must tell an include that follows the architecture from one that does not.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

while read -r expected file header; do
    mkdir -p "$(dirname "$file")"
    echo "#include $header" >"$file"
    "$1/.ci/check-includes" >/dev/null && verdict=allowed || verdict=refused
    rm "$file"
    [[ $verdict == "$expected" ]] || { echo "$header in $file is $verdict" && exit 1; }
done <<'END'
allowed vm/runtime/a.cpp "base/text.h"
allowed jsr184/a.h "gfx3d/software/a.h"
allowed host/cli/a.cpp "host/core/a.h"
allowed host/window/a.h <SDL.h>
allowed base/os/a.cpp <sys/mman.h>
allowed tests/cli/a.cpp <unistd.h>
refused base/a.cpp <sys/mman.h>
refused host/run/a.cpp <csignal>
refused midp/io/a.cpp <unistd.h>
refused base/a.h "vm/vm.h"
refused vm/a.cpp "base/../midp/a.h"
refused gfx3d/opengl/a.cpp "midp/a.h"
refused oem/nokia/a.cpp "jsr184/a.h"
refused host/core/a.cpp "host/run/run.h"
refused host/core/a.cpp <SDL.h>
refused host/a.cpp "tests/support/a.h"
END
