"""Which typeface sets each word, in each language."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import font_fredoka_one
import font_source_sans_pro

from parlour.gfx.system_fonts import SystemFonts
from parlour.gfx.text import Face, Font, Piece
from parlour.gfx.typeface import ShapedFace, Typeface
from parlour.gfx.writing import JOINERS, is_right_to_left, is_wide, script_of, words_as_seen
from parlour.resources import asset
from parlour.words.customs import PSEUDO, SOURCE

BEYOND_FREDOKA = ("pl", "uk")
"""Fredoka lacks some of their letters, so all their words are in Nunito."""
WIDE_LANGUAGES = ("ja", "zh-Hans")
"""Each has its own forms of the characters that they share."""
LONGEST_SHAPED = 32  # characters; a longer word is cut, so that its picture fits the atlas


class Family:
    """Faces in order of choice. A word is set in the first that has all its letters."""

    def __init__(self, faces: Sequence[Typeface], system: SystemFonts, language: str) -> None:
        self._faces, self._system, self._language = faces, system, language
        self._set_word = lru_cache(maxsize=2048)(self._pieces_of)
        self._shaped = cache(ShapedFace)

    @property
    def cap_height(self) -> float:
        return self._faces[0].cap_height

    def has(self, text: str) -> bool:
        """Whether Parlour's own fonts can set it."""
        return all(self._own(char) for char in text)

    def can_set(self, text: str) -> bool:
        """With the help of the system's fonts."""
        return all(char in JOINERS or self._face(char) for char in text)

    def pieces(self, text: str) -> Iterator[Piece]:
        if text.isascii() and text.isprintable():
            return (Piece(self._faces[0], char) for char in text)
        return (piece for word in words_as_seen(text) for piece in self._set_word(word))

    def _pieces_of(self, word: str) -> list[Piece]:
        # A rare character in a name must not change the face of the sentence that it is in.
        by_letter = self._language == PSEUDO or (self._language in WIDE_LANGUAGES and is_wide(word))
        script, backwards = script_of(word), is_right_to_left(word)
        letters = "".join(char for char in word if char not in JOINERS)
        face = None if (by_letter and not script) or not letters else self._face(letters)
        if face and script:
            shaper: Face = self._shaped(face.path, script, backwards)
            parts = [word[at : at + LONGEST_SHAPED] for at in range(0, len(word), LONGEST_SHAPED)]
            return [Piece(shaper, part) for part in (parts[::-1] if backwards else parts)]
        return [
            Piece(owner, char)
            if (owner := face or self._face(char))
            else Piece(self._faces[0], "?")
            for char in (letters[::-1] if backwards else letters)
        ]

    def _face(self, letters: str) -> Typeface | None:
        return self._own(letters) or (
            self._system.face_for(letters) if letters.isprintable() else None
        )

    def _own(self, letters: str) -> Typeface | None:
        return next((face for face in self._faces if face.has(letters)), None)


def load_typefaces(language: str = SOURCE) -> dict[Font, Family]:
    def bundled(name: str) -> Typeface:
        return Typeface(str(asset("fonts", f"{name}.ttf")))

    body = Typeface(font_source_sans_pro.font_files_otf["SourceSansProSemibold"])
    fredoka, nunito = Typeface(font_fredoka_one.font_files["FredokaOne"]), bundled("nunito")
    rounded = [nunito, fredoka] if language in BEYOND_FREDOKA else [fredoka, nunito]
    latin: dict[Font, list[Typeface]] = {
        "body": [body],
        "display": [fredoka, body] if language == PSEUDO else [*rounded, body],
    }
    wide = sorted(WIDE_LANGUAGES, key=lambda code: code != language)
    system = SystemFonts(language)
    return {
        font: Family([*faces, *(bundled(f"{code}-{font}") for code in wide)], system, language)
        for font, faces in latin.items()
    }
