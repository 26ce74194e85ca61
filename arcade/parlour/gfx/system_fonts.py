"""The computer's own fonts, for names in scripts that Parlour's lack."""

import warnings
from collections.abc import Iterator
from functools import cached_property

import pygame

from parlour.gfx.typeface import Typeface

JAPANESE = ("yugothic", "meiryo", "hiragino", "notosanscjkjp", "notosansjp")
CHINESE = ("microsoftyahei", "pingfang", "hiraginosansgb", "notosanscjksc", "notosanssc", "wenquan")
PLAIN = (
    "segoeui",
    "nirmala",
    "leelawadee",
    "malgun",
    "geeza",
    "kohinoor",
    "notosans",
    "dejavusans",
)
"""How the names of the fonts that are tried first begin."""
PLACEHOLDERS = ("lastresort", "adobeblank")
"""These claim every character, and draw none."""
MOST_FAILURES = 8  # searches through every font; pasted nonsense must not cost one a character
BLOCK = 128  # neighbouring characters, which fonts mostly have or lack together


class SystemFonts:
    def __init__(self, language: str) -> None:
        han = CHINESE + JAPANESE if language.startswith("zh") else JAPANESE + CHINESE
        self._preferred = PLAIN[:-2] + han + PLAIN[-2:]
        self._found: list[Typeface] = []
        self._lacking: set[int] = set()

    def face_for(self, letters: str) -> Typeface | None:
        """One that has them all."""
        for face in self._found:
            if face.has(letters):
                return face
        if (
            self._lacking & {ord(c) // BLOCK for c in letters}
            or len(self._lacking) >= MOST_FAILURES
        ):
            return None
        if len(letters) > 1 and not all(map(self.face_for, letters)):
            return None
        if found := next((face for face in self._faces() if face.has(letters)), None):
            self._found.append(found)
        else:
            self._lacking.add(ord(max(letters)) // BLOCK)
        return found

    def _faces(self) -> Iterator[Typeface]:
        for path in self._paths:
            if (face := Typeface(path)).is_usable:
                yield face

    @cached_property
    def _paths(self) -> list[str]:
        def rank(name: str) -> tuple[int, str]:
            ranks = (at for at, start in enumerate(self._preferred) if start in name)
            return next(ranks, len(self._preferred)), name

        with warnings.catch_warnings(action="ignore"):  # of a computer that has no fonts
            names = [n for n in pygame.font.get_fonts() if not any(p in n for p in PLACEHOLDERS)]
            paths = [pygame.font.match_font(name, bold=True) for name in sorted(names, key=rank)]
        return list(dict.fromkeys(filter(None, paths)))
