"""Every match needs the maths. scripts/balance_mahjong.py runs these checks on many more deals."""

import random
from collections import Counter

import pytest

from mahjong_play import worth
from parlour import IllegalMove
from parlour.core import codes
from parlour_games.mahjong import boards, library, words
from parlour_games.mahjong.faces import answer, has_decimals, value_of
from parlour_games.mahjong.facts import facts_of
from parlour_games.mahjong.families import by_tens, neighbours, pictures, relatives
from parlour_games.mahjong.game import GAME
from parlour_games.mahjong.levels import TITLES
from parlour_games.mahjong.lists import read_facts
from parlour_games.mahjong.methods import Bar, Hops, Rows, method_for
from parlour_games.mahjong.rules import Match, Shuffle, TimeUp
from parlour_games.mahjong.shape import members
from pupils.bots import RULES, Game, by_sight, gets_stuck, guesser, looker

WHOLE_TABLE = ",".join(f"{a}x{b}" for a in range(1, 13) for b in range(1, 13))
BONDS = ",".join(f"{n}+{10 - n}" for n in range(11))
LISTS = [
    "7x8",
    "7x8,8x7",
    "7x8,6*9,56/7,3+4",
    "0x5,3-3,0/4",
    "6x4,8x3,12x2,48/2,20+4,30-6",
    "3-9",
    "0+0",
    "1-20",
    "0.5x4",
    "7.5/2.5",
]
ALIKE = [
    WHOLE_TABLE,
    ",".join(f"{a}x{b}" for a in range(2, 10) for b in range(2, 10)),
    ",".join(f"{a}x{b}" for a in range(11) for b in range(11)),
    ",".join(f"7x{n},{n}x7" for n in range(1, 13)),
    ",".join(f"{n}+{20 - n}" for n in range(21)),
]


def every_face():
    facts = {fact for topic in TITLES for fact in facts_of(topic)}
    facts |= {
        each for text in LISTS for fact in read_facts(text) for each in (fact, *neighbours(fact))
    }
    facts |= {each for fact in facts for each in relatives(fact, inverse=True)}
    values = {*map(value_of, facts)}
    answers = {answer(fact, beside=beside) for fact in facts for beside in ("0", "0.5")}
    return facts | answers | {each for v in values for each in (*pictures(v), *by_tens(v))}


@pytest.fixture(scope="module")
def faces():
    return every_face()


def test_an_independent_evaluator_agrees_with_the_label_of_every_face(faces):
    assert [face for face in faces if value_of(face) != worth(str(words.face(face)))] == []


def test_the_picture_of_every_face_shows_its_value(faces):
    for face in faces:
        match (method := method_for(face)) and method.picture:
            case Rows(rows, columns, _, asks_columns):
                assert worth(face) == (columns if asks_columns else rows * columns), face
            case Hops(stops, asks_hops):
                assert worth(face) == (abs(stops[-1] - stops[0]) if asks_hops else stops[-1]), face
            case Bar(parts, shaded, whole):
                assert worth(face) == whole * sum(shaded) / parts and sum(shaded) <= parts, face
            case _ if has_decimals(face) and " " in face:
                assert "×" in face or "÷" in face, face
            case _:
                assert " " not in face and "/" not in face, face


@pytest.mark.parametrize("level", range(3, 37))
def test_a_level_needs_the_maths_and_has_no_dead_end(level, faces):
    for seed in range(3):
        options = {"level": str(level)}
        board = RULES.start(options, seed)
        assert by_sight(board) <= 0.1 and faces >= set(board.faces)
        assert not gets_stuck(board, random.Random(seed))
        assert not gets_stuck(RULES.apply(board, Shuffle())[0], random.Random(seed))
        assert all(Game(options, seed).play(b, while_stars=2).stars == 1 for b in (guesser, looker))


@pytest.mark.parametrize("topic", TITLES)
def test_a_fitted_practice_needs_the_maths(topic):
    assert by_sight(RULES.start({"topics": topic}, 1)) <= 0.1


def test_the_boards_for_a_practice_have_the_sizes_under_which_they_are_listed():
    for pairs, names in boards.BY_PAIRS.items():
        assert {len(library.find(name)) for name in names} == {2 * pairs}


def test_sums_with_0_are_rare():
    for level in ("4", "5"):
        dealt = [f for seed in range(10) for f in RULES.start({"level": level}, seed).faces]
        sums = [face for face in dealt if "+" in face or "−" in face]
        assert sum("0" in face.split() for face in sums) <= 0.1 * len(sums)


def test_a_chosen_layout_uses_every_look_before_it_repeats_one():
    board = RULES.start({"topics": "x7", "layout": "palace"}, 1)
    assert len(set(board.faces)) >= 70 and max(Counter(board.faces).values()) <= 5


@pytest.mark.parametrize("layout", ["", "pyramid", "cat"])
@pytest.mark.parametrize("text", [*LISTS, BONDS, WHOLE_TABLE], ids=lambda text: text[:20])
def test_every_typed_fact_is_dealt_as_a_plain_sum(text, layout):
    board = RULES.start({"facts": text, "layout": layout}, 1)
    assert set(board.faces) >= set(read_facts(text))
    assert layout or text == WHOLE_TABLE or by_sight(board) <= 0.1
    for pair in board.solution:
        board, _ = RULES.apply(board, Match(*pair))
    assert RULES.outcome(board).result == "won"


@pytest.mark.parametrize("text", ALIKE, ids=lambda text: text[-20:])
def test_a_list_with_many_facts_both_ways_round_never_offers_a_pair_by_sight(text):
    board, chance = RULES.start({"facts": text}, 2), random.Random(2)
    assert set(board.faces) >= set(read_facts(text))
    while pairs := board.open_pairs():
        looks = [sorted(face.split()) for face in board.faces]
        assert all(looks[one] != looks[other] for one, other in pairs)
        board, _ = RULES.apply(board, Match(*chance.choice(pairs)))
        if board.pairs_left in (15, 40):
            left = [board.faces[tile] for tile in members(board.present)]
            board, _ = RULES.apply(board, Shuffle())
            shuffled = [board.faces[tile] for tile in members(board.present)]
            assert shuffled != left and sorted(shuffled) == sorted(left)
    assert RULES.outcome(board).result == "won"


def test_a_table_has_a_short_code_and_the_longest_list_has_a_long_one():
    (mode,) = GAME.modes
    assert len(codes.encode(mode, {"topics": "divide-7"}, 2**32)) < 30
    code = codes.encode(mode, {"facts": WHOLE_TABLE}, 5)
    assert codes.decode(code, [mode]).options["facts"] == WHOLE_TABLE


def test_only_a_timed_round_can_run_out_of_time():
    over, _ = RULES.apply(RULES.start({"clock": "minute"}, 1), TimeUp())
    assert RULES.outcome(over).result == "finished" and not list(RULES.moves(over))
    with pytest.raises(IllegalMove, match="no clock"):
        RULES.apply(RULES.start({}, 1), TimeUp())
