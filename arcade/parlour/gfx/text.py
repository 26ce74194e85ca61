"""Sets text, icons and pictures at the screen's real density, through the atlas."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple, Protocol

import numpy as np

from parlour.gfx.atlas import Atlas, Coverage, Sprite
from parlour.gfx.colour import Colour
from parlour.gfx.quads import pack_sprite

Font = Literal["display", "body"]
Pixel = tuple[int, int]

PHASES = 3  # a glyph can start on any third of a pixel


class Raster(NamedTuple):
    coverage: Coverage
    left: int
    top: int
    """How far the picture reaches above the baseline."""


class Face(Protocol):
    """What setting text needs of a typeface. Lengths are in ems."""

    cap_height: float

    def has(self, char: str) -> bool: ...
    def advance(self, char: str) -> float: ...
    def kerning(self, pair: str) -> float: ...
    def raster(self, char: str, pixels: float, shift: float) -> Raster: ...


class Artist(Protocol):
    def icon(self, name: str, pixels: int) -> Coverage: ...
    def picture(self, name: str, size: Pixel) -> Coverage: ...


class Typesetter:
    def __init__(self, faces: Mapping[str, Face], artist: Artist) -> None:
        self._artist = artist
        self.atlas = Atlas()
        self._faces = faces
        self._sprites: dict[Hashable, Sprite] = {}
        self._raster = lru_cache(maxsize=2048)(self._draw_glyph)
        self._offsets = lru_cache(maxsize=2048)(self._space)
        self._line = lru_cache(maxsize=1024)(self._set_line)

    def width(self, text: str, font: Font = "display") -> float:
        """In ems."""
        return self._offsets(text, font)[-1]

    def can_set(self, text: str) -> bool:
        return all(map(self._faces["display"].has, text))

    def cap_height(self, font: Font) -> float:
        return self._faces[font].cap_height

    def icon(self, name: str, pixels: int) -> Sprite:
        return self._sprite((name, pixels), lambda: self._artist.icon(name, pixels))

    def picture(self, name: str, size: Pixel) -> list[Sprite]:
        """Its red, green, blue and alpha, since the atlas has only one channel."""
        pixels = cache(partial(self._artist.picture, name, size))

        def channel(number: int) -> Coverage:
            return pixels()[..., number]

        return [self._sprite((name, size, n), partial(channel, n)) for n in range(4)]

    def label(self, text: str, font: Font, pixels: int) -> Sprite:
        """A whole line as one picture, with the middle of its capitals at the centre."""

        def draw() -> Coverage:
            width = round(self.width(text, font) * pixels)
            picture = np.zeros((pixels * 4, width + 2 * pixels), np.uint8)
            baseline = round(pixels * (2 + self.cap_height(font) / 2))
            for _, (ink, left, top), x in self._glyphs(text, font, pixels):
                x, y = x + left + pixels, baseline - top
                place = picture[y : y + ink.shape[0], x : x + ink.shape[1]]
                np.maximum(place, ink, out=place)
            return _trimmed(picture)

        return self._sprite((text, font, pixels), draw)

    def line(self, text: str, font: Font, pixels: float, pen: Pixel, colour: Colour) -> bytes:
        """The quads of one line of text, from a pen on its baseline, in device pixels."""
        return self._line(text, font, pixels, pen, colour, self.atlas.generation)

    def _set_line(
        self, text: str, font: Font, pixels: float, start: Pixel, colour: Colour, _generation: int
    ) -> bytes:
        x, baseline = start
        quads = []
        for key, raster, pen in self._glyphs(text, font, pixels):
            sprite = self._sprite(key, raster.coverage.view)
            quads.append(pack_sprite(x + pen + raster.left, baseline - raster.top, sprite, colour))
        return b"".join(quads)

    def _glyphs(self, text: str, font: Font, pixels: float) -> list[tuple[Hashable, Raster, int]]:
        glyphs: list[tuple[Hashable, Raster, int]] = []
        for char, offset in zip(text, self._offsets(text, font), strict=False):
            if not char.isspace():
                pen, phase = divmod(round(offset * pixels * PHASES), PHASES)
                key = (char, font, pixels, phase)
                glyphs.append((key, self._raster(*key), pen))
        return glyphs

    def _draw_glyph(self, char: str, font: Font, pixels: float, phase: int) -> Raster:
        return self._faces[font].raster(char, pixels, phase / PHASES)

    def _space(self, text: str, font: Font) -> tuple[float, ...]:
        """Where each character starts, and then where the line ends, in ems."""
        face = self._faces[font]
        # Digits sit in equal cells, so that a changing number does not jitter.
        cell = max(map(face.advance, "0123456789"))
        offsets, pen = [], 0.0
        for before, char in zip(" " + text, text, strict=False):
            if char.isdecimal():
                offsets.append(pen + (cell - face.advance(char)) / 2)
                pen += cell
            else:
                pen += face.kerning(before + char) if before.isalpha() else 0
                offsets.append(pen)
                pen += face.advance(char)
        return (*offsets, pen)

    def _sprite(self, key: Hashable, draw: Callable[[], Coverage]) -> Sprite:
        if key not in self._sprites:
            generation = self.atlas.generation
            sprite = self.atlas.add(draw())
            if self.atlas.generation != generation:
                self._sprites.clear()
            self._sprites[key] = sprite
        return self._sprites[key]


def _trimmed(picture: Coverage) -> Coverage:
    """With the same centre and one clear pixel all round. A label is paid for by its area."""
    for axis in (0, 1):
        ink = np.asarray(picture.any(axis=1 - axis))
        clear = max(int((ink | ink[::-1]).argmax()) - 1, 0) if ink.any() else (len(ink) - 1) // 2
        picture = picture.take(range(clear, len(ink) - clear), axis)
    return picture
