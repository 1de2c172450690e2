"""Netplay between two processes, in real time."""

import re
import shlex
import statistics
import time
from pathlib import Path

from measuring import Bench, Process, print_row

RACER_SCRIPT = Path(__file__).parents[2] / "netplay/racer-2.script"
PATIENCE = 60
SECONDS = 16
# Each player's keys change every 200 ms.
STEERING = "".join(f"phone {phone}\n{change} {key}\nwait 100ms\n"
                   for key in ("LEFT", "RIGHT") for change in ("down", "up") for phone in (1, 2)) * (SECONDS * 5 // 4)
TRACE = re.compile(r"netplay: (\d+) frames, \d+ rollbacks, a key would wait ([\d.]+) ms on average and (\d+) ms")


def play(bench: Bench, game: str, state: Path) -> list[Process]:
    script = bench.scratch / "steering.script"
    script.write_text(STEERING)
    common = bench.softkey(game, "--script", script, "--headless", "--threads", "1", "--room", "benchmark",
                           "--latency", "100ms", "--trace", "netplay")
    host = Process([*common, "--netplay-listen", "127.0.0.1:0", "--load-state", state])
    while not (addresses := [line.split()[-1] for _, line in host.lines if line.startswith("listening on ")]):
        if time.monotonic() > host.started + PATIENCE:
            raise host.kill().fault("did not listen")
        time.sleep(0.05)
    try:
        guest = Process([*common, "--netplay", addresses[0]]).wait()
    except BaseException:
        host.kill()
        raise
    return [host.wait(), guest]


def far_apart(bench: Bench) -> None:
    """Netplay at 100 ms each way, with each player's keys changing five times a second (one run each)"""
    print_row("", "frames/s alone", "in netplay", "key: mean ms", "worst, usually", "worst of all")
    racer = [str(bench.build / "samples/racer.jad"), "--script", str(RACER_SCRIPT)]
    for arguments in [racer, *map(shlex.split, bench.netplay_games)]:
        state = bench.scratch / "match.state"
        Process(bench.softkey(*arguments, "--headless", "--phones", "2", "--save-state", state)).wait()
        for side, process in zip(("host", "guest"), play(bench, arguments[0], state)):
            # There is a line for each second of the game. In the first two the guest is catching up.
            seconds = [(when, int(found[1]), float(found[2]), int(found[3]))
                       for when, line in process.lines if (found := TRACE.search(line))][2:]
            frames = seconds[-1][1] - seconds[0][1]
            _, _, means, worsts = zip(*seconds[1:])
            print_row(f"{Path(arguments[0]).stem:.26}, {side}", f"{frames / len(means):.1f}",
                      f"{frames / (seconds[-1][0] - seconds[0][0]):.1f}", f"{statistics.mean(means):.1f}",
                      f"{statistics.median(worsts):.0f}", str(max(worsts)))
