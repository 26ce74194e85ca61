from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import IllegalMove, find_modes
from parlour.core.session import UNDO_DEPTH, Session, UnreadableSave
from parlour_games.four.rules import Drop
from sample_game import MODE, Carry, Finish

FOUR = find_modes()["four"]
STEPS = st.lists(
    st.one_of(st.integers(0, 50), st.sampled_from(["undo", "redo", "reload"])), max_size=80
)


@pytest.mark.parametrize(("mode", "options"), [(FOUR, {"opponent": "friend"}), (MODE, {})])
@given(seed=st.integers(), steps=STEPS)
def test_a_session_is_a_cursor_in_a_list_of_states(mode, options, seed, steps):
    session = Session.start(mode, options, seed)
    states, moves, cursor, run = [session.state], [], 0, session.run
    for step in steps:
        if step == "undo":
            session.undo()
            cursor = max(cursor - 1, 0)
        elif step == "redo":
            session.redo()
            cursor = min(cursor + 1, len(moves))
        elif step == "reload":
            session = Session.load(mode, session.save())
        elif legal := list(mode.rules.moves(session.state)):
            move = legal[step % len(legal)]
            session.play(move)
            moves[cursor:] = [move]
            states[cursor + 1 :] = [mode.rules.apply(states[cursor], move)[0]]
            cursor += 1
        assert (session.state, session.history) == (states[cursor], tuple(moves[:cursor]))
        assert (session.can_undo, session.can_redo) == (cursor > 0, cursor < len(moves))
        assert session.run == run


def test_undo_and_redo_step_over_the_computers_reply():
    session = Session.start(FOUR, {"opponent": "easy"}, 1)
    for column in (3, 2, 4, 1):
        session.play(Drop(column))
    session.undo()
    assert session.history == (Drop(3), Drop(2))
    session.redo()
    assert len(session.history) == 4


def test_the_computers_opening_move_cannot_be_undone():
    session = Session.start(FOUR, {"opponent": "easy", "first": "them"}, 1)
    session.play(Drop(3))
    session.undo()
    assert session.history == (Drop(3),)
    assert not (session.can_undo or session.in_progress or session.assisted)


def test_undo_marks_the_run_as_assisted_for_good():
    session = Session.start(MODE, {}, 1)
    session.play(Carry(1))
    assert not session.assisted
    session.undo()
    session.redo()
    assert Session.load(MODE, session.save()).assisted
    assert not session.following(2).assisted


def test_a_mode_can_forbid_undo():
    session = Session.start(replace(MODE, undo=False), {}, 1)
    session.play(Carry(1))
    session.undo()
    assert session.history == (Carry(1),)


def test_an_illegal_move_changes_nothing():
    session = Session.start(MODE, {}, 1)
    session.play(Carry(1))
    session.undo()
    before = session.save()
    with pytest.raises(IllegalMove):
        session.play(Carry(0))
    assert session.save() == before


def test_undo_is_bounded_but_the_moves_are_all_kept():
    session = Session.start(MODE, {}, 1)
    for number in range(UNDO_DEPTH + 10):
        session.play(Carry(1 + number % 2))
    while session.can_undo:
        session.undo()
    assert len(session.history) == 10


def test_loading_never_replays():
    session = Session.start(MODE, {}, 1)
    session.play(Finish())
    assert Session.load(replace(MODE, rules=None), session.save()).state == session.state


def test_an_old_save_goes_through_the_upgrades():
    def add_bonus(save):
        return {**save, "state": {**save["state"], "score": 7}}

    newer = replace(MODE, upgrades=(add_bonus,))
    upgraded = Session.load(newer, Session.start(MODE, {}, 1).save())
    assert upgraded.state.score == 7
    with pytest.raises(UnreadableSave, match="format 2"):
        Session.load(MODE, upgraded.save())


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"{}", b'{"version": 1}', b'{"version": "x"}', b"\xff"]
)
def test_nonsense_is_an_unreadable_save(data):
    with pytest.raises(UnreadableSave):
        Session.load(MODE, data)
