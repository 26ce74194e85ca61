"""Whole games with no view and no window, and what they leave in the records."""

from datetime import date

import pytest

from parlour import Moment, Outcome
from parlour.core import daily
from parlour.core.jobs import finish
from parlour.core.progress import Notes
from parlour.core.session import Session
from parlour.core.slots import scored_slot
from parlour.play import trophies
from parlour.play.household import Household
from parlour.play.run import Run
from parlour.plugin.registry import load_registry
from parlour.storage.preferences import Preferences
from parlour_games.dice.board import progress as dice
from parlour_games.dice.jar import rules as jar
from parlour_games.dice.jar.physics import Physics
from parlour_games.dice.jar.progress import JarRecord
from parlour_games.four import computer
from parlour_games.four import progress as four
from parlour_games.mahjong import progress as mahjong
from parlour_games.mahjong.rules import Match
from parlour_games.shells import progress as shells
from parlour_games.shells.rules import Leave, Pick, Start
from storing import opened


def household_of(store):
    return Household(load_registry(), Preferences(store, {}), lambda _: None)


def board_player(run):
    while not run.session.outcome:
        run.play(next(iter(run.mode.rules.moves(run.session.state))))


def jar_player(run):
    physics = Physics()
    while not run.session.outcome:
        if not run.session.state.wait:
            run.play(jar.Drop(0.0))
        run.tick(physics.tick(run.session.state.dice))


def four_player(run):
    while not run.session.outcome:
        board = run.session.state
        work = computer.think(board) if computer.to_move(board) else computer.choose(board, "hard")
        run.play(finish(work))


def mahjong_player(run):
    for pair in run.session.state.solution:
        run.play(Match(*pair))


def shells_player(run):
    for _ in range(5):
        run.play(Start(10))
        run.play(Pick(run.session.state.round.end))
    run.play(Leave())


PLAYERS = {
    "dice/board": board_player,
    "dice/jar": jar_player,
    "four": four_player,
    "mahjong": mahjong_player,
    "shells": shells_player,
}


def play(folder, mode_id, options=None, *, slot=None, assisted=False):
    with opened(folder) as store:
        household = household_of(store)
        mode = household.registry.modes[mode_id]
        session = Session.start(mode, options or {}, 1, household.progress(mode))
        place = store.slot(mode, slot) if slot else store.slot_for(mode, session.options)
        run = Run(household, place, session)
        run.open()
        if assisted:
            run.assist()
        PLAYERS[mode_id](run)
        run.close()
        return session.outcome


def stored(folder, game, kind):
    """From the file, opened afresh."""
    with opened(folder) as store:
        return store.progress(game).get(kind)


def earned(folder):
    return stored(folder, trophies.RECORD, trophies.Shelf).earned or set()


def test_a_game_of_each_mode_leaves_its_result_its_best_and_its_trophies(tmp_path):
    options = {"four": {"opponent": "medium"}}
    outcomes = {mode: play(tmp_path, mode, options.get(mode)) for mode in PLAYERS}

    with opened(tmp_path) as store:
        assert store.records.games_finished() == dict.fromkeys(PLAYERS, 1)
        for mode, outcome in outcomes.items():
            slot = scored_slot("main", load_registry().modes[mode].scoring.get("main", 1))
            (result,) = store.records.recent(mode, slot, 5)
            assert (result.result, result.score) == (outcome.result, outcome.score)
    bests = stored(tmp_path, "dice", dice.Record)
    assert bests.endless.unaided == outcomes["dice/board"].score > 0
    assert (
        stored(tmp_path, "dice", JarRecord).classic.best.unaided == outcomes["dice/jar"].score > 0
    )
    assert stored(tmp_path, "four", four.Record).beaten == {"medium"}
    assert stored(tmp_path, "mahjong", mahjong.Record).levels[1].stars == 3
    assert stored(tmp_path, "shells", shells.Record).run_balance.unaided == 150
    assert {"modes", "four/medium", "mahjong/first", "shells/five"} <= earned(tmp_path)


@pytest.mark.parametrize("slot", [daily.slot_of(date(2026, 3, 1)), "code/ANY"])
@pytest.mark.parametrize("mode_id", ["dice/board", "four", "mahjong", "shells"])
def test_a_daily_or_a_code_has_a_result_and_sets_no_best(tmp_path, mode_id, slot):
    play(tmp_path, mode_id, slot=slot)
    with opened(tmp_path) as store:
        household = household_of(store)
        mode = household.registry.modes[mode_id]
        assert store.records.games_finished() == {mode_id: 1}
        assert mode.best(household.progress(mode)) is None


@pytest.mark.parametrize(("problem", "earns"), [(None, True), ("no solver", False)])
def test_a_draw_with_perfects_stand_in_earns_no_trophy(monkeypatch, problem, earns):
    monkeypatch.setattr(four.ORACLE, "problem", problem)
    mode = load_registry().modes["four"]
    board = mode.rules.start({"opponent": "perfect"}, 1)
    drawn = Moment(board, (), Outcome("drawn", ""), Notes({}))
    (trophy,) = (each for each in mode.trophies if each.id == "perfect")
    assert trophy.measure(drawn) is earns


def test_help_keeps_a_win_out_of_the_bests_and_the_trophies(tmp_path):
    assert play(tmp_path, "four", {"opponent": "medium"}, assisted=True).result == "won"
    assert not stored(tmp_path, "four", four.Record).beaten
    assert "four/medium" not in earned(tmp_path)
