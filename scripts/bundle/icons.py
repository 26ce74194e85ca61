"""The icon in the formats of Windows and macOS, both of which are lists of PNG pictures."""

import io
import struct

import pygame

from parlour import asset

ICO_SIDES = (16, 24, 32, 48, 64, 256)  # pixels
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256}


def ico() -> bytes:
    pictures = [_png(side) for side in ICO_SIDES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    entry = struct.Struct("<4B2H2I")
    offset = len(directory) + entry.size * len(pictures)
    for side, picture in zip(ICO_SIDES, pictures, strict=True):
        directory += entry.pack(side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, _png(side)) for kind, side in ICNS_SIDES.items()))


def _png(side: int) -> bytes:
    picture = pygame.transform.smoothscale(pygame.image.load(asset("icon.png")), (side, side))
    pygame.image.save(picture, file := io.BytesIO(), "png")
    return file.getvalue()
