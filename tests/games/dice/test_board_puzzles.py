"""The Journey and the daily, with no screen."""

import random
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from balance_dice import stars_of
from dice_levelling import bots, proving
from parlour import IllegalMove, Moment, Rng, find_modes
from parlour.core import daily
from parlour.core.jobs import finish
from parlour.core.progress import Notes
from parlour.core.session import Session
from parlour.words.language import ENGLISH
from parlour_games.dice.board import words
from parlour_games.dice.board.advice import hint
from parlour_games.dice.board.grid import CELLS, GAP, STONE, WILD, group_at, is_frozen, read
from parlour_games.dice.board.moves import Hold, Place
from parlour_games.dice.board.progress import RANKED_RUNS, Journey, Runs
from parlour_games.dice.board.puzzles import building, journey
from parlour_games.dice.board.puzzles.puzzle import SPARE_BONUS, Goal, Puzzle, Setting
from parlour_games.dice.board.rules import RULES, opening
from staging.staged_dice import tray

MODE = find_modes()["dice/board"]


def level(number, seed=0):
    return RULES.start({"level": str(number)}, seed)


def puzzle(rows, goal, pieces, par=1):
    cells = tray(rows, "1").cells
    return opening(Setting(cells, Puzzle(goal, tuple(map(read, pieces.split())), par), ()))


def played(state, *moves):
    for move in moves:
        state = RULES.apply(state, move)[0]
    return state


def test_every_level_is_won_with_three_stars_by_its_proof():
    for number in journey.LEVELS:
        start = level(number)
        assert start == level(number, seed=99)
        assert not any(group_at(start.cells, cell) for cell in CELLS), number
        assert stars_of(start, journey.setting_of(number).proof) == 3, number


@pytest.mark.parametrize("number", [11, 27, 53])
def test_the_levels_are_those_that_the_script_makes(number):
    line, setting = proving.make_level(number), journey.setting_of(number)
    assert (read(line.board), line.par, line.proof) == (
        setting.cells,
        setting.puzzle.par,
        setting.proof,
    )


@pytest.mark.parametrize(
    ("world", "has_idea"),
    [
        (1, lambda cells, _: GAP in cells),
        (2, lambda cells, _: STONE in cells),
        (3, lambda cells, _: any(map(is_frozen, cells))),
        (4, lambda _, pieces: (WILD,) in pieces),
        (5, lambda _, pieces: 3 in map(len, pieces)),
    ],
)
def test_each_world_brings_its_idea_and_no_earlier_level_has_it(world, has_idea):
    settings = map(journey.setting_of, journey.LEVELS[: world * journey.WORLD_SIZE])
    found = [has_idea(setting.cells, setting.puzzle.pieces) for setting in settings]
    assert found[::-1] == [True] * 10 + [False] * 10 * (world - 1)


def test_a_set_position_shows_all_its_pieces():
    for state in map(level, journey.levels_of(6)):
        assert (state.piece, *words.coming(state)) == state.puzzle.pieces


def test_luck_wins_the_first_levels_and_not_the_last_worlds():
    assert all(bots.luck(level(number), 100) >= 0.5 for number in (1, 2, 3))
    assert all(bots.luck(level(number), 100) < 0.05 for number in range(41, 61))


@pytest.mark.parametrize("bad", ["0", "61", "one", "-1", "1.0"])
def test_a_level_that_does_not_exist_is_refused_with_the_choices(bad):
    with pytest.raises(ValueError, match="Choose from 1 to 60"):
        RULES.start({"level": bad}, 1)


@pytest.mark.parametrize(
    ("rows", "goal", "met"),
    [
        ("11", Goal("make", 2), True),
        ("11", Goal("make", 2, count=2), False),
        ("11.22", Goal("chain", 2), True),
        ("11.2.", Goal("chain", 2), False),
        ("11.o.", Goal("stones"), True),
        ("11.oo", Goal("stones"), False),
        ("11.c.", Goal("ice"), True),
        ("11.cd", Goal("ice"), False),
        ("11.22", Goal("tidy"), True),
        ("11.2.", Goal("tidy"), False),
    ],
)
def test_a_goal_is_met_only_in_full(rows, goal, met):
    assert played(puzzle(rows, goal, "1 1"), Place(2)).is_solved is met


def test_spare_pieces_pay_and_a_puzzle_earns_no_hammer():
    state = played(puzzle("..1.. ..1.. 22.33", Goal("make", 4), "1 5 5"), Place(12))
    assert RULES.outcome(state).score == 1 + 30 + 120 + 270 + 2 * SPARE_BONUS
    assert not played(puzzle("66", Goal("blast"), "6 5"), Place(2)).hammers


def test_the_held_piece_comes_last_and_then_the_puzzle_is_lost():
    state = played(puzzle("", Goal("make", 6), "1 2"), Hold(), Place(0))
    assert (state.piece, state.held, state.next_piece) == ((1,), (), ())
    assert Hold() not in RULES.moves(state)
    with pytest.raises(IllegalMove):
        RULES.apply(state, Hold())
    outcome = RULES.outcome(played(state, Place(1)))
    assert (outcome.result, outcome.headline, outcome.score) == ("lost", "Out of pieces", None)


def test_stars_go_by_par_and_help_forfeits_the_third():
    ten = Puzzle(Goal("blast"), ((1,),) * 10, par=4)
    assert [ten.stars(placed, False) for placed in (4, 5, 7, 8)] == [3, 2, 2, 1]
    assert ten.stars(1, assisted=True) == 2


def test_a_game_has_moves_until_it_has_an_outcome_and_its_save_opens():
    for number in journey.LEVELS[::3]:
        session, rng = Session.start(MODE, {"level": str(number)}, 0), random.Random(number)
        while session.outcome is None:
            session.play(rng.choice(RULES.moves(session.state)))
            assert not any(group_at(session.state.cells, cell) for cell in CELLS)
        assert not RULES.moves(session.state)
        assert Session.load(MODE, session.save()).state == session.state


@pytest.mark.parametrize("number", [4, 13, 24, 35])
def test_hints_win_from_a_position_that_is_off_the_proof(number):
    start = level(number)
    state = played(start, next(m for m in RULES.moves(start) if m != finish(hint(start))))
    assert bots.play(lambda now, _: finish(hint(now)), state, 0).is_solved


def test_a_year_of_dailies_are_short_and_different_and_each_is_proved():
    starts = []
    for day in (date(2027, 1, 1) + timedelta(days) for days in range(365)):
        _, options, seed = daily.deal(MODE, day)
        starts.append(start := RULES.start(options, seed))
        assert RULES.outcome(played(start, *building.daily(start.rng).proof)).result == "won"
        assert start.pieces_left == 12
    assert len({start.cells for start in starts}) == 365
    assert {start.puzzle.goal for start in starts} == set(building.DAILY_GOALS)


def test_stones_ice_and_the_goal_are_spoken():
    start = puzzle("11.c# o", Goal("ice"), "1 W 123")
    described = [*map(ENGLISH.speak, MODE.describe(Moment(start, (), None, Notes({}))))]
    assert described[:2] == ["Goal: Thaw every frozen die.", "Row 1: 1, 1, empty, frozen 3, block."]
    assert described[-2:] == ["Next: wild.", "3 pieces are left."]
    told = [
        *map(ENGLISH.speak, MODE.narrate(Moment(*RULES.apply(start, Place(2)), None, Notes({}))))
    ]
    assert {"The stone at row 2, column 1 breaks.", "The 3 at row 1, column 4 thaws."} <= set(told)


def test_runs_are_ranked_and_only_the_best_are_kept():
    ends = [replace(tray("", "1", score=n), rng=Rng(n), jewels=2) for n in range(RANKED_RUNS + 5)]
    runs = Runs()
    for end in ends:
        runs = runs.after(end)
    assert (runs.played, runs.jewels) == (len(ends), 2 * len(ends))
    assert [runs.rank(ends[n]) for n in (-1, -3, 0)] == [1, 3, None]


def test_two_computers_keep_the_stars_and_runs_of_both():
    assert Journey({1: 3, 2: 1}).joined(Journey({2: 2, 3: 1})) == Journey({1: 3, 2: 2, 3: 1})
    assert Runs(1, 4, {"a": 5}).joined(Runs(1, 2, {"b": 9})) == Runs(2, 4, {"a": 5, "b": 9})
