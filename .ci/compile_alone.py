"""Checks that each C++ file compiles on its own, which a build that joins a folder's files into one unit cannot show.

Usage: compile_alone.py BUILD_FOLDER [FILE...]. With no files it checks all that the build compiles, and their headers.

Most of the time would go on parsing the same headers, so the usual ones are precompiled. A file is given only a header
that it would have reached itself. Clang is used because it reads no more of a precompiled header than it needs.
"""

import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include [<"](.*)[>"]', re.MULTILINE)
FEWEST_USERS_OF_PRECOMPILED = 4


@functools.cache
def includes(file: Path) -> list[Path]:
    """A system header is given as a path that does not exist. Those that only Windows uses are left out."""
    names = INCLUDE.findall(file.read_text(encoding="utf-8")) if file.is_file() else []
    return [ROOT / name for name in names if "/windows/" not in name]


@functools.cache
def reach(file: Path) -> frozenset[Path]:
    found = list(includes(file))
    for header in found:
        found += set(includes(header)).difference(found)
    return frozenset(found)


def source_units(build: Path) -> list[tuple[list[Path], list[str]]]:
    """Gives the files of each unit, with its options."""
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        unit = Path(entry["file"])
        words = shlex.split(entry["command"])
        sources = includes(unit) if unit.suffix == ".cxx" else [unit]
        if sources[0].suffix == ".cpp":
            units.append(([source.resolve() for source in sources], words[1:words.index("-o")]))
    return units


def largest_reached(file: Path, headers: Iterable[Path]) -> Path | None:
    return max(sorted(reach(file).intersection(headers)), key=lambda header: len(reach(header)), default=None)


def choose_precompiled(files: list[Path]) -> dict[Path, Path]:
    """Gives each file that can have one the header to start from."""
    users = Counter(header for file in files for header in reach(file) if header.is_file())
    for _ in range(2):
        usual = {header for header, count in users.items() if count >= FEWEST_USERS_OF_PRECOMPILED}
        chosen = {file: header for file in files if (header := largest_reached(file, usual))}
        users = Counter(chosen.values())
    return chosen


def compiles(file: Path, options: list[str]) -> bool:
    # The real build reports the warnings. A precompiled header works only with the kind of code that it was made for.
    result = subprocess.run(["clang++", *options, "-O0", "-fPIC", "-w", file], capture_output=True, text=True)
    if result.returncode != 0:
        print(f"{file} does not compile on its own:", *result.stderr.splitlines()[:12], sep="\n", flush=True)
    return result.returncode == 0


def main() -> int:
    units = source_units(Path(sys.argv[1]))
    options = {source: words for sources, words in units for source in sources}
    for source, words in list(options.items()):
        for header in filter(Path.is_file, reach(source)):
            # A header can rely only on the macros that all its users define.
            known = options.get(header, words)
            options[header] = [word for word in known if not word.startswith("-D") or word in words]

    # The build has proved the file that each unit begins with, and the header that this begins with.
    proven = {file for sources, _ in units for file in [sources[0], *includes(sources[0])[:1]]}
    named = {Path(name).resolve() for name in sys.argv[2:]}
    files = [file for file in options if (file in named if named else file not in proven)]
    start_of = choose_precompiled(files)
    # A file proves the header that it begins with, unless it starts from one that this header would not reach.
    firsts = {first for file in files for first in includes(file)[:1]
              if file not in start_of or start_of[file] in reach(first)}
    files = [file for file in files if file in named or file not in firsts]

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool, tempfile.TemporaryDirectory() as folder:
        precompiled = {header: f"{folder}/{index}.pch" for index, header in enumerate(set(start_of.values()))}

        def precompiles(header: Path) -> bool:
            making = ["-fpch-instantiate-templates", "-o", precompiled[header], "-x", "c++-header"]
            return compiles(header, options[header] + making)

        def parses(file: Path) -> bool:
            start = ["-include-pch", precompiled[start_of[file]]] if file in start_of else []
            return compiles(file, [*options[file], *start, "-fsyntax-only", "-x", "c++"])

        results = list(pool.map(precompiles, precompiled))
        if all(results):
            results += pool.map(parses, [file for file in files if file not in precompiled])
    print(f"{sum(results)} of {len(results)} files compile on their own")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
