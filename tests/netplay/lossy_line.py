"""Joins this network namespace to a second one, by a line that delays and drops IP packets.

It passes them between two TUN devices itself, since many kernels lack netem.
"""

import collections
import fcntl
import os
import random
import select
import shutil
import struct
import subprocess
import threading
import time

NEAR, FAR = "10.9.0.1", "10.9.0.2"
DELAY, JITTER = 0.1, 0.02
OWN_NAMESPACE = ["unshare", "--map-root-user", "--net"]

TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x0001, 0x1000


def is_possible() -> bool:
    attempt = [*OWN_NAMESPACE, "ip", "tuntap", "add", "mode", "tun"]
    return bool(shutil.which("unshare")) and subprocess.run(attempt, capture_output=True).returncode == 0


def open_device(name: str) -> int:
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TUN | IFF_NO_PI))
    return device


class Line:
    """Make it only in a namespace of your own. It lasts as long as the process."""

    def __init__(self, loss: float) -> None:
        self.packets = 0
        self.dropped = 0
        self._loss = loss
        near, far = open_device("near"), open_device("far")
        # It holds the second namespace open until this process closes its input.
        self._holder = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        assert self._holder.stdout
        self._holder.stdout.readline()
        self.far_launcher = ["nsenter", "--target", str(self._holder.pid), "--net"]
        subprocess.run(["ip", "link", "set", "far", "netns", str(self._holder.pid)], check=True)
        ends: list[tuple[list[str], str, str]] = [([], "near", NEAR), (self.far_launcher, "far", FAR)]
        for launcher, name, address in ends:
            subprocess.run([*launcher, "ip", "address", "add", f"{address}/24", "dev", name], check=True)
            subprocess.run([*launcher, "ip", "link", "set", name, "up"], check=True)
        threading.Thread(target=self._carry, args=({near: far, far: near},), daemon=True).start()

    def _carry(self, other_end: dict[int, int]) -> None:
        chance = random.Random(1)
        in_flight: collections.deque[tuple[float, int, bytes]] = collections.deque()
        while True:
            wait = max(0.0, in_flight[0][0] - time.monotonic()) if in_flight else None
            for device in select.select(list(other_end), [], [], wait)[0]:
                packet = os.read(device, 1 << 16)
                self.packets += 1
                if chance.random() < self._loss:
                    self.dropped += 1
                else:
                    in_flight.append((time.monotonic() + DELAY + chance.random() * JITTER, other_end[device], packet))
            while in_flight and in_flight[0][0] <= time.monotonic():
                os.write(*in_flight.popleft()[1:])
