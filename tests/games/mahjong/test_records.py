"""What a game leaves in the player's progress, with no view and no window."""

from contextlib import contextmanager
from datetime import date
from itertools import combinations

import pytest

from mahjong_play import board as board_of
from mahjong_play import worth
from parlour import today
from parlour.core import daily
from parlour.core.jobs import finish
from parlour.core.progress import Notes, join
from parlour.core.session import Session
from parlour.play.household import Household
from parlour.play.run import Run
from parlour.plugin.registry import registry_of
from parlour.storage.preferences import Preferences
from parlour_games.mahjong.advice import advise
from parlour_games.mahjong.game import GAME
from parlour_games.mahjong.history import History
from parlour_games.mahjong.options import with_defaults
from parlour_games.mahjong.progress import Attempt, Best, Record, Tally
from parlour_games.mahjong.recording import note_hint, note_revealed
from parlour_games.mahjong.rules import Match, Mismatch
from pupils import learner
from pupils.bots import Game, copier
from storing import opened

(MODE,) = GAME.modes
APART = [(4 * x, 0, 0) for x in range(4)]


@contextmanager
def running(folder, slot="main", save=None):
    with opened(folder) as store:
        household = Household(registry_of([GAME]), Preferences(store, {}), lambda _: None)
        session = Session.load(MODE, save) if save else Session.start(MODE, {"level": "22"}, 1)
        run = Run(household, store.slot(MODE, slot), session)
        run.open()
        yield run
        run.close()


def stored(folder):
    with opened(folder) as store:
        return store.progress("mahjong").get(Record)


def is_sum(face):
    return face.count(" ") == 2


def miss(run):
    """A wrong pair of two sums. Returns them."""
    board = run.session.state
    facts = [tile for tile in board.shape.free(board.present) if is_sum(board.faces[tile])]
    pairs = combinations(facts, 2)
    pair = next(p for p in pairs if worth(board.faces[p[0]]) != worth(board.faces[p[1]]))
    run.tick(Mismatch(*pair))
    return {board.faces[tile] for tile in pair}


@pytest.mark.parametrize("slot", ["main", daily.slot_of(date(2026, 3, 1)), "code/ANY"])
def test_right_and_wrong_pairs_are_tallied_on_any_occasion(tmp_path, slot):
    with running(tmp_path, slot) as run:
        run.play(Match(*run.session.state.solution[0]))
        miss(run)
    record = stored(tmp_path)
    assert record.topics == {"x7": Tally(right=1, wrong=1)}


def test_a_wrong_pair_is_not_history_and_leaves_redo_alone(tmp_path):
    with running(tmp_path) as run:
        board = run.session.state
        run.play(Match(*board.solution[0]))
        run.undo()
        miss(run)
        assert (run.session.state, run.session.history, run.session.can_redo) == (board, (), True)
        assert run.notes.get(Attempt).misses == (board.pairs_left,)


def test_guessing_leaves_one_star(tmp_path):
    with running(tmp_path) as run:
        board = run.session.state
        for _ in range(9):
            miss(run)
        for pair in board.solution:
            run.play(Match(*pair))
    assert stored(tmp_path).levels[22].stars == 1


def test_a_hinted_pair_is_no_right_answer_even_after_quitting(tmp_path):
    with running(tmp_path) as run:
        advice = finish(advise(run.session.state))
        board = run.session.state
        note_hint(run.notes, advice)
        note_revealed(run.notes, board, [board.faces[tile] for tile in advice.pair])
        save = run.session.save()
    with running(tmp_path, save=save) as run:
        run.play(Match(*reversed(advice.pair)))
    assert stored(tmp_path).topics == {"x7": Tally(given=1)}


def test_two_sums_in_a_wrong_pair_are_in_doubt_until_one_is_wrong_again():
    progress = Notes({})

    def slip(*faces):
        game = Game({"level": "22"}, 1, progress)
        game.board = board_of(dict(zip(APART, faces * 2, strict=True)), ((0, 2), (1, 3)))
        game.press((0, 1))
        game.press((0, 1))
        return progress.get(Record).to_work_on()

    assert slip("7 × 8", "6 × 9") == slip("6 × 9", "7 × 8") == []
    assert slip("7 × 8", "4 × 4") == ["7 × 8"]
    assert slip("3 × ? = 27", "8") == ["7 × 8", "3 × 9"]
    assert progress.get(History).facts["7 × 8"] == {today(): "ddw"}


def test_the_forced_last_pair_is_no_evidence():
    game = Game({"facts": "7x8,6x9,3x4,5x5,2x9,4x8,6x7,9x9,8x8,7x7"}, 1).play(
        lambda game: game.board.open_pairs()[0]
    )
    assert game.progress.get(Record).in_all == Tally(right=9)
    assert len(game.progress.get(History).facts) == 9


def test_copying_the_answers_that_wrong_pairs_show_scores_little():
    games = [Game({"level": "22"}, seed).play(copier) for seed in range(4)]
    assert max(game.progress.get(Record).in_all.accuracy for game in games) < 0.25


def test_weak_facts_come_three_times_as_often_and_fade_once_learnt():
    rates = learner.simulate(1)
    assert rates.while_weak >= 3 and rates.once_learnt < 2


def test_a_new_player_has_a_practice_for_today():
    options = MODE.prepare(with_defaults(pick="today"), Notes({}))
    assert MODE.rules.start(options, 1).pairs_left >= 10


def test_histories_from_two_computers_are_joined_day_by_day():
    days = date(2026, 3, 1), date(2026, 3, 2)
    one, other = (History().after(["7 × 8"], day, "r") for day in days)
    assert join(one, other).right_days("7 × 8") == 2


def test_a_released_level_keeps_its_stars_and_its_time_gives_way_to_one_on_the_new_board():
    best = Record({15: Best(3, 20)}).after_level(15, 1, 90).levels[15]
    assert (best.stars, best.seconds) == (3, 90)


def test_the_family_of_the_largest_typed_fact_can_come_back_in_todays_practice():
    game = Game({"facts": "9999x9999"}, 1).play(lambda game: game.board.open_pairs()[0])
    options = MODE.prepare(with_defaults(pick="today"), game.progress)
    assert "99980001 ÷ 9999" in MODE.rules.start(options, 1).faces
