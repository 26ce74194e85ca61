"""The oldest system that a set of programs and libraries runs on, read from the files."""

import re
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

ELF, MACH_O, UNIVERSAL = b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
CPU_TYPES = {"x86_64": 0x1000007, "arm64": 0x100000C}
MACH_O_HEADER = 32  # bytes
VERSION_AT = {0x24: 8, 0x32: 12}
"""Where the version stands in the load commands LC_VERSION_MIN_MACOSX and LC_BUILD_VERSION."""


def glibc(files: Iterable[Path]) -> str:
    needed = (
        int(minor) for data in _read(files, ELF) for minor in re.findall(rb"\0GLIBC_2\.(\d+)", data)
    )
    return f"2.{max(needed)}"


def macos(files: Iterable[Path], machine: str) -> str:
    slices = (_slice(data, CPU_TYPES[machine]) for data in _read(files, MACH_O, UNIVERSAL))
    packed = max(version for data in slices for version in _versions(data))
    return f"{packed >> 16}.{packed >> 8 & 0xFF}"


def _read(files: Iterable[Path], *magics: bytes) -> Iterator[bytes]:
    contents = (path.read_bytes() for path in files if path.is_file())
    return (data for data in contents if data.startswith(magics))


def _slice(data: bytes, cpu: int) -> bytes:
    """The part for one kind of processor, which is nothing if there is none."""
    if data.startswith(MACH_O):
        return data if struct.unpack_from("<I", data, 4) == (cpu,) else b""
    (count,) = struct.unpack_from(">I", data, 4)
    parts = struct.iter_unpack(">5I", data[8 : 8 + 20 * count])
    return next((data[at : at + size] for kind, _, at, size, _ in parts if kind == cpu), b"")


def _versions(data: bytes) -> Iterator[int]:
    at = MACH_O_HEADER
    for _ in range(int.from_bytes(data[16:20], "little")):
        command, size = struct.unpack_from("<2I", data, at)
        if command in VERSION_AT:
            yield struct.unpack_from("<I", data, at + VERSION_AT[command])[0]
        at += size
