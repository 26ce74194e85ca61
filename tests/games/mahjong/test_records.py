"""What a game leaves in the player's progress, with no view and no window."""

from contextlib import contextmanager
from datetime import date
from itertools import combinations

import pytest

from mahjong_play import worth
from parlour.core import daily
from parlour.core.jobs import finish
from parlour.core.session import Session
from parlour.play.household import Household
from parlour.play.run import Run
from parlour.plugin.registry import registry_of
from parlour.storage.preferences import Preferences
from parlour_games.mahjong.advice import advise
from parlour_games.mahjong.game import GAME
from parlour_games.mahjong.progress import Attempt, Known, Record, Tally, note_hint
from parlour_games.mahjong.rules import Match, Mismatch
from storing import opened

(MODE,) = GAME.modes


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


def miss(run):
    """Returns the two facts."""
    board = run.session.state
    facts = [tile for tile in board.shape.free(board.present) if "×" in board.faces[tile]]
    pairs = combinations(facts, 2)
    pair = next(p for p in pairs if worth(board.faces[p[0]]) != worth(board.faces[p[1]]))
    run.tick(Mismatch(*pair))
    return {board.faces[tile] for tile in pair}


@pytest.mark.parametrize("slot", ["main", daily.slot_of(date(2026, 3, 1)), "code/ANY"])
def test_right_and_wrong_pairs_are_tallied_on_any_occasion(tmp_path, slot):
    with running(tmp_path, slot) as run:
        run.play(Match(*run.session.state.solution[0]))
        facts = miss(run)
    record = stored(tmp_path)
    assert record.topics == {"x7": Tally(right=1, wrong=1)} and set(record.missed) == facts


def test_a_wrong_pair_is_not_history_and_leaves_redo_alone(tmp_path):
    with running(tmp_path) as run:
        board = run.session.state
        run.play(Match(*board.solution[0]))
        run.undo()
        miss(run)
        assert (run.session.state, run.session.history, run.session.can_redo) == (board, (), True)
        assert run.notes.get(Attempt).misses == (board.pairs_left,)


def test_guessing_and_a_hint_each_cost_a_star(tmp_path):
    with running(tmp_path) as run:
        board = run.session.state
        for _ in range(9):
            miss(run)
        note_hint(run.notes, board, finish(advise(board)))
        for pair in board.solution:
            run.play(Match(*pair))
    assert stored(tmp_path).levels[22].stars == 1


def test_a_hinted_pair_is_no_right_answer_even_after_quitting(tmp_path):
    with running(tmp_path) as run:
        advice = finish(advise(run.session.state))
        note_hint(run.notes, run.session.state, advice)
        save = run.session.save()
    with running(tmp_path, save=save) as run:
        run.play(Match(*reversed(advice.pair)))
        assert run.notes.get(Known).pairs == (advice.pair,)
    assert stored(tmp_path).topics == {"x7": Tally(given=1)}
