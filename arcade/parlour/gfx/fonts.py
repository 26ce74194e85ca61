"""The typefaces: glyph shapes and spacing."""

import math
from functools import cached_property

import font_fredoka_one
import font_source_sans_pro
import numpy as np
import pygame
import pygame.freetype

from parlour.gfx.text import Raster

REFERENCE = 200  # pixels; enough that rounding does not show, and FreeType keeps each glyph
OVERSAMPLE = 3  # small glyphs are drawn large and scaled down, so hinting does not bend them
SMALL = 96  # pixels


class Typeface:
    """One font file. Lengths are in ems unless they say otherwise."""

    def __init__(self, path: str, fallback: "Typeface | None" = None) -> None:
        pygame.font.init()
        pygame.freetype.init()
        self._path = path
        self._font = pygame.freetype.Font(path)
        self._fallback = fallback
        self._advances: dict[str, float] = {}
        self._kerns: dict[str, float] = {}
        self.cap_height = self._font.get_rect("H", size=REFERENCE).top / REFERENCE

    def has(self, char: str) -> bool:
        return self._resolve(char)[1] == char

    def advance(self, char: str) -> float:
        if char not in self._advances:
            owner, shown = self._resolve(char)
            self._advances[char] = owner._font.get_metrics(shown, REFERENCE)[0][4] / REFERENCE
        return self._advances[char]

    def kerning(self, pair: str) -> float:
        if pair not in self._kerns:
            ours = all(self._resolve(char) == (self, char) for char in pair)
            together = self._shaper.size(pair + " ")[0] if ours else 0
            apart = self._apart(pair) if ours else 0
            self._kerns[pair] = (together - apart) / REFERENCE
        return self._kerns[pair]

    def raster(self, char: str, pixels: float, shift: float) -> Raster:
        """The glyph at a size, moved right by a fraction of a pixel."""
        owner, shown = self._resolve(char)
        over = OVERSAMPLE if pixels < SMALL else 1
        data, (w, h) = owner._font.render_raw(shown, size=pixels * over)
        ink = owner._font.get_rect(shown, size=pixels * over)
        left, x = divmod(ink.x + round(shift * over), over)
        top = math.ceil(ink.y / over)
        y = top * over - ink.y
        rows, columns = math.ceil((y + h) / over), math.ceil((x + w) / over)
        large = np.zeros((rows * over, columns * over), np.uint8)
        large[y : y + h, x : x + w] = np.frombuffer(data, np.uint8).reshape(h, w)
        small = large.reshape(rows, over, columns, over).mean(axis=(1, 3))
        return Raster(small.astype(np.uint8), left, top)

    @cached_property
    def _shaper(self) -> pygame.font.Font:
        # pygame.freetype reads only the old kerning table, which these fonts lack.
        return pygame.font.Font(self._path, REFERENCE)

    def _apart(self, pair: str) -> int:
        """The pair's width without kerning. The space that follows hides any overhang."""
        return self._shaper.size(pair[0] + " ")[0] + round(self.advance(pair[1]) * REFERENCE)

    def _resolve(self, char: str) -> tuple["Typeface", str]:
        """The face that has this character, or else a question mark."""
        if char.isprintable() and self._font.get_metrics(char, REFERENCE)[0] is not None:
            return self, char
        return self._fallback._resolve(char) if self._fallback else (self, "?")


def load_typefaces() -> dict[str, Typeface]:
    body = Typeface(font_source_sans_pro.font_files_otf["SourceSansProSemibold"])
    return {"body": body, "display": Typeface(font_fredoka_one.font_files["FredokaOne"], body)}
