# shellcheck shell=bash
# Set-up shared by scripts/play, scripts/test and .ci/run. It writes only to stderr, since stdout is the game's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${SOFTKEY_BUILD_DIR:-$root/build}

packages_in() {
    awk -v wanted=" $* " '/^\[/ { section = substr($1, 2, length($1) - 2); next }
                          /^[a-z0-9]/ && index(wanted, " " section " ") { print $1 }' "$root/scripts/packages.txt"
}

# Installs what is missing from the named sections of packages.txt.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install the equivalents of scripts/packages.txt." >&2
        return
    fi
    local package missing=() as_root=()
    for package in $(packages_in "$@"); do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    # One unreachable third-party source fails the update, though the packages may all be at hand.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Arguments are further options for CMake.
configure() {
    local generator=()
    [[ -f $build/CMakeCache.txt ]] || generator=(-G Ninja)
    if (($#)) || [[ ! -f $build/build.ninja && ! -f $build/Makefile ]]; then
        cmake -S "$root" -B "$build" "${generator[@]}" --log-level=WARNING "$@" >&2
    fi
}

build_targets() {
    cmake --build "$build" --parallel "$(nproc)" --target "$@" >&2
}
