#!/usr/bin/env bash
# The steps of scripts/check-windows, which builds what they need and gives them a network and a display of their own.
#   under_wine.sh LINUX_BUILD WINDOWS_BUILD STEP,... [GAME...]
linux_build=$1
windows_build=$2
steps=$3
mapfile -t games < <((($# < 4)) || realpath -- "${@:4}")
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/api/bluetooth/common.sh
source "$tests/api/bluetooth/common.sh" "$linux_build/softkey" "" "$linux_build/samples/racer.jar"

folder="$windows_build/check/игры 游戏"
samples=$folder/softkey/samples
on_linux=$SOFTKEY
on_windows=$folder/build/softkey
export WINEPREFIX=$windows_build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# wine reads the names of files by the locale.
export LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME

# wrap PROGRAM PLACE: puts at that place a script that runs the program under wine.
wrap() {
    printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$1" >"$2"
    chmod +x "$2"
}

set_up() {
    ip link set lo up
    rm -rf "$windows_build/check" "$WINEPREFIX"/drive_c/users/*/AppData/*/softkey
    mkdir -p "$folder/build"
    cd "$folder"
    unzip -q "$windows_build/softkey-windows.zip"
    wrap "$folder/softkey/softkey.exe" "$on_windows"
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    trap 'status=$?; wineserver --kill; (exit $status); finish' EXIT
    wine wineboot &>/dev/null
}

# The field of the first phone in a report.
field() {
    grep -m 1 "\"$1\":" "$2" | tr -d ' ",' | cut -d : -f 2
}

check_console() {
    subsystem() { x86_64-w64-mingw32-objdump -p "softkey/$1" | grep '^Subsystem'; }
    [[ $(subsystem softkey.exe) == *GUI* ]] || fail "a double click on softkey.exe would open a console"
    [[ $(subsystem softkey.com) == *CUI* ]] || fail "a prompt would not wait for softkey.com"

    cp "$samples/gems.jar" 'самоцветы 宝石.jar'
    local status=0 expected
    expected=$("$on_linux" info 'самоцветы 宝石.jar' | grep -vE '^(Settings|States)')
    [[ $(wine cmd /c 'softkey\softkey' info 'самоцветы 宝石.jar' | grep -vE '^(Settings|States)') == "$expected" ]] ||
        fail "softkey info prints something else at a prompt"
    wine cmd /c 'softkey\softkey' info 'нет.jar' 2>complaint.txt || status=$?
    ((status == 2)) || fail "a missing game gave the status $status"
    grep -q 'нет.jar: cannot read it: No such file or directory$' complaint.txt || fail "$(cat complaint.txt)"

    "$on_windows" run '.\самоцветы 宝石.jar' --headless --duration 1s --screenshot 'вывод\1.png' --audio-out 'вывод/1.wav' \
        --record 'вывод/1.script' --report 'вывод/1.json' --save-state 'вывод/1.state' --data-dir 'данные 🎮'
    ls вывод/1.{png,wav,script,json,state} 'данные 🎮' >/dev/null
}

# Runs the Linux build's own tests in a copy of its folder, where each program is the Windows one.
check_tests() {
    tar -C "$linux_build" --exclude=CMakeFiles --exclude='*.contents' -c tests samples | tar -C build -x
    find build -name CTestTestfile.cmake -exec sed -i "s|$linux_build|$folder/build|g" {} +
    echo 'subdirs(samples tests)' >build/CTestTestfile.cmake
    local program
    for program in "$windows_build"/*.exe; do
        program=$(basename "$program" .exe)
        [[ $program != softkey ]] || continue
        cp "$windows_build/$program.exe" build
        wrap "$folder/build/$program.exe" "build/$program"
    done
    local wanted='unit_|guest_|sample_|racer_|virtual_lab_|clock_|connections|replay|sound_|media_|m3g_|micro3d_'
    wanted+='|bluetooth_link_racer|hostile_calls_1'
    # wine's desktop keeps the pipe of whichever program starts it, and CTest would wait for that pipe to close.
    background desktop wine notepad
    timeout 120 xdotool search --sync --name Notepad >/dev/null || fail "wine's desktop did not start"
    ctest --test-dir build --parallel "${CTEST_PARALLEL_LEVEL:-$(nproc)}" --no-tests=error --output-on-failure \
        --tests-regex "^($wanted)"
    stop desktop
}

check_frames() {
    local system program status
    for system in linux windows; do
        program=on_$system
        status=0
        XDG_CACHE_HOME=$folder/cache-$system "${!program}" test "$samples" "${games[@]}" --out "$system" \
            --duration 20s --time-limit 10m >"$work/$system.log" 2>&1 || status=$?
        # A game that fails is no fault here, if it fails alike.
        ((status <= 1)) || fail "softkey test exited with $status on $system"
        grep -E '"(id|verdict|device|screen|time_ms|frames|m3g_frames|frames_hash)":' "$system/results.json" >"$system.txt"
    done
    diff -U 8 linux.txt windows.txt || fail "the systems differ"
    echo "$(grep -cE '"frames_hash": "[0-9a-f]+"' windows.txt) runs have the same frames," \
        "$(grep -c '"m3g_frames": [1-9]' windows.txt) of them with 3D"
}

# cross GAME SAVER LOADER: half a run on each system must end as a whole run does.
cross() {
    local run=(run "$1" --headless)
    "$on_linux" "${run[@]}" --duration 8s --report whole.json >/dev/null
    "$2" "${run[@]}" --duration 4s --save-state 'состояние.state' --report first.json >/dev/null
    "$3" "${run[@]}" --duration 4s --load-state 'состояние.state' --report second.json >/dev/null
    [[ $(field frames_hash first.json) != $(field frames_hash whole.json) ]] || fail "$1 draws nothing after its state"
    [[ $(field frames_hash second.json) == $(field frames_hash whole.json) ]] || fail "$1 went on differently under $3"
}

check_states() {
    local game
    for game in gallery mascot; do
        cross "$samples/$game.jar" "$on_linux" "$on_windows"
        cross "$samples/$game.jar" "$on_windows" "$on_linux"
    done
}

check_netplay() {
    local race=(run "$samples/racer.jad" --headless --script "$tests/windows/race.script" --device sony-ericsson
        --screen 128x160 --property Racer-Laps=1 --property Racer-Frame-Millis=1000)
    local apart=(--room race --speed max --latency 100ms --jitter 20ms) name
    "$on_linux" "${race[@]}" --phones 2 --report alone.json >/dev/null
    background host "$on_linux" "${race[@]}" "${apart[@]}" --netplay-listen 127.0.0.1:0 --report host.json
    await host '^listening on'
    background guest "$on_windows" "${race[@]}" "${apart[@]}" --netplay "$(said host 'listening on (.*)')" --report guest.json
    ends guest 0
    ends host 0
    for name in host guest; do
        diff <(grep frames_hash alone.json) <(grep frames_hash "$name.json") || fail "the $name saw another race"
    done
    grep -m 1 'results:.*WINDOWS=' "$work/guest.log"
}

check_core() {
    mkdir alone
    cp softkey/softkey_libretro.dll alone
    local game expected
    for game in gallery mascot sound; do
        expected=$("$linux_build/core_frames" "$linux_build/softkey_libretro.so" "$samples/$game.jar")
        [[ $(wine "$windows_build/core_frames.exe" 'alone\softkey_libretro.dll' "$samples/$game.jar") == "$expected" ]] ||
            fail "the cores show other frames of $game"
        echo "$game: $expected"
    done
}

# photograph NAME TITLE ARGUMENT...: opens a window, and saves the display as NAME.png.
photograph() {
    background "$1" "$on_windows" "${@:3}"
    timeout 120 xdotool search --sync --onlyvisible --name "^$2\$" >/dev/null || fail "no window is named $2"
    sleep 15
    import -window root "$windows_build/check/$1.png"
    (($(identify -format %k "$windows_build/check/$1.png") > 200)) || fail "the window of the $1 is blank"
    # This closes the window, as its button would. Later processes are taking covers.
    wine taskkill /pid "$(wine wmic process get Caption,ProcessId | tr -d '\0\r' | awk '$1 == "softkey.exe" && !seen++ { print $2 }')"
    ends "$1" 0
}

check_window() {
    photograph library Softkey
    photograph game 'Gallery - Softkey' run "$samples/gallery.jar" --render-scale 2
    echo "Look at library.png and game.png in $windows_build/check"
}

set_up
for step in ${steps//,/ }; do
    [[ $(type -t "check_$step") == function ]] || fail "there is no step $step"
    echo "== $step (at $SECONDS s)"
    "check_$step"
done
echo "== passed (at $SECONDS s)"
