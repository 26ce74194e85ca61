"""Saves and transcripts are stored as deflated JSON, which is up to fifty times smaller."""

import zlib

LEVEL = 3  # quick enough for every move, and within a quarter of the smallest size
LARGEST = 64_000_000  # bytes, once unpacked


def pack(data: bytes) -> bytes:
    return zlib.compress(data, LEVEL)


def unpack(packed: bytes) -> bytes:
    """Raises `ValueError` if it is damaged, or would be larger than any game's save."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed, LARGEST)
    except zlib.error as error:
        raise ValueError(str(error)) from error
    if not inflater.eof:
        raise ValueError("the data is cut off, or too large")
    return data
