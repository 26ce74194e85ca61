"""The notation, and the writing of the five scores."""

import numpy as np
import pytest
from msgspec.structs import replace

from bench_audio import CLICK
from music import proofread, score, studio
from music.performance import perform, seconds_at
from music.score import Mark
from sound import listening


def with_bars(*bars):
    piece = score.load("four")
    return replace(piece, sections=[replace(piece.sections[0], bars="\n".join(bars))])


def test_commas_divide_a_beat_and_a_dash_holds_over_the_bar_line():
    assert score.read(["C4 .,D4", "- E4,-,F4,."], beats=2) == [
        Mark(0, 1, "C4"),
        Mark(1.5, 3, "D4"),
        Mark(3, 3.5, "E4"),
        Mark(3.5, 3.75, "F4"),
    ]


def test_a_short_bar_is_named():
    with pytest.raises(ValueError, match="bar 2 does not have 3 beats"):
        score.read(["C4 - -", "D4 -"], beats=3)


def test_pairs_swing_and_triplets_stay_even():
    piece = replace(score.load("four"), tempo=60, swing=0.6)
    assert [seconds_at(piece, beat) for beat in (1, 1.5, 4 / 3)] == pytest.approx([1, 1.6, 4 / 3])


@pytest.mark.parametrize("name", score.NAMES)
def test_a_score_has_no_mistakes_and_every_part_plays(name):
    piece = score.load(name)
    assert proofread.mistakes(piece) == []
    assert all(perform(piece).values())
    assert {part for groove in piece.grooves.values() for part in groove} <= set(piece.parts)


@pytest.mark.parametrize(
    ("bar", "mistake"),
    [
        ("Cm7 | E5 - - - | C2 - - -", "E5 does not fit Cm7"),
        ("Cm7 | G5 - - - | D2 - C2 -", "the bass does not support Cm7"),
        ("Cm7 | C4 G5 - - | C2 - - -", "C4 leaps to G5"),
        ("Cm7 | G5 - - - | C1 - - -", "C1 is out of range for bass"),
    ],
)
def test_the_proofreader_finds_a_mistake(bar, mistake):
    assert proofread.mistakes(with_bars(bar)) == [f"bar 1: {mistake}"]


def test_what_rings_past_the_end_is_heard_at_the_start():
    piece = with_bars("Cm7 | . . . G5 | . . . C2")
    piece = replace(piece, parts={name: piece.parts[name] for name in ("vibes", "bass")})
    loop = studio.loop(piece).T
    ringing = listening.levels(loop, 0.5)[:3]
    assert ringing[0] > -40 and (np.diff(ringing) < -6).all()
    assert listening.click(loop, 0) < CLICK
