"""One font file: its glyphs' shapes and spacing. Lengths are in ems unless they say otherwise."""

import math
from functools import cached_property

import numpy as np
import pygame
import pygame.freetype

from parlour.gfx.atlas import Coverage
from parlour.gfx.text import Raster

REFERENCE = 200  # pixels; enough that rounding does not show, and FreeType keeps each glyph
OVERSAMPLE = 3  # small glyphs are drawn large and scaled down, so hinting does not bend them
SMALL = 96  # pixels
SPACES = {"\N{NO-BREAK SPACE}": 1.0, "\N{NARROW NO-BREAK SPACE}": 0.7, "\u3000": 4.0}
"""As shares of a plain space, which is the only one that every font has."""


class Typeface:
    """It sets a character at a time. The file is opened when it is first needed."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._advances: dict[str, float | None] = {}
        self._kerns: dict[str, float] = {}

    @cached_property
    def cap_height(self) -> float:
        return self._font.get_rect("H", size=REFERENCE).top / REFERENCE

    @property
    def is_usable(self) -> bool:
        """A system's font may be damaged, or hold only pictures."""
        try:
            return self._font.scalable
        except (OSError, pygame.error):
            return False

    def has(self, letters: str) -> bool:
        return all(self._advance(char) is not None for char in letters)

    def advance(self, char: str) -> float:
        return self._advance(char) or 0.0

    def kerning(self, pair: str) -> float:
        if pair not in self._kerns:
            together = 0 if pair[1] in SPACES else self._shaper.size(pair + " ")[0]
            self._kerns[pair] = together and (together - self._apart(pair)) / REFERENCE
        return self._kerns[pair]

    def raster(self, char: str, pixels: float, shift: float) -> Raster:
        """The glyph at a size, moved right by a fraction of a pixel."""
        over = OVERSAMPLE if pixels < SMALL else 1
        data, (w, h) = self._font.render_raw(char, size=pixels * over)
        ink = self._font.get_rect(char, size=pixels * over)
        coverage = np.frombuffer(data, np.uint8).reshape(h, w)
        return _reduced(coverage, ink.x + round(shift * over), ink.y, over)

    @cached_property
    def _font(self) -> pygame.freetype.Font:
        pygame.freetype.init()
        return pygame.freetype.Font(self.path)

    @cached_property
    def _shaper(self) -> pygame.font.Font:
        # pygame.freetype reads only the old kerning table, which these fonts lack.
        pygame.font.init()
        return pygame.font.Font(self.path, REFERENCE)

    def _advance(self, char: str) -> float | None:
        if char in SPACES:
            return self.advance(" ") * SPACES[char]
        if char not in self._advances:
            metrics = self._font.get_metrics(char, REFERENCE)[0] if char.isprintable() else None
            self._advances[char] = metrics[4] / REFERENCE if metrics else None
        return self._advances[char]

    def _apart(self, pair: str) -> int:
        """The pair's width without kerning. The space that follows hides any overhang."""
        return self._shaper.size(pair[0] + " ")[0] + round(self.advance(pair[1]) * REFERENCE)


class ShapedFace:
    """It sets a word at a time through HarfBuzz, which joins letters and forms clusters."""

    def __init__(self, path: str, script: str, is_right_to_left: bool) -> None:
        pygame.font.init()
        self._font = pygame.font.Font(path, REFERENCE)
        self._font.set_script(script)
        self._font.set_direction(pygame.DIRECTION_RTL if is_right_to_left else pygame.DIRECTION_LTR)

    def advance(self, word: str) -> float:
        self._font.point_size = REFERENCE
        return self._font.size(word)[0] / REFERENCE

    def kerning(self, pair: str) -> float:
        return 0.0

    def raster(self, word: str, pixels: float, shift: float) -> Raster:
        over = OVERSAMPLE if pixels < SMALL else 1
        self._font.point_size = max(round(pixels * over), 1)
        coverage = pygame.surfarray.array_alpha(self._font.render(word, True, "white")).T
        # A mark above the font's ascent pushes the baseline down the picture.
        above = max((m[3] for m in self._font.metrics(word) if m), default=0)
        return _reduced(coverage, round(shift * over), max(self._font.get_ascent(), above), over)


def _reduced(coverage: Coverage, from_pen: int, above_baseline: int, over: int) -> Raster:
    h, w = coverage.shape
    left, x = divmod(from_pen, over)
    top = math.ceil(above_baseline / over)
    y = top * over - above_baseline
    rows, columns = math.ceil((y + h) / over), math.ceil((x + w) / over)
    large = np.zeros((rows * over, columns * over), np.uint8)
    large[y : y + h, x : x + w] = coverage
    small = large.reshape(rows, over, columns, over).mean(axis=(1, 3))
    return Raster(small.astype(np.uint8), left, top)
