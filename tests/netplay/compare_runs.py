"""Plays a script on one PC, and then with a process for each phone. Every report must give the same frames_hash."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import lossy_line

SKIPPED = 77
PATIENCE = 280


def await_address(host: subprocess.Popen[bytes], log: Path) -> str:
    while host.poll() is None:
        if found := re.search(r"listening on (\S+)\n", log.read_text(errors="replace")):
            return found[1]
        time.sleep(0.02)
    sys.exit(f"the host did not start:\n{log.read_text(errors='replace')}")


def play_apart(run: list[str], phones: int, folder: Path, line: lossy_line.Line | None) -> list[Any]:
    # The lossy line has its own delay.
    run = [*run, "--room", "test", "--speed", "max", *([] if line else ["--latency", "100ms", "--jitter", "20ms"])]
    processes: list[subprocess.Popen[bytes]] = []

    def start(launcher: list[str], *options: str) -> None:
        name = folder / str(len(processes))
        with open(name.with_suffix(".log"), "wb") as log:
            command = [*launcher, *run, *options, "--report", str(name.with_suffix(".json"))]
            processes.append(subprocess.Popen(command, stdout=log, stderr=log))

    try:
        start([], "--phones", str(phones), "--netplay-listen", f"{lossy_line.NEAR if line else '127.0.0.1'}:0")
        address = await_address(processes[0], folder / "0.log")
        for _ in range(1, phones):
            start(line.far_launcher if line else [], "--netplay", address)
        deadline = time.monotonic() + PATIENCE
        while any(each.poll() is None for each in processes) and time.monotonic() < deadline:
            if any(each.poll() for each in processes):
                break
            time.sleep(0.05)
    finally:
        for process in processes:
            process.kill()
    if any([process.wait() for process in processes]):
        logs = (f"--- {log.name}\n{log.read_text(errors='replace')[-3000:]}" for log in sorted(folder.glob("*.log")))
        sys.exit("a process failed:\n" + "\n".join(logs))
    return [json.loads((folder / f"{index}.json").read_text()) for index in range(phones)]


def figures(report: Any) -> list[tuple[int, int, str]]:
    return [(phone["time_ms"], phone["frames"], phone["frames_hash"]) for phone in report["phones"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=2)
    parser.add_argument("--loss", type=float, metavar="PERCENT", help="play between network namespaces, losing packets")
    parser.add_argument("softkey")
    parser.add_argument("arguments", nargs="+", help="the game and further options of `softkey run`, after --")
    options = parser.parse_args()
    if options.loss is not None and "IN_NAMESPACE" not in os.environ:
        if not lossy_line.is_possible():
            print("skipped: this needs iproute2, /dev/net/tun, and a system that lets users make network namespaces")
            return SKIPPED
        return subprocess.run([*lossy_line.OWN_NAMESPACE, sys.executable, "-B", *sys.argv],
                              env=os.environ | {"IN_NAMESPACE": "1"}).returncode

    run = [options.softkey, "run", *options.arguments, "--headless"]
    with tempfile.TemporaryDirectory() as scratch:
        alone = Path(scratch) / "alone.json"
        subprocess.run([*run, "--phones", str(options.phones), "--report", alone], check=True, capture_output=True)
        expected = json.loads(alone.read_text())
        line = None if options.loss is None else lossy_line.Line(options.loss / 100)
        reports = play_apart(run, options.phones, Path(scratch), line)
    print("one PC:", figures(expected))
    for report in reports:
        print("netplay:", figures(report), report["netplay"])
    if line:
        print(f"{line.dropped} of {line.packets} packets were dropped")
    faults = {
        "the phones never spoke": not all(phone["bluetooth"]["bytes_received"] for phone in expected["phones"]),
        "the runs differ": any(figures(report) != figures(expected) for report in reports),
        "nothing was rolled back": not any(report["netplay"]["rollbacks"] for report in reports),
        # That would hide a difference.
        "a guest took a second state": any(report["netplay"]["states_taken"] > 1 for report in reports),
        "no packet was lost": line is not None and not line.dropped,
    }
    for fault in filter(faults.get, faults):
        print("failed:", fault)
    return int(any(faults.values()))


sys.exit(main())
