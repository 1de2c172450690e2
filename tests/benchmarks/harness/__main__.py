"""Measures Softkey, and prints each figure beside its peer's. docs/performance.md gives the method."""

import argparse
import shlex
import sys
import tempfile
from pathlib import Path

import headless
import library
import states
import netplay
import windowed
from measuring import Bench, BenchmarkError

MEASURES = {
    "bytecode": headless.bytecode,
    "start": windowed.first_frame,
    "window": windowed.playing,
    "corpus": headless.corpus,
    "phones": headless.eight_phones,
    "replays": headless.replays,
    "netplay": netplay.far_apart,
    "states": states.sizes_and_times,
    "stutter": states.stutter,
    "library": library.ten_thousand,
    "growth": headless.growth,
    "hour": headless.hour,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"any of {', '.join(MEASURES)}; by default all")
    parser.add_argument("--runs", type=int, default=5, help="how many runs each median is of")
    parser.add_argument("--peer", default="", metavar="COMMAND", help="another emulator, with {jar} for the game")
    parser.add_argument("--corpus", type=Path, metavar="DIR", help="a folder of JARs")
    parser.add_argument("--2d", dest="game_2d", type=Path, metavar="JAR", help="the 2D game whose memory is measured")
    parser.add_argument("--m3g", action="append", default=[], metavar="JAR[:MIDLET[:PRESSES]]",
                        help="a 3D game, and how many presses of FIRE lead to its scene")
    parser.add_argument("--race", action="append", default=[], metavar="ARGUMENTS",
                        help="further arguments of `softkey run` to time on eight phones")
    parser.add_argument("--replay", action="append", default=[], metavar="ARGUMENTS",
                        help="arguments of `softkey run` that play a game by a script")
    parser.add_argument("--netplay", action="append", default=[], metavar="ARGUMENTS",
                        help="arguments of `softkey run` that take two phones into a match by a script")
    parser.add_argument("--baseline", type=Path, metavar="PROGRAM",
                        help="another build of softkey to compare with; `bytecode` needs its guest_runner beside it")
    options = parser.parse_intermixed_args()
    for name in options.measures:
        if name not in MEASURES:
            parser.error(f"there is no measure named {name}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build.resolve(), Path(scratch), options.runs, shlex.split(options.peer), options.corpus,
                      options.game_2d, options.m3g, options.race, options.replay, options.netplay, options.baseline)
        try:
            for name in options.measures or MEASURES:
                print(f"\n{MEASURES[name].__doc__}", flush=True)
                MEASURES[name](bench)
        except (BenchmarkError, OSError) as error:
            print(f"benchmark: {error}", file=sys.stderr)
            return 1
    return 0


sys.exit(main())
