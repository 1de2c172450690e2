"""What the measures share: their settings, running a program, and printing a row."""

import os
import re
import statistics
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class BenchmarkError(Exception):
    pass


@dataclass
class Bench:
    build: Path
    scratch: Path
    runs: int
    peer: list[str]
    corpus: Path | None
    game_2d: Path | None
    games_3d: list[str]
    races: list[str]
    replays: list[str]
    netplay_games: list[str]
    # Another build of Softkey, to measure side by side.
    baseline: Path | None

    def softkey(self, *arguments: str | Path, program: Path | None = None) -> Command:
        return [program or self.build / "softkey", "run", *arguments]

    def programs(self) -> list[Path]:
        return [self.build / "softkey", *filter(None, [self.baseline])]

    def built(self, name: str) -> Path:
        return self.build / "tests/benchmarks" / name

    def median(self, measure: Callable[[], float]) -> float:
        return statistics.median(measure() for _ in range(self.runs))


class Process:
    """A running program, and each line that it has printed with the time at which it came."""

    def __init__(self, command: Command, environment: dict[str, str] | None = None) -> None:
        self.command = command
        self.lines: list[tuple[float, str]] = []
        self.seconds = 0.0
        self.peak_megabytes = 0.0
        self.started = time.monotonic()
        self._child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                       stderr=subprocess.STDOUT, env=os.environ | (environment or {}))
        self.id = self._child.pid
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self) -> None:
        for line in self._child.stdout or ():
            self.lines.append((time.monotonic(), line.decode(errors="replace").rstrip()))

    def times_of(self, text: str) -> list[float]:
        return [when for when, line in self.lines if line.endswith(text)]

    def fault(self, what: str) -> BenchmarkError:
        tail = "\n".join(line for _, line in self.lines[-5:])
        return BenchmarkError(f"{' '.join(map(str, self.command))} {what}\n{tail}")

    def wait(self, may_fail: bool = False) -> "Process":
        _, status, usage = os.wait4(self._child.pid, 0)
        self._child.returncode = os.waitstatus_to_exitcode(status)
        self.seconds = time.monotonic() - self.started
        self.peak_megabytes = usage.ru_maxrss / 1024
        self._reader.join()
        if self._child.returncode != 0 and not may_fail:
            raise self.fault(f"ended with status {self._child.returncode}")
        return self

    def kill(self) -> "Process":
        if self._child.returncode is not None:
            return self
        # The kernel's figure at exit also counts what this process had when it started the child.
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self._child.pid}/status").read_text())
        os.kill(self._child.pid, 9)
        self.wait(may_fail=True)
        if peak:
            self.peak_megabytes = int(peak[1]) / 1024
        return self


def print_row(label: str, *cells: str) -> None:
    print(f"  {label:<34}" + "".join(f"{cell:>16}" for cell in cells), flush=True)
