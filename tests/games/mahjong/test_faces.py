import itertools
from collections import Counter
from fractions import Fraction

import pytest

from mahjong_play import SHAPES, worth
from parlour import Box, Camera, Rect
from parlour.gfx import icons
from parlour.gfx.art import Art
from parlour.gfx.fonts import load_typefaces
from parlour.gfx.text import Typesetter
from parlour_games.mahjong.faces import answer, kind_of, value_of
from parlour_games.mahjong.facts import facts_of
from parlour_games.mahjong.levels import TITLES
from parlour_games.mahjong.view import lettering, models, overhang
from parlour_games.mahjong.words import equation, mismatch

TYPESETTER = Typesetter(load_typefaces(), Art({}, {}))
WHOLE_UP_TO = {
    "counting": 10,
    "sums-to-5": 5,
    "take-away": 5,
    "bonds-to-10": 10,
    "within-10": 10,
    "across-ten": 20,
    "within-20": 20,
    "three-addends": 20,
    "tens": 100,
    "within-100": 100,
    "divide-2-5-10": 12,
    "division": 12,
    "tables": 144,
    "by-10-100": 10_000,
    "fractions-of": 100,
    "brackets": 100,
    "precedence": 100,
}


def measure(text):
    return TYPESETTER.width(text, "display")


@pytest.mark.parametrize("topic", TITLES)
def test_every_fact_and_its_answer_are_worth_what_they_say(topic):
    assert len(facts_of(topic)) >= 9
    for fact in facts_of(topic):
        assert value_of(fact) == worth(fact) == worth(answer(fact)), fact
        assert "÷" not in fact or worth(fact).denominator == 1, fact
        assert fact.count("÷") + fact.count("×") <= 1, f"{fact} could be read in two ways"


@pytest.mark.parametrize(("topic", "most"), WHOLE_UP_TO.items())
def test_a_topic_keeps_to_whole_numbers_in_its_range(topic, most):
    assert all(worth(fact) in range(most + 1) for fact in facts_of(topic))


def test_values_are_exact():
    assert value_of("1/2") == value_of("0.5") == value_of("50%") == Fraction(1, 2)
    assert value_of("0.1 + 0.2") == value_of("0.3")


def test_colour_tells_the_kind_and_has_contrast_on_free_and_blocked_tiles():
    def luminance(colour):
        r, g, b = (((c + 0.055) / 1.055) ** 2.4 for c in colour[:3])
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    kinds = [kind_of(face) for face in ("−3", "3/4", "2 dots", "3²", "1/2 of 8", "star")]
    assert kinds == ["number"] * 3 + ["expression"] * 2 + ["shape"]
    for face, inks in ((models.FREE, models.INKS), (models.BLOCKED, models.BLOCKED_INKS)):
        assert all(luminance(face.colour) / luminance(ink) >= 4.5 for ink in inks.values())


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        (("5", "2 + 3"), "2 + 3 = 5"),
        (("2 + 3", "6 − 1"), "2 + 3 = 6 − 1 = 5"),
        (("2 + 3", "2 + 3"), "2 + 3 = 5"),
        (("1/4", "1/8 + 1/8"), "1/8 + 1/8 = 2/8 = 1/4"),
        (("0.5", "1/2"), "0.5 = 1/2"),
        (("5", "5"), "5 = 5"),
        (("8", "7 × ? = 56"), "7 × 8 = 56"),
        (("3", "3 dots"), "3 dots = 3"),
        (("star", "star"), "The stars match"),
    ],
)
def test_a_match_shows_its_equation(faces, words):
    assert equation(*faces) == words


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        (("7 × 8", "6 × 9"), "7 × 8 = 56, but 6 × 9 = 54"),
        (("54", "7 × 8"), "7 × 8 = 56, not 54"),
        (("3/4", "0.3"), "3/4 = 0.75, not 0.3"),
        (("0.4", "5/10"), "5/10 = 0.5, not 0.4"),
        (("1/3", "0.3"), "1/3 is not 0.3"),
        (("4", "5"), "4 is not 5"),
        (("9", "7 × ? = 56"), "8 goes in 7 × ? = 56, not 9"),
        (("star", "heart"), "A star is not a heart"),
    ],
)
def test_a_wrong_pair_shows_both_values(faces, words):
    assert mismatch(*faces) == words


@pytest.mark.parametrize("topic", TITLES)
def test_what_is_set_on_a_tile_is_its_face_and_stays_on_it(topic):
    signs = {icon: sign for sign, icon in lettering.SIGNS.items()}
    for fact in facts_of(topic):
        marks = lettering.set_face(fact, measure).marks
        if fact in SHAPES:
            assert [mark.content for mark in marks] == [fact]
        elif "dot" in fact:
            assert len({(mark.x, mark.y) for mark in marks}) == worth(fact)
        else:
            printed = ""
            for mark in marks:
                is_bar, is_raised = mark.stretch != 1, fact[-1] in "²³" and mark.y > 0
                text = signs[mark.content] if mark.is_icon else mark.content
                printed += "/" if is_bar else "²³"[int(text) - 2] if is_raised else text
            assert printed == fact.replace(" ", "")
        for mark in marks:
            width = mark.size * (mark.stretch if mark.is_icon else measure(mark.content))
            assert abs(mark.x) + width / 2 <= 0.46 and abs(mark.y) + mark.size * 0.4 <= 0.52, fact


def test_fractions_are_stacked_and_long_faces_break_at_their_last_operation():
    def lines(face):
        return Counter(mark.y for mark in lettering.set_face(face, measure).marks).values()

    assert list(lines("3/4")) == [1, 1, 1]
    assert list(lines("7 × 8")) == list(lines("−4 − 3")) == [3]
    assert list(lines("144 ÷ 12")) == [1, 2]
    assert list(lines("20 − 3 × 4")) == [2, 3]


@pytest.mark.parametrize("pixels", [12, 17, 24])
def test_the_division_sign_is_three_separate_marks_however_small(pixels):
    def runs(icon):
        inked = icons.rasterise(icon, pixels)[:, pixels // 2] > 64
        return sum(ink for ink, _ in itertools.groupby(inked))

    assert (runs("divide"), runs("plus")) == (3, 1)


def test_a_face_keeps_to_the_part_of_its_tile_that_a_taller_stack_leaves_in_view():
    places = ((2, 0, 0), *((0, 0, z) for z in range(4)), *((2, 2, z) for z in range(3)))
    lean = overhang.lean_for(places)
    left, below = overhang.hidden(places[0], {(2, 0): 0, (0, 0): 3, (2, 2): 2}, lean)
    camera = Camera.fit(Box((0, -3, 0), (3, 0, 2)), Rect(0, 0, 600, 600), lean=lean)
    tile, beside, in_front = (models.box_of(places[number]) for number in (0, 4, 7))
    corner = camera.project((tile.low[0] + left, tile.low[1] + below, tile.high[2]))
    assert corner == pytest.approx(
        (camera.bounds(beside).right, camera.bounds(in_front).y), abs=0.1
    )
    for mark in lettering.keep_clear(lettering.set_face("144 ÷ 12", measure), (left, below)):
        width = mark.size * (0.9 if mark.is_icon else measure(mark.content))
        assert left - 0.5 < mark.x - width / 2 and mark.x + width / 2 < 0.42
        assert below - models.HEIGHT / 2 < mark.y - mark.size * 0.4
