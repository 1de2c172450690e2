"""The measures that need no window."""

import itertools
import json
import re
import shlex
import statistics
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import jars
from measuring import Bench, BenchmarkError, Command, Process, print_row

# Gets most games past their menus, and keeps them busy.
PLAY = "wait 2s\n" + "press FIRE\nwait 300ms\npress SOFT1\npress 5\nwait 300ms\n" * 3 + \
    "hold LEFT 400ms\npress FIRE\nhold UP 400ms\nhold RIGHT 400ms\npress 5\nhold DOWN 400ms\n" * 12
# Takes the sample racer from name entry into a race on autopilot.
EIGHT_RACERS = "\n".join([
    'expect-log "screen: name"\nwait 500ms',
    *(f'phone {n}\npress SOFT1\ntype "P{n}"\npress SOFT1\npress DOWN\npress DOWN\npress FIRE' for n in range(2, 9)),
    'phone 1\npress SOFT1\ntype "P1"\npress SOFT1\npress DOWN\npress FIRE',
    'expect-log "players found: 7" 30s\npress FIRE',
    *(f'phone {n}\nexpect-log "screen: race" 30s\npress 0' for n in range(1, 9)),
    "wait 30s\n"])
USUAL_COUNTS = {"classes": 300, "objects": 20_000, "nodes": 300, "records": 300, "threads": 10}


def run_reported(bench: Bench, *arguments: str | Path, may_fail: bool = False,
                 program: Path | None = None) -> tuple[Process, list[Any]]:
    report = bench.scratch / "report.json"
    report.unlink(missing_ok=True)
    process = Process(bench.softkey(*arguments, "--headless", "--report", report, program=program)).wait(may_fail)
    return process, json.loads(report.read_text())["phones"] if report.exists() else []


@dataclass
class Medians:
    seconds: float
    peak_megabytes: float
    phones: list[Any]

    @property
    def virtual_seconds(self) -> float:
        return float(self.phones[0]["time_ms"]) / 1000


def side_by_side(bench: Bench, arguments: list[str]) -> list[Medians]:
    """Gives this build's figures, and then the baseline's. They take turns, so that both meet the same load."""
    rounds = [[run_reported(bench, *arguments, program=each) for each in bench.programs()] for _ in range(bench.runs)]
    return [Medians(statistics.median(process.seconds for process, _ in runs),
                    statistics.median(process.peak_megabytes for process, _ in runs), runs[0][1])
            for runs in zip(*rounds)]


def bytecode(bench: Bench) -> None:
    """Bytecode kernels, in ms, and Softkey's speed over each peer's"""
    kernels = bench.built("kernels.jar")
    commands: dict[str, Command] = {"Softkey": [bench.build / "guest_runner", "--real-time", kernels, "Kernel"],
                                    "java -Xint": ["java", "-Xint", "-cp", kernels, "Kernel"],
                                    "java": ["java", "-cp", kernels, "Kernel"]}
    if bench.baseline:
        commands["baseline"] = [bench.baseline.with_name("guest_runner"), *commands["Softkey"][1:]]
    times: dict[str, list[list[float]]] = {}
    checksums: dict[str, str] = {}
    for _ in range(bench.runs):
        for column, command in enumerate(commands.values()):
            for _, line in Process(command).wait().lines:
                name, micros, checksum = line.split()
                if checksums.setdefault(name, checksum) != checksum:
                    raise BenchmarkError(f"the checksums of {name} differ")
                times.setdefault(name, [[] for _ in commands])[column].append(max(int(micros), 1) / 1000)
    print_row("", "ms", *(f"over {peer}" for peer in list(commands)[1:]))
    medians = {name: [statistics.median(column) for column in columns] for name, columns in times.items()}
    medians["geometric mean"] = [statistics.geometric_mean(column) for column in zip(*medians.values())]
    for name, (ours, *peers) in medians.items():
        print_row(name, f"{ours:.0f}", *(f"{each / ours:.2f}x" for each in peers))


def corpus(bench: Bench) -> None:
    """Headless speed over the 2D games of --corpus, and collection pauses over all of them"""
    script = bench.scratch / "play.script"
    script.write_text(PLAY)
    speeds: dict[str, float] = {}
    pauses: dict[str, float] = {}
    for game in sorted(bench.corpus.glob("*.jar")) if bench.corpus else []:
        runs = [run_reported(bench, game, "--script", script, "--trace", "memory", may_fail=True)
                for _ in range(bench.runs)]
        if not runs[0][1]:
            continue
        phone = runs[0][1][0]
        pauses[game.stem] = statistics.median(longest_pause(process) for process, _ in runs)
        if phone["m3g_frames"] == 0 and phone["status"] == "running":
            speeds[game.stem] = phone["time_ms"] / 1000 / statistics.median(process.seconds for process, _ in runs)
    if not speeds:
        return print_row("no 2D games were given")
    print_row(f"median of {len(speeds)} games", f"{statistics.median(speeds.values()):.0f}x real time")
    for name in sorted(speeds, key=speeds.__getitem__)[:3]:
        print_row(f"slowest: {name}", f"{speeds[name]:.0f}x real time")
    worst = max(pauses, key=pauses.__getitem__)
    print_row(f"longest pause: {worst}", f"{pauses[worst]:.2f} ms")


def longest_pause(process: Process) -> float:
    found = (re.search(r"collected in (\d+) us", line) for _, line in process.lines)
    return max((int(each[1]) / 1000 for each in found if each), default=0)


def eight_phones(bench: Bench) -> None:
    """Races on eight phones, headless"""
    print_row("", "3D frames/s", "real time", "baseline" if bench.baseline else "")
    script = bench.scratch / "race.script"
    script.write_text(EIGHT_RACERS)
    racer = [str(bench.build / "samples/racer.jad"), "--script", str(script)]
    for arguments in [racer, *map(shlex.split, bench.races)]:
        results = side_by_side(bench, [*arguments, "--phones", "8"])
        fewest = min(phone["m3g_frames"] for phone in results[0].phones)
        print_row(Path(arguments[0]).stem, f"{fewest / results[0].virtual_seconds:.1f}",
                  *(f"{each.virtual_seconds / each.seconds:.2f}x" for each in results))


def replays(bench: Bench) -> None:
    """The games of --replay, headless: time and peak memory"""
    print_row("", "seconds", "MB", *(["baseline's", "baseline's MB"] if bench.baseline else []))
    for arguments in map(shlex.split, bench.replays):
        cells = ((f"{each.seconds:.2f}", f"{each.peak_megabytes:.0f}") for each in side_by_side(bench, arguments))
        print_row(Path(arguments[0]).stem, *itertools.chain(*cells))


def growth(bench: Bench) -> None:
    """Time, in ms, at the usual count and at ten times that"""
    probe = jars.with_blank_classes(bench.built("probe.jar"), 10 * USUAL_COUNTS["classes"], bench.scratch / "load.jar")

    def milliseconds(kind: str, count: int) -> float:
        process = Process(bench.softkey(probe, "--headless", "--midlet", "2", "--duration", "3600s", "--property",
                                        f"Kind={kind}", "--property", f"Count={count}")).wait()
        if not process.times_of("end"):
            raise process.fault("did not finish")
        return (process.times_of("end")[0] - process.times_of("begin")[0]) * 1000

    print_row("", "usual", "ten times", "ratio")
    for kind, count in USUAL_COUNTS.items():
        usual, tenfold = (bench.median(partial(milliseconds, kind, each)) for each in (count, 10 * count))
        print_row(f"{count} {kind}", f"{usual:.1f}", f"{tenfold:.1f}", f"{tenfold / usual:.1f}")


def hour(bench: Bench) -> None:
    """Peak memory, in MB, headless (one run each)"""
    print_row("", "10 minutes", "an hour")
    for game in filter(None, [bench.build / "samples/gems.jar", bench.game_2d]):
        peaks = (run_reported(bench, game, "--duration", length)[0].peak_megabytes for length in ("600s", "3600s"))
        print_row(game.stem, *(f"{peak:.1f}" for peak in peaks))
