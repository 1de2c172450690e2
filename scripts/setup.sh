# shellcheck shell=bash
# Set-up shared by scripts/play, scripts/test and .ci/run. It writes only to stderr, since stdout is the game's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${SOFTKEY_BUILD_DIR:-$root/build}
# shellcheck disable=SC2034  # Only the scripts for Windows use it.
windows_build=$root/build-windows

packages_in() {
    local line section=
    while read -r line; do
        case $line in
            \[*\]) section=${line:1:-1} ;;
            [a-z0-9]*) [[ " $* " != *" $section "* ]] || echo "${line%% *}" ;;
        esac
    done <"$root/scripts/packages.txt"
}

# Installs what is missing from the named sections of packages.txt. What it cannot get it names, and the build goes on.
install_packages() {
    local package wanted missing=() offered=() absent=() as_root=()
    mapfile -t wanted < <(packages_in "$@")
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    # One unreachable third-party source fails the update, though the packages may all be at hand.
    "${as_root[@]}" apt-get update -qq >&2 || true
    # apt-get installs nothing at all if one name is unknown to it.
    local policy
    policy=$(LC_ALL=C apt-cache policy "${missing[@]}")
    for package in "${missing[@]}"; do
        if [[ $(grep -Fx -A2 "$package:" <<<"$policy") == *"Candidate: "[0-9]* ]]; then
            offered+=("$package")
        else
            absent+=("$package")
        fi
    done
    if ((${#offered[@]})); then
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${offered[@]}" >&2
        # CMake must look again for what it did not find before.
        [[ ! -f $build/CMakeCache.txt ]] || touch "$build/CMakeCache.txt"
    fi
    ((${#absent[@]} == 0)) || echo "apt does not offer these. If the build fails, install them another way: ${absent[*]}" >&2
}

# Arguments are further options for CMake.
configure() {
    local generator=()
    [[ -f $build/CMakeCache.txt ]] || generator=(-G Ninja)
    if (($#)) || [[ ! -f $build/build.ninja && ! -f $build/Makefile ]]; then
        cmake -S "$root" -B "$build" "${generator[@]}" --log-level=NOTICE "$@" >&2
    fi
}

build_targets() {
    cmake --build "$build" --parallel "$(nproc)" --target "$@" >&2
}
