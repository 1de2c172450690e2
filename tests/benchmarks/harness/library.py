"""The library with 10,000 games, worked from outside as a player would."""

import hashlib
import os
import random
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import jars
import states
from measuring import Bench, BenchmarkError, Process, print_row
from windowed import Screen, own_screen, wait_for

GAMES = 10_000
MARKED = 500
SCREENS = ["240x320", "176x220", "128x160"]
WORDS = "Rally Dragon Tower Ninja Galaxy Zombie Soccer Pirate Castle Turbo Jungle Robot Legend Quest Storm".split()
# The Play button is the only thing that is so wide in the accent's colour.
PLAY_BUTTONS = [(b"\x3c\xb4\xff" + pad) * 200 for pad in (b"\x00", b"\xff")]
SCREEN_WIDTH, SCREEN_HEIGHT = 1280, 800
# Parts of the screen, as left, top, right and bottom.
Area = tuple[int, int, int, int]
SEARCH_FIELD: Area = (240, 70, 700, 100)
DETAILS: Area = (950, 350, 1220, 700)
BUTTONS: Area = (950, 280, 1220, 500)
CARDS: Area = (240, 120, 370, 700)
SECONDS_BETWEEN_KEYS = 0.15
IDLE_SECONDS = 10


def title_of(chance: random.Random) -> str:
    """A quarter are Chinese, as in a real collection. Their letters have to be drawn as they come into view."""
    if chance.random() < 0.25:
        return "".join(chr(0x4E00 + chance.randrange(2500)) for _ in range(5))
    return f"{' '.join(chance.sample(WORDS, 3))} {chance.randrange(99)}"


def write_games(bench: Bench, folder: Path) -> list[Path]:
    """One in five is another build of the title before it."""
    chance = random.Random(1)
    entries = jars.read_entries(bench.built("probe.jar"))
    games, title = [], ""
    for number in range(GAMES):
        title = title if number % 5 == 4 else title_of(chance)
        entries[jars.MANIFEST] = (f"MIDlet-Name: {title}\nMIDlet-Vendor: Vendor {number // 5 % 300}\n"
                                  f"MIDlet-Version: 1.{number}\nMIDlet-1: Game,,probe.FirstFrame\n").encode()
        shelf = folder / f"{number // 500:02}"
        shelf.mkdir(parents=True, exist_ok=True)
        games.append(jars.write_entries(shelf / f"game{number}_{SCREENS[number % 3]}.jar", entries))
    return games


def hash_of(jar: Path) -> str:
    return hashlib.sha256(jar.read_bytes()).hexdigest()


def give_covers_and_marks(bench: Bench, games: list[Path], environment: dict[str, str]) -> None:
    """Every game gets the racer's cover, so that the library has real pictures to read and none to take."""
    racer = bench.build / "samples/racer.jar"
    subprocess.run([bench.build / "softkey", "library", "--take-cover"], input=bytes(racer),
                   env=os.environ | environment, check=True)
    covers, marks = Path(environment["XDG_CACHE_HOME"]) / "softkey/covers", bench.scratch / "softkey/library"
    marks.mkdir(parents=True, exist_ok=True)
    taken = hash_of(racer)
    for number, name in enumerate(map(hash_of, games + list(racer.parent.glob("*.jar")))):
        for ending in (".png", ".toml") if name != taken else ():
            os.link(covers / (taken + ending), covers / (name + ending))
        if number < MARKED:
            (marks / f"{name}.toml").write_text(
                f"version = 1\nfavourite = true\nseconds-played = {number}\nlast-played = {1_700_000_000 + number}\n")


def pixels_in(screen: Screen, area: Area) -> list[bytes]:
    left, top, right, bottom = area
    start = len(screen.pixels) - 4 * SCREEN_WIDTH * SCREEN_HEIGHT
    rows = (start + 4 * SCREEN_WIDTH * y for y in range(top, bottom, 3))
    return [screen.pixels[row + 4 * left:row + 4 * right] for row in rows]


def shows_games(screen: Screen) -> bool:
    return any(button in row for row in pixels_in(screen, BUTTONS) for button in PLAY_BUTTONS)


def seconds_run(process: Process, only_window: bool = True) -> float:
    tasks = Path(f"/proc/{process.id}/task").glob(f"{process.id if only_window else '*'}/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def children_of(process: Process) -> int:
    parents = (re.search(r"\) . (\d+)", text) for text in process_states())
    return sum(1 for parent in parents if parent and int(parent[1]) == process.id)


def process_states() -> Iterator[str]:
    for file in Path("/proc").glob("[0-9]*/stat"):
        try:
            yield file.read_text(errors="replace")
        except OSError:
            continue


@contextmanager
def opened(bench: Bench, screen: Screen, *places: Path) -> Iterator[Process]:
    process = Process([bench.build / "softkey", "library", *places], screen.environment)
    wait_for(process, "games", lambda: shows_games(screen), interval=0.005)
    try:
        yield process
    finally:
        process.kill()
        while shows_games(screen):
            time.sleep(0.01)


def wait_until_quiet(process: Process) -> None:
    before = -1.0
    while (now := seconds_run(process, only_window=False)) - before > 0.02:
        before = now
        time.sleep(1)


def time_inputs(screen: Screen, process: Process, label: str, area: Area, commands: list[str]) -> None:
    """Each input is timed until its area of the screen changes, and the next follows whatever is still loading."""
    waits, work = [], []
    with subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, text=True, bufsize=1,
                          env=os.environ | screen.environment) as hands:
        assert hands.stdin
        hands.stdin.write("mousemove 600 400\n")
        time.sleep(0.5)
        for command in commands:
            before, ran, began = pixels_in(screen, area), seconds_run(process), time.monotonic()
            hands.stdin.write(command + "\n")
            while pixels_in(screen, area) == before:
                if time.monotonic() > began + 5:
                    raise BenchmarkError(f"the library did not answer `{command}`")
                time.sleep(0.001)
            waits.append(time.monotonic() - began)
            work.append(seconds_run(process) - ran)
            time.sleep(SECONDS_BETWEEN_KEYS)
    figures = statistics.median(waits), max(waits), statistics.median(work), max(work)
    print_row(label, *(f"{1000 * figure:.0f}" for figure in figures))


def keys(*names: str) -> list[str]:
    return [f"key --delay 0 {name}" for name in names]


def time_browsing(screen: Screen, process: Process) -> None:
    print_row("ms from an input to its picture", "median", "worst", "window's CPU", "worst")
    typing = keys(*"dragon", *["BackSpace"] * 6, *"game12", *["BackSpace"] * 6)
    time_inputs(screen, process, "a letter of a search", SEARCH_FIELD, typing)
    time_inputs(screen, process, "the next game", DETAILS, keys(*["Right", "Down"] * 10))
    time_inputs(screen, process, "a turn of the wheel", CARDS, ["click --delay 0 5"] * 20)
    time_inputs(screen, process, "a page, through Chinese names", DETAILS, keys("End", *["Up"] * 3, *["Prior"] * 40))
    time_inputs(screen, process, "another shelf or layout", CARDS, keys(*["Tab"] * 4, "ctrl+l", "ctrl+l") * 2)


def time_covers(bench: Bench, screen: Screen) -> None:
    covers = Path(screen.environment["XDG_CACHE_HOME"]) / "softkey/covers"
    with opened(bench, screen) as process:
        wait_for(process, "cover process", lambda: children_of(process), interval=0.05)
        wait_for(process, "whole library", covers.with_name("library.cache").exists, interval=0.05)
        screen.press_fire()
        wait_for(process, "game", screen.shows_probe)
        time.sleep(1)
        before = len(list(covers.iterdir()))
        time.sleep(2)
        print_row("in play: cover processes, new files", str(children_of(process)),
                  str(len(list(covers.iterdir())) - before))
    game = bench.build / "samples/gems.jar"
    alone, _ = states.gaps_while(bench, screen, game, "z")
    unseen = Process([bench.build / "softkey"], screen.environment | {"SDL_VIDEODRIVER": "dummy"})
    try:
        beside, _ = states.gaps_while(bench, screen, game, "z")
    finally:
        unseen.kill()
    print_row("gaps in sound: alone, beside covers", str(alone), str(beside))
    print_row("covers taken meanwhile", str(len(list(covers.glob("*.toml")))))


def ten_thousand(bench: Bench) -> None:
    """A library of 10,000 JARs"""
    folder, cache = bench.scratch / "games", bench.scratch / "library-cache"
    games = write_games(bench, folder)
    with own_screen(bench) as screen:
        screen.environment["XDG_CACHE_HOME"] = str(cache)
        give_covers_and_marks(bench, games, screen.environment)
        with opened(bench, screen, folder) as process:
            wait_until_quiet(process)
            print_row("first scan, CPU seconds", f"{seconds_run(process, only_window=False):.1f}")

        def opening() -> tuple[float, float]:
            with opened(bench, screen) as process:
                return time.monotonic() - process.started, seconds_run(process, only_window=False)

        runs = [opening() for _ in range(bench.runs)]
        print_row("opening: ms, and CPU ms", *(f"{1000 * statistics.median(each):.0f}" for each in zip(*runs)))
        with opened(bench, screen) as process:
            wait_until_quiet(process)
            time_browsing(screen, process)
            wait_until_quiet(process)
            before = seconds_run(process, only_window=False)
            time.sleep(IDLE_SECONDS)
            print_row("idle, % of a core", f"{100 * (seconds_run(process, False) - before) / IDLE_SECONDS:.2f}")
        print_row("peak MB", f"{process.peak_megabytes:.0f}")

        # A few hundred games are enough to keep the cover processes busy.
        shutil.rmtree(cache)
        for shelf in sorted(folder.iterdir())[1:]:
            shutil.rmtree(shelf)
        time_covers(bench, screen)
    # Later measures must not find this library in their settings.
    shutil.rmtree(bench.scratch / "softkey")
