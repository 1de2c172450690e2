"""The measures in a window, on an X server of their own."""

import mmap
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import jars
from measuring import Bench, Command, Process, print_row

PROBE_COLOUR = b"\xff\x00\xff"
TEN_FRAMES = "ten 3D frames"
PATIENCE = 30
SETTLING_SECONDS = 2
MEASURED_SECONDS = 4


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


def wait_for(process: Process, what: str, arrived: Callable[[], object]) -> None:
    while not arrived():
        if time.monotonic() > process.started + PATIENCE:
            raise process.kill().fault(f"showed no {what}")
        time.sleep(0.003)


def compare(bench: Bench, game: Game, measure: Callable[[Screen, Game, Command], float], *options: str) -> None:
    commands = [bench.softkey(game.jar, "--no-rewind", "--screen", "240x320", *options)]
    if bench.peer:
        commands.append([word.replace("{jar}", str(game.jar)) for word in bench.peer])
    with own_screen(bench) as screen:
        ours, *peer = (bench.median(partial(measure, screen, game, command)) for command in commands)
    print_row(game.label, *(f"{figure:.0f}" for figure in (ours, *peer)), *(f"{ours / figure:.2f}x" for figure in peer))


def games_3d(bench: Bench) -> Iterator[Game]:
    for text in bench.games_3d or [str(bench.build / "samples/gems.jar")]:
        path, midlet, presses = (text.split(":") + ["", ""])[:3]
        copy = jars.single_midlet_copy(Path(path), int(midlet or 1), bench.scratch / "3d.jar", bench.built("probe.jar"))
        yield Game(f"{Path(path).stem} {midlet}", copy, True, int(presses or 0))


def play(screen: Screen, game: Game, command: Command) -> tuple[Process, float]:
    """Plays for a while, and returns the ended process and when the measured part began."""
    process = Process(command, screen.environment)
    if game.is_3d:
        wait_for(process, "3D", lambda: process.times_of(TEN_FRAMES))
    for _ in range(game.presses):
        screen.press_fire()
    time.sleep(SETTLING_SECONDS)
    began = time.monotonic()
    time.sleep(MEASURED_SECONDS)
    return process.kill(), began


def first_frame(bench: Bench) -> None:
    """Start to first frame, in ms: Softkey, the peer, and their ratio"""
    def milliseconds(screen: Screen, _: Game, command: Command) -> float:
        process = Process(command, screen.environment)
        wait_for(process, "picture", screen.shows_probe)
        taken = time.monotonic() - process.started
        wait_for(process.kill(), "end", lambda: not screen.shows_probe())
        return taken * 1000

    probe = jars.single_midlet_copy(bench.built("probe.jar"), 1, bench.scratch / "2d.jar")
    compare(bench, Game("a Canvas with text", probe), milliseconds)


def memory(bench: Bench) -> None:
    """Peak memory in a window, in MB: Softkey, the peer, and their ratio"""
    def megabytes(screen: Screen, game: Game, command: Command) -> float:
        return play(screen, game, command)[0].peak_megabytes

    flat = bench.game_2d or bench.built("probe.jar")
    compare(bench, Game(flat.stem, jars.single_midlet_copy(flat, 1, bench.scratch / "2d.jar")), megabytes)
    for game in games_3d(bench):
        compare(bench, game, megabytes)
    headless = bench.softkey(flat, "--headless", "--duration", "30s")
    print_row(f"{flat.stem}, headless", f"{bench.median(lambda: Process(headless).wait().peak_megabytes):.0f}")


def m3g_speed(bench: Bench) -> None:
    """M3G frames a second in a window, flat out: Softkey, the peer, and their ratio"""
    def frames_per_second(screen: Screen, game: Game, command: Command) -> float:
        process, began = play(screen, game, command)
        times = [when for when in process.times_of(TEN_FRAMES) if when >= began]
        if len(times) < 2:
            raise process.fault("stopped drawing")
        return 10 * (len(times) - 1) / (times[-1] - times[0])

    for game in games_3d(bench):
        compare(bench, game, frames_per_second, "--speed", "max")
