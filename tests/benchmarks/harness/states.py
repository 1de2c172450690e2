"""The measures of save states."""

import fcntl
import os
import re
import statistics
import subprocess
import threading
import time
from pathlib import Path

from headless import PLAY, run_reported
from measuring import Bench, BenchmarkError, Process, print_row
from windowed import Screen, own_screen, wait_for

PRESSES = 20
SECONDS_TO_LOAD = 8
SOUND_BLOCK = 4096
SOUND_BYTES_A_SECOND = 44_100 * 4
SAVED = r"state of (\d+) bytes saved in ([\d.]+) ms, ([\d.]+) ms"
LOADED = r"state loaded in ([\d.]+) ms"


def traced(process: Process, pattern: str) -> list[float]:
    for _, line in process.lines:
        if found := re.search(pattern, line):
            return [float(number) for number in found.groups()]
    raise process.fault("did not trace its state")


def figures_of(bench: Bench, game: Path, state: Path) -> list[float]:
    """Loads the state in a new process, plays on for a second and saves again."""
    command = bench.softkey(game, "--headless", "--load-state", state, "--duration", "1s", "--trace", "states",
                            "--save-state", bench.scratch / "again.state")
    runs = [Process(command).wait(may_fail=True) for _ in range(bench.runs)]
    rows = [traced(each, SAVED) + traced(each, LOADED) for each in runs]
    size, *times = (statistics.median(row[column] for row in rows) for column in range(len(rows[0])))
    return [size / 1000, *times]


def saves_running(bench: Bench, game: Path, commands: str, state: Path) -> bool:
    script = bench.scratch / "play.script"
    script.write_text(commands)
    _, phones = run_reported(bench, game, "--script", script, "--save-state", state, may_fail=True)
    return bool(phones) and phones[0]["status"] == "running"


def sizes_and_times(bench: Bench) -> None:
    """States of the games of --corpus, or else of the samples, after half a minute of play"""
    state = bench.scratch / "played.state"
    games = sorted((bench.corpus or bench.build / "samples").glob("*.jar"))
    # The keys make some games exit, and those are left to run by themselves.
    rows = {game.stem: figures_of(bench, game, state) for game in games
            if any(saves_running(bench, game, script, state) for script in (PLAY, "wait 30s"))}
    if not rows:
        return print_row("no game was still running")
    names = ["kB", "save, ms", "stopped, ms", "load, ms"]
    print_row("", *names)
    print_row(f"median of {len(rows)} games", *(f"{statistics.median(each):.1f}" for each in zip(*rows.values())))
    for column, name in enumerate(names):
        worst = max((row[column], game) for game, row in rows.items())[1]
        print_row(f"most {name}: {worst}"[:34], *(f"{each:.1f}" for each in rows[worst]))
    print_row(f"{len(games) - len(rows)} had ended, and are left out")


def listen(pipe: Path, heard: bytearray) -> None:
    """Takes sound at a sound card's pace. SDL's own pace for a file is a hundredth too quick, which makes gaps."""
    with open(pipe, "rb", buffering=0) as sound:
        began = time.monotonic()
        while block := sound.read(SOUND_BLOCK):
            heard += block
            time.sleep(max(0, began + len(heard) / SOUND_BYTES_A_SECOND - time.monotonic()))


def gaps_in(sound: bytes) -> int:
    """Counts the silences of over 2 ms between the first sound and the last, in 44.1 kHz 16-bit stereo."""
    return len(re.findall(rb"\x00{353,}", sound.strip(b"\x00")))


def gaps_while(bench: Bench, screen: Screen, game: Path, key: str) -> tuple[int, int]:
    """Gives the gaps, and how many states were saved. A second phone holds a note beside the game."""
    script = bench.scratch / "play.script"
    script.write_text(PLAY)
    pipe = bench.scratch / "sound.raw"
    os.mkfifo(pipe)
    # A pipe can be made small only while it is empty, and stays so only while it is open.
    held = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    fcntl.fcntl(held, fcntl.F_SETPIPE_SZ, SOUND_BLOCK)
    heard = bytearray()
    threading.Thread(target=listen, args=(pipe, heard), daemon=True).start()
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe), "SDL_DISKAUDIODELAY": "0"}
    process = Process(bench.softkey(game, bench.built("probe.jar"), "--midlet", "1,3", "--script", script),
                      screen.environment | sound)
    wait_for(process, "tone", lambda: process.times_of("sounding"))
    time.sleep(SECONDS_TO_LOAD)
    start = len(heard)
    subprocess.run(["xdotool", "mousemove", "640", "400", "key", "--delay", "500", *[key] * PRESSES],
                   env=os.environ | screen.environment, check=True)
    time.sleep(0.5)
    process.kill()
    os.close(held)
    pipe.unlink()
    if len(heard[start:].strip(b"\x00")) < SOUND_BYTES_A_SECOND:
        raise BenchmarkError("no sound was heard")
    return gaps_in(bytes(heard[start:])), len(process.times_of("Quick save: saved"))


def stutter(bench: Bench) -> None:
    """Gaps in the sound of a window, while a key that does nothing is pressed, and then quick save (one run each)"""
    print_row("", "gaps, idle key", "gaps, saving", "states saved")
    with own_screen(bench) as screen:
        for game in [Path(text.split(":")[0]) for text in bench.games_3d] or [bench.build / "samples/racer.jar"]:
            idle, _ = gaps_while(bench, screen, game, "z")
            print_row(game.stem, str(idle), *map(str, gaps_while(bench, screen, game, "F5")))
