"""What this process holds: memory, OpenGL objects and scenes."""

import ctypes
import gc
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from parlour.platform import sdl
from parlour.scenes.scene import Scene

GL_KINDS = ("Buffer", "Texture", "Framebuffer", "Renderbuffer", "VertexArray")
SPARE_NAMES = 2000  # looked at beyond the next free one, since a driver may fill gaps first


class Reading(NamedTuple):
    resident_mb: float
    """0 on a system that does not say, as is the next."""
    allocated_mb: float
    """What the C library has handed out and not had back, to Python or to anything else."""
    python_blocks: int
    gl_objects: int
    scenes: int


class _HeapFigures(ctypes.Structure):
    """glibc's mallinfo2."""

    _fields_ = (
        ("before", ctypes.c_size_t * 4),
        ("mapped", ctypes.c_size_t),
        ("between", ctypes.c_size_t * 2),
        ("in_use", ctypes.c_size_t),
        ("after", ctypes.c_size_t * 2),
    )


def read() -> Reading:
    gc.collect()
    scenes = sum(issubclass(type(each), Scene) for each in gc.get_objects())
    return Reading(_resident_mb(), _allocated_mb(), sys.getallocatedblocks(), _gl_objects(), scenes)


def empty_bounded_caches() -> None:
    """They take hours to fill, which looks like a leak. One with no bound is left, and counts."""
    kind = type(lru_cache(read))
    for each in gc.get_objects():
        if type(each) is kind and each.cache_info().maxsize is not None:
            each.cache_clear()


def _resident_mb() -> float:
    if sys.platform != "linux":
        return 0.0
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)  # What is free but not yet handed back is no leak.
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def _allocated_mb() -> float:
    if sys.platform != "linux" or not (ask := getattr(ctypes.CDLL(None), "mallinfo2", None)):
        return 0.0
    ask.restype = _HeapFigures
    heap = ask()
    return float(heap.mapped + heap.in_use) / 2**20


def _gl_objects() -> int:
    """By asking the driver about each name, so that what Python has forgotten counts too."""
    name, count = ctypes.c_uint(), 0
    for kind in GL_KINDS:
        for verb in ("Gen", "Delete"):
            _gl(f"gl{verb}{kind}s", None, ctypes.c_int, ctypes.c_void_p)(1, ctypes.byref(name))
        count += _count(kind, name.value)
    program = _gl("glCreateProgram", ctypes.c_uint)()
    _gl("glDeleteProgram", None, ctypes.c_uint)(program)
    return count + _count("Program", program)


def _count(kind: str, next_free: int) -> int:
    exists = _gl(f"glIs{kind}", ctypes.c_bool, ctypes.c_uint)
    return sum(map(exists, range(1, next_free + SPARE_NAMES)))


def _gl(name: str, result: Any, *arguments: Any) -> Any:
    loader = sdl.GlLoader.if_available()
    assert loader is not None
    return ctypes.CFUNCTYPE(result, *arguments)(loader.load_opengl_function(name))
