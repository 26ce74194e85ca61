"""Rounds the corners of a font's strokes, so that Chinese suits the rounded faces beside it."""

import cmath
from collections.abc import Iterator
from itertools import pairwise

from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates

LEAST_TURN = 0.6  # radians; a gentler bend is left alone

Node = tuple[complex, bool]
"""A point of a TrueType outline, and whether the outline passes through it."""


def round_corners(font: TTFont, ems: float) -> None:
    reach = ems * font["head"].unitsPerEm
    for name in font.getGlyphOrder():
        glyph = font["glyf"][name]
        if glyph.numberOfContours <= 0:
            continue
        old = [
            (complex(*at), bool(flag & 1))
            for at, flag in zip(glyph.coordinates, glyph.flags, strict=True)
        ]
        new: list[Node] = []
        ends, glyph.endPtsOfContours = glyph.endPtsOfContours, []
        for before, last in pairwise([-1, *ends]):
            new += _rounded(old[before + 1 : last + 1], reach)
            glyph.endPtsOfContours.append(len(new) - 1)
        glyph.coordinates = GlyphCoordinates([(round(at.real), round(at.imag)) for at, _ in new])
        glyph.flags = bytearray(is_on for _, is_on in new)


def _rounded(contour: list[Node], reach: float) -> Iterator[Node]:
    """Each outer corner becomes the control point of a curve. Ink lies to an outline's right."""
    for number, (at, is_on) in enumerate(contour):
        back, on = contour[number - 1][0] - at, contour[(number + 1) % len(contour)][0] - at
        if is_on and back and on and cmath.phase(on / -back) < -LEAST_TURN:
            yield at + back * min(reach / abs(back), 0.5), True
            yield at, False
            yield at + on * min(reach / abs(on), 0.5), True
        else:
            yield at, is_on
