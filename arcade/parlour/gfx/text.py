"""Sets text, icons and pictures at the screen's real density, through the atlas."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple, Protocol

import numpy as np

from parlour.gfx.atlas import Atlas, Coverage, Sprite
from parlour.gfx.colour import Colour
from parlour.gfx.quads import pack_sprite

Font = Literal["display", "body"]
Pixel = tuple[int, int]

PHASES = 3  # a glyph can start on any third of a pixel
DIGITS = frozenset("0123456789")


class Raster(NamedTuple):
    coverage: Coverage
    left: int
    top: int
    """How far the picture reaches above the baseline."""


class Face(Hashable, Protocol):
    """What setting text needs of a typeface. Lengths are in ems."""

    def advance(self, text: str, /) -> float: ...
    def kerning(self, pair: str, /) -> float: ...
    def raster(self, text: str, pixels: float, shift: float, /) -> Raster: ...


class Piece(NamedTuple):
    """A character, or a word whose letters are shaped together."""

    face: Face
    text: str


class Faces(Hashable, Protocol):
    @property
    def cap_height(self) -> float: ...

    def can_set(self, text: str) -> bool: ...
    def pieces(self, text: str) -> Iterable[Piece]:
        """From left to right."""


class _Spaced(NamedTuple):
    pieces: list[tuple[Piece, float]]
    """Each with where it starts."""
    width: float


class Artist(Protocol):
    def icon(self, name: str, pixels: int) -> Coverage: ...
    def picture(self, name: str, size: Pixel) -> Coverage: ...


class Typesetter:
    def __init__(self, faces: Mapping[Font, Faces], artist: Artist) -> None:
        self._artist = artist
        self.atlas = Atlas()
        self._faces = faces
        self._sprites: dict[Hashable, Sprite] = {}
        self._raster = lru_cache(maxsize=2048)(_draw_glyph)
        self._spaced = lru_cache(maxsize=2048)(self._space)
        self._line = lru_cache(maxsize=1024)(self._set_line)

    def use(self, faces: Mapping[Font, Faces]) -> None:
        """Take up another language's."""
        self._faces = faces
        self._spaced.cache_clear()
        self._line.cache_clear()

    def width(self, text: str, font: Font = "display") -> float:
        """In ems."""
        return self._spaced(text, font).width

    def can_set(self, text: str) -> bool:
        return self._faces["display"].can_set(text)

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

        return self._sprite((text, self._faces[font], pixels), draw)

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
        for piece, offset in self._spaced(text, font).pieces:
            pen, phase = divmod(round(offset * pixels * PHASES), PHASES)
            key = (piece, pixels, phase)
            glyphs.append((key, self._raster(*key), pen))
        return glyphs

    def _space(self, text: str, font: Font) -> _Spaced:
        placed, pen, before = [], 0.0, None
        for piece in self._faces[font].pieces(text):
            face, char = piece
            if (
                char in DIGITS
            ):  # They sit in equal cells, so that a changing number does not jitter.
                cell = _digit_cell(face)
                placed.append((piece, pen + (cell - face.advance(char)) / 2))
                pen += cell
            else:
                if before and before.face is face and before.text.isalpha():
                    pen += face.kerning(before.text + char)
                if not char.isspace():
                    placed.append((piece, pen))
                pen += face.advance(char)
            before = piece
        return _Spaced(placed, pen)

    def _sprite(self, key: Hashable, draw: Callable[[], Coverage]) -> Sprite:
        if key not in self._sprites:
            generation = self.atlas.generation
            sprite = self.atlas.add(draw())
            if self.atlas.generation != generation:
                self._sprites.clear()
            self._sprites[key] = sprite
        return self._sprites[key]


def _draw_glyph(piece: Piece, pixels: float, phase: int) -> Raster:
    return piece.face.raster(piece.text, pixels, phase / PHASES)


@lru_cache(maxsize=16)
def _digit_cell(face: Face) -> float:
    return max(map(face.advance, DIGITS))


def _trimmed(picture: Coverage) -> Coverage:
    """With the same centre and one clear pixel all round. A label is paid for by its area."""
    for axis in (0, 1):
        ink = np.asarray(picture.any(axis=1 - axis))
        clear = max(int((ink | ink[::-1]).argmax()) - 1, 0) if ink.any() else (len(ink) - 1) // 2
        picture = picture.take(range(clear, len(ink) - clear), axis)
    return picture
