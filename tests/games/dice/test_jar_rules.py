"""Without physics or a renderer: every tick here is written out."""

from collections import Counter

import pytest
from msgspec.structs import replace

from parlour import IllegalMove
from parlour_games.dice.jar.ladder import HAND, RADII, RUNGS, WIDTH
from parlour_games.dice.jar.rules import Drop, JarRules, Merged, Overflowed, Tick, Warned
from staging.staged_jar import jar

RULES = JarRules()


def ticks(state, count, **report):
    events = []
    for _ in range(count):
        ids = {die.id for die in state.dice}
        contacts = tuple(pair for pair in report.get("contacts", ()) if set(pair) <= ids)
        tick = Tick(tuple(die.pose for die in state.dice), **{**report, "contacts": contacts})
        state, new = RULES.apply(state, tick)
        events += new
    return state, events


def rungs(state):
    return sorted(die.rung for die in state.dice)


def test_the_ladder_grows_by_a_fifth_to_three_times_the_d4():
    assert [rung.name for rung in RUNGS] == ["d4", "d6", "d8", "d10", "d12", "d20", "d100"]
    assert list(RADII) == pytest.approx([1.2**rung for rung in range(7)], rel=0.005)
    assert RADII[-1] == pytest.approx(3)


@pytest.mark.parametrize(("rung", "points"), list(enumerate([1, 2, 4, 6, 10, 20])))
def test_two_equal_dice_at_rest_in_contact_become_one_of_the_next_rung(rung, points):
    state, events = ticks(jar((rung, -2, 4), (rung, 1, 4)), 8, contacts=[(0, 1)])
    assert not events and state.touching == ((0, 1, 8),)
    state, (event,) = ticks(state, 1, contacts=[(0, 1)])
    assert (rungs(state), state.score, state.highest) == ([rung + 1], points, rung + 1)
    assert (event.die.pose.x, event.die.pose.y, state.touching) == (-0.5, 4, ())


@pytest.mark.parametrize("dice", [(0, 1), (6, 6)])
def test_unequal_dice_and_two_d100s_do_not_merge(dice):
    state, events = ticks(jar(*((rung, 0, 3) for rung in dice)), 60, contacts=[(0, 1)])
    assert rungs(state) == list(dice) and not events and not state.touching


def test_contact_builds_up_through_a_frame_apart_but_jitter_alone_never_merges():
    state = steady = jar((1, 0, 1), (1, 2, 1))
    for _ in range(50):
        state, _ = ticks(ticks(state, 1, contacts=[(0, 1)])[0], 1)
    assert rungs(state) == [1, 1]
    steady, _ = ticks(ticks(steady, 6, contacts=[(0, 1)])[0], 1)
    assert rungs(ticks(steady, 3, contacts=[(0, 1)])[0]) == [1, 1]
    assert rungs(ticks(steady, 4, contacts=[(0, 1)])[0]) == [2]


def test_three_touching_leave_one_over_and_four_make_two():
    row = [(2, x, 1) for x in (0, 2, 4, 6)]
    assert rungs(ticks(jar(*row[:3]), 30, contacts=[(0, 1), (0, 2), (1, 2)])[0]) == [2, 3]
    assert rungs(ticks(jar(*row), 30, contacts=[(0, 1), (1, 2), (2, 3)])[0]) == [3, 3]


def test_merges_in_quick_succession_multiply_up_to_four_and_a_lull_ends_the_combo():
    state, paid = jar(*((1, x, 1) for x in range(12))), []
    for pair, lull in enumerate((0, 30, 30, 30, 30, 40)):
        state, (event,) = ticks(ticks(state, lull)[0], 9, contacts=[(2 * pair, 2 * pair + 1)])
        assert isinstance(event, Merged)
        paid.append(event.points)
    assert paid == [2, 4, 6, 8, 8, 2] and state.score == sum(paid)


def test_a_new_die_is_put_clear_of_the_walls_and_the_floor():
    state, _ = ticks(jar((5, WIDTH / 2 - 2, 2), (5, WIDTH / 2 - 2, 2)), 9, contacts=[(0, 1)])
    (die,) = state.dice
    assert die.pose.x == pytest.approx(WIDTH / 2 - 3) and die.pose.y > 2.3


def test_only_the_lower_rungs_are_dealt_by_their_weights_and_next_comes_next():
    state, dealt = RULES.start({}, 1), Counter()
    for _ in range(4000):
        after, (event,) = RULES.apply(replace(state, dice=(), wait=0), Drop(0))
        assert (event.die.rung, after.hand) == (state.hand, state.next)
        dealt[state.hand] += 1
        state = after
    total = sum(rung.weight for rung in RUNGS)
    shares = [dealt[number] / 4000 for number in range(7)]
    assert shares == pytest.approx([rung.weight / total for rung in RUNGS], abs=0.025)
    assert shares[5:] == [0, 0]


def test_drops_are_half_a_second_apart_and_inside_the_jar():
    state, (event,) = RULES.apply(jar(hand=3), Drop(99))
    assert (event.die.pose.x, event.die.pose.y) == (WIDTH / 2 - RADII[3], HAND)
    state, _ = ticks(state, 29)
    with pytest.raises(IllegalMove, match="not ready"):
        RULES.apply(state, Drop(0))
    (idle,) = RULES.moves(state)
    state, _ = RULES.apply(state, idle)
    assert all(RULES.apply(state, move) for move in RULES.moves(state)) and not state.wait
    with pytest.raises(IllegalMove):
        RULES.apply(state, Drop(float("nan")))


def test_a_landed_die_that_stays_above_the_line_for_two_seconds_ends_the_run():
    state, events = ticks(jar((0, 0, 15), score=7), 119, above=(0,))
    assert RULES.outcome(state) is None and not state.is_settled
    assert [type(event) for event in events] == [Warned]
    state, events = ticks(state, 1, above=(0,))
    assert events == [Overflowed()] and RULES.outcome(state).score == 7
    assert not list(RULES.moves(state))


def test_a_fresh_drop_and_brief_bounces_never_end_it():
    falling, _ = ticks(RULES.apply(jar(), Drop(0))[0], 500, above=(0,))
    assert falling.danger == 0
    state, _ = ticks(falling, 1, struck=(0,))
    for _ in range(10):
        state, _ = ticks(state, 100, above=(0,))
        assert state.danger == 100
        state, _ = ticks(state, 1)
    assert RULES.outcome(state) is None
