"""Changed copies of JARs, which let every emulator be measured in the same way."""

import re
import struct
import zipfile
from pathlib import Path

MANIFEST = "META-INF/MANIFEST.MF"
COUNTER = "probe/FrameCounter"
# The descriptors of the counter's static methods that stand in for these.
REDIRECTED = {
    (b"javax/microedition/m3g/Graphics3D", b"releaseTarget"): b"(Ljavax/microedition/m3g/Graphics3D;)V",
    (b"com/mascotcapsule/micro3d/v3/Graphics3D", b"release"):
        b"(Lcom/mascotcapsule/micro3d/v3/Graphics3D;Ljavax/microedition/lcdui/Graphics;)V",
    (b"java/lang/Thread", b"sleep"): b"(J)V",
}
UTF8, LONG, DOUBLE, CLASS, METHOD, NAME_AND_TYPE = 1, 5, 6, 7, 10, 12
BODY_SIZES = {3: 4, 4: 4, LONG: 8, DOUBLE: 8, CLASS: 2, 8: 2, 9: 4, METHOD: 4, 11: 4, NAME_AND_TYPE: 4}
INVOKEVIRTUAL, INVOKESTATIC = 182, 184


def read_entries(jar: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(jar) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_entries(jar: Path, entries: dict[str, bytes]) -> Path:
    with zipfile.ZipFile(jar, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return jar


def read_constants(data: bytes) -> tuple[list[bytes], int]:
    """Each constant's bytes by its index, and where the pool ends."""
    constants, at = [b""], 10
    while len(constants) < int.from_bytes(data[8:10], "big"):
        tag = data[at]
        size = 1 + (2 + int.from_bytes(data[at + 1:at + 3], "big") if tag == UTF8 else BODY_SIZES[tag])
        constants += [data[at:at + size]] + [b""] * (tag in (LONG, DOUBLE))
        at += size
    return constants, at


def count_frames_in(data: bytes) -> bytes:
    """Sends the class's calls of the REDIRECTED methods to the counter."""
    constants, end = read_constants(data)

    def first_text(index: int) -> bytes:
        return constants[int.from_bytes(constants[index][1:3], "big")][3:]

    def add(constant: bytes) -> int:
        constants.append(constant)
        return len(constants) - 1

    def add_text(text: bytes) -> int:
        return add(struct.pack(">BH", UTF8, len(text)) + text)

    rest = data[end:]
    for index, constant in enumerate(list(constants)):
        if constant[:1] != bytes([METHOD]):
            continue
        owner, member = map(first_text, struct.unpack(">HH", constant[1:]))
        if descriptor := REDIRECTED.get((owner, member)):
            counter = add(struct.pack(">BH", CLASS, add_text(COUNTER.encode())))
            name_and_type = add(struct.pack(">BHH", NAME_AND_TYPE, add_text(member), add_text(descriptor)))
            constants[index] = struct.pack(">BHH", METHOD, counter, name_and_type)
            rest = rest.replace(struct.pack(">BH", INVOKEVIRTUAL, index), struct.pack(">BH", INVOKESTATIC, index))
    return data[:8] + struct.pack(">H", len(constants)) + b"".join(constants) + rest


def only_midlet(manifest: bytes, number: int) -> bytes:
    lines = re.sub(rb"\r?\n ", b"", manifest).splitlines()
    chosen = [line.split(b":", 1)[1] for line in lines if line.startswith(b"MIDlet-%d:" % number)]
    kept = [line for line in lines if line and not re.match(rb"MIDlet-\d", line)]
    return b"\r\n".join([*kept, b"MIDlet-1:" + chosen[0], b""])


def single_midlet_copy(game: Path, midlet: int, to: Path, counter_from: Path | None = None) -> Path:
    entries = read_entries(game)
    entries[MANIFEST] = only_midlet(entries[MANIFEST], midlet)
    if counter_from:
        entries |= {name: count_frames_in(data) for name, data in entries.items() if name.endswith(".class")}
        entries[COUNTER + ".class"] = read_entries(counter_from)[COUNTER + ".class"]
    return write_entries(to, entries)


def with_blank_classes(probe: Path, count: int, to: Path) -> Path:
    entries = read_entries(probe)
    blank = entries["probe/Blank.class"]
    for number in range(count):
        entries[f"probe/{number:05}.class"] = blank.replace(b"probe/Blank", b"probe/%05d" % number)
    return write_entries(to, entries)
