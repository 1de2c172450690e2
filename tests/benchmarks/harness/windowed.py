"""The measures in a window, on an X server of their own."""

import mmap
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import jars
from measuring import Bench, Command, Process, print_row

PROBE_COLOUR = b"\xff\x00\xff"
TEN_FRAMES = "ten 3D frames"
PATIENCE = 60
SECONDS_OF_2D = 4
SECONDS_TO_QUESTION = 4
MOST_QUESTIONS = 5
# In tens of frames. Time would not do, since a game that runs flat out soon reaches its end.
SKIPPED, MEASURED = 20, 50

Figures = dict[str, float]


@dataclass
class Screen:
    environment: dict[str, str]
    pixels: mmap.mmap

    def shows_probe(self) -> bool:
        return any(self.pixels.find((PROBE_COLOUR + pad) * 16, 0) >= 0 for pad in (b"\x00", b"\xff"))

    def press_fire(self) -> None:
        # With no window manager, the keyboard follows the pointer.
        keys = "mousemove 640 400 sleep 0.7 keydown Return sleep 0.1 keyup Return"
        subprocess.run(["xdotool", *keys.split()], env=os.environ | self.environment, check=True)


@dataclass
class Game:
    label: str
    jar: Path
    is_3d: bool = False
    presses: int = 0


@contextmanager
def own_screen(bench: Bench) -> Iterator[Screen]:
    command: Command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset",
                        "-nolisten", "tcp", "-fbdir", bench.scratch]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            with open(bench.scratch / "Xvfb_screen0", "rb") as file:
                pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
            yield Screen({"DISPLAY": f":{number}", "WAYLAND_DISPLAY": "", "SDL_AUDIODRIVER": "dummy",
                          "XDG_DATA_HOME": str(bench.scratch), "XDG_CONFIG_HOME": str(bench.scratch)}, pixels)
        finally:
            server.terminate()


def arrives(arrived: Callable[[], object], deadline: float, interval: float = 0.003) -> bool:
    while not arrived():
        if time.monotonic() > deadline:
            return False
        time.sleep(interval)
    return True


def wait_for(process: Process, what: str, arrived: Callable[[], object], interval: float = 0.003) -> None:
    if not arrives(arrived, process.started + PATIENCE, interval):
        raise process.kill().fault(f"showed no {what}")


def compare(bench: Bench, game: Game, measure: Callable[[Screen, Game, Command], Figures], *options: str) -> None:
    # An earlier release cannot read a later one's saves.
    commands = [bench.softkey(game.jar, "--no-rewind", "--screen", "240x320", *options,
                              "--data-dir", bench.scratch / f"saves-{number}", program=each)
                for number, each in enumerate(bench.programs())]
    if bench.peer:
        commands.append([word.replace("{jar}", str(game.jar)) for word in bench.peer])

    def measure_alone(command: Command) -> Figures:
        # A program that is killed can leave its X server with no window to send keys to.
        with own_screen(bench) as screen:
            return measure(screen, game, command)

    # They take turns, so that all meet the same load.
    rounds = [[measure_alone(command) for command in commands] for _ in range(bench.runs)]
    for unit in rounds[0][0]:
        ours, *others = (statistics.median(run[unit] for run in runs) for runs in zip(*rounds))
        print_row(f"{game.label}, {unit}", f"{ours:.0f}", *(f"{each:.0f} ({ours / each:.2f}x)" for each in others))


def games_3d(bench: Bench) -> Iterator[Game]:
    for text in bench.games_3d or [str(bench.build / "samples/gems.jar")]:
        path, midlet, presses = (text.split(":") + ["", ""])[:3]
        copy = jars.single_midlet_copy(Path(path), int(midlet or 1), bench.scratch / "3d.jar", bench.built("probe.jar"))
        yield Game(f"{Path(path).stem} {midlet}", copy, True, int(presses or 0))


def play(screen: Screen, game: Game, command: Command) -> Figures:
    process = Process(command, screen.environment)
    if not game.is_3d:
        time.sleep(SECONDS_OF_2D)
        return {"peak MB": process.kill().peak_megabytes}
    # Some games ask a question before they draw any 3D.
    for _ in range(MOST_QUESTIONS):
        if arrives(lambda: process.times_of(TEN_FRAMES), time.monotonic() + SECONDS_TO_QUESTION):
            break
        screen.press_fire()
    wait_for(process, "3D", lambda: process.times_of(TEN_FRAMES))
    for _ in range(game.presses):
        screen.press_fire()
    first = len(process.times_of(TEN_FRAMES)) + SKIPPED
    wait_for(process, "more 3D", lambda: len(process.times_of(TEN_FRAMES)) > first + MEASURED, interval=0.1)
    times = process.kill().times_of(TEN_FRAMES)
    return {"peak MB": process.peak_megabytes, "frames/s": 10 * MEASURED / (times[first + MEASURED] - times[first])}


def first_frame(bench: Bench) -> None:
    """Start to first frame: Softkey, then the baseline and the peer, with its ratio to each"""
    def milliseconds(screen: Screen, _: Game, command: Command) -> Figures:
        process = Process(command, screen.environment)
        wait_for(process, "picture", screen.shows_probe)
        taken = time.monotonic() - process.started
        process.kill()
        return {"ms": taken * 1000}

    probe = jars.single_midlet_copy(bench.built("probe.jar"), 1, bench.scratch / "2d.jar")
    compare(bench, Game("a Canvas with text", probe), milliseconds)


def playing(bench: Bench) -> None:
    """Memory, and M3G speed flat out, in a window: Softkey, then the baseline and the peer, with its ratio to each"""
    flat = bench.game_2d or bench.built("probe.jar")
    compare(bench, Game(flat.stem, jars.single_midlet_copy(flat, 1, bench.scratch / "2d.jar")), play)
    headless = bench.softkey(flat, "--headless", "--duration", "30s")
    peak = bench.median(lambda: Process(headless).wait().peak_megabytes)
    print_row(f"{flat.stem}, headless, peak MB", f"{peak:.0f}")
    for game in games_3d(bench):
        compare(bench, game, play, "--speed", "max")
