"""Checks that each C++ file compiles on its own, which a build that joins a folder's files into one unit cannot show.

Usage: compile_alone.py BUILD_FOLDER [FILE...]. With no files it checks all that the build compiles, and their headers.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include [<"](.*)[>"]', re.MULTILINE)


def includes(file: Path) -> list[str]:
    return INCLUDE.findall(file.read_text(encoding="utf-8"))


def source_commands(build: Path) -> dict[Path, list[str]]:
    """Gives each source file the compiler and the options of the unit that it is in."""
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        unit = Path(entry["file"])
        words = shlex.split(entry["command"])
        for source in map(Path, includes(unit)) if unit.suffix == ".cxx" else [unit]:
            if source.suffix == ".cpp":
                commands[source.resolve()] = words[:words.index("-o")]
    return commands


def header_commands(sources: dict[Path, list[str]]) -> dict[Path, list[str]]:
    """Gives each header the command of a file that includes it, unless some source proves it by including it first."""
    commands: dict[Path, list[str]] = {}
    waiting = list(sources.items())
    for file, command in waiting:
        for header in (ROOT / name for name in includes(file)):
            if header not in commands and header.is_file():
                commands[header] = command
                waiting.append((header, command))
    proven = {ROOT / name for source in sources for name in includes(source)[:1]}
    return {header: command for header, command in commands.items() if header not in proven}


def compiles(file: Path, command: list[str]) -> bool:
    # The real build reports the warnings.
    result = subprocess.run([*command, "-O0", "-w", "-fsyntax-only", "-x", "c++", file], capture_output=True, text=True)
    if result.returncode != 0:
        print(f"{file} does not compile on its own:", *result.stderr.splitlines()[:12], sep="\n", flush=True)
    return result.returncode == 0


def main() -> int:
    commands = source_commands(Path(sys.argv[1]))
    commands |= header_commands(commands)
    named = {Path(name).resolve() for name in sys.argv[2:]}
    files = [file for file in commands if file in named or not named]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda file: compiles(file, commands[file]), files))
    print(f"{sum(results)} of {len(results)} files compile on their own")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
