"""Other scripts than English: their faces, their order and where their lines break."""

# ruff: noqa: RUF001

import numpy as np
import pygame
import pytest

from parlour.gfx.fonts import load_typefaces
from parlour.gfx.wrapping import wrapped
from parlour.gfx.writing import words_as_seen

ALI, SARA, BEH = "علي", "سارة", "ب"


def faces_of(text, language="en"):
    return {piece.face for piece in load_typefaces(language)["display"].pieces(text)}


def one_piece(word):
    family = load_typefaces()["body"]
    if not family.can_set(word):
        pytest.skip("this computer has no font for the script")
    (piece,) = family.pieces(word)
    return piece


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Łukasz", "en"),
        ("Nguyễn", "en"),
        ("Ωμέγα", "en"),
        ("Graj dalej, żółwiu", "pl"),
        ("Ґудзик і їжак", "uk"),
    ],
)
def test_a_word_is_in_one_face(text, language):
    assert len(faces_of(text, language)) == 1


def test_japanese_and_chinese_each_have_their_own_forms_of_a_sign_that_they_share():
    (japanese,), (chinese,) = faces_of("。", "ja"), faces_of("。", "zh-Hans")
    assert japanese.path.endswith("ja-display.ttf") and chinese.path.endswith("Hans-display.ttf")


def test_english_opens_no_font_but_its_own_two(monkeypatch):
    opened, font = [], pygame.freetype.Font
    monkeypatch.setattr(pygame.freetype, "Font", lambda path: opened.append(path) or font(path))
    monkeypatch.setattr(pygame.font, "get_fonts", None)
    for family in load_typefaces().values():
        for face, char in family.pieces("Zoë’s turn  ·  3 × 4…"):
            face.advance(char)
    assert len(opened) == 2


@pytest.mark.parametrize("space", ["\xa0", "\u202f"])
def test_a_no_break_space_is_a_space_that_does_not_break(space):
    ((face, char),) = load_typefaces()["display"].pieces(space)
    assert char == space and 0 < face.advance(space) <= face.advance(" ")
    assert wrapped(f"Score 12{space}000", 9, len) == ["Score", f"12{space}000"]


@pytest.mark.parametrize(
    "text",
    [
        "「サイコロ」をふって、ちょっと待ってね。あと12回です！",
        "点一下（或按“确定”），把12颗骰子合在一起。真棒！",
    ],
)
@pytest.mark.parametrize("width", range(6, 13))
def test_japanese_and_chinese_lines_break_by_their_own_rules(text, width):
    lines = wrapped(text, width, len)
    assert "".join(lines) == text and max(map(len, lines)) <= width
    assert not [
        line for line in lines if line[0] in "」、。っょ！），”回颗" or line[-1] in "「（“1"
    ]
    assert len(lines) <= len(text) // (width - 2) + 1
    assert ("サイコロ" in text) == any("サイコロ" in line for line in lines)


def test_a_name_runs_from_right_to_left_but_its_digits_and_its_sentence_do_not():
    assert words_as_seen(f"{ALI} {SARA} 12") == ["12", " ", SARA, " ", ALI]
    assert "".join(words_as_seen(f"Hi {ALI}: 30")) == f"Hi {ALI}: 30"


def test_arabic_letters_join():
    face, word = one_piece(BEH * 4)
    assert face.advance(word) < 0.7 * 4 * face.advance(BEH)
    inked = np.flatnonzero(face.raster(word, 40, 0).coverage.any(axis=0))
    assert np.diff(inked).max() == 1


def test_hindi_forms_its_clusters():
    face, word = one_piece("क्ष")
    assert face.advance(word) < 0.8 * (face.advance("क") + face.advance("ष"))
