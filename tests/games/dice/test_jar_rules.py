"""Without physics or a renderer: every tick here is written out."""

import itertools
from collections import Counter

import pytest
from msgspec.structs import replace

from parlour import IllegalMove
from parlour_games.dice.jar.ladder import CLASSIC, GRAND, KINDS
from parlour_games.dice.jar.rules import (
    STREAK,
    Burst,
    Drop,
    EarnedShake,
    JarRules,
    Overflowed,
    Shake,
    Tick,
    Warned,
)
from staging.staged_jar import jar

RULES = JarRules()
RUNGS, WIDTH = CLASSIC.rungs, CLASSIC.width
RADII = [rung.radius for rung in RUNGS]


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


def land(state, rung):
    """Drop such a die, and let it land."""
    state, (dropped,) = RULES.apply(replace(state, hand=rung, wait=0), Drop(0))
    return ticks(state, 1, struck=(dropped.die.id,))[0]


def join(state, rung):
    """The two newest dice of that rung touch until they merge."""
    *_, one, other = (die.id for die in state.dice if die.rung == rung)
    return ticks(state, 9, contacts=[(one, other)])


def test_a_combo_follows_the_dropped_die_however_long_its_merges_take():
    state, paid = land(jar(*((rung, 0, 3) for rung in range(6))), 0), []
    for rung in range(6):
        state, (event,) = join(ticks(state, 200)[0], rung)
        paid.append(event.points)
    assert paid == [1, 2 * 2, 4 * 3, 6 * 4, 10 * 5, 20 * 6] and state.score == sum(paid)


def test_merges_of_different_drops_are_no_combo_however_close_in_time():
    state = jar((0, 0, 1), (2, 0, 1), (4, 0, 1))
    for rung in (0, 2, 4):
        state, (event,) = join(land(state, rung), rung)
        assert event.combo == 1


def test_a_merge_elsewhere_neither_joins_a_combo_nor_breaks_it():
    state, _ = join(land(jar((0, 0, 1), (1, 0, 1), (4, 5, 1), (4, 9, 1)), 0), 0)
    state, (stray,) = join(state, 4)
    state, (second,) = join(state, 1)
    assert (stray.combo, stray.points, second.combo) == (1, 10, 2)


def test_a_combo_goes_on_while_the_next_die_falls_and_ends_when_that_lands():
    state, _ = join(land(jar((0, 0, 1), (1, 0, 1), (2, 0, 1)), 0), 0)
    state, (dropped,) = RULES.apply(replace(state, hand=4, wait=0), Drop(9))
    state, (second,) = join(state, 1)
    state, (late,) = join(ticks(state, 1, struck=(dropped.die.id,))[0], 2)
    assert (second.combo, late.combo) == (2, 1)


def test_grand_climbs_through_eleven_dice_and_two_d120s_burst():
    assert [rung.faces for rung in GRAND.rungs] == [4, 6, 8, 10, 12, 16, 20, 24, 30, 60, 120]
    state = land(jar(*((rung, 0, 7) for rung in range(11)), kind=GRAND), 0)
    for rung in range(10):
        state, _ = join(state, rung)
    after, (event,) = join(state, 10)
    assert rungs(state) == [10, 10] and not after.dice and isinstance(event, Burst)
    assert after.score - state.score == event.points == 11 * GRAND.burst


def hits(state, count):
    events = []
    for _ in range(count):
        state, new = join(land(replace(state, dice=jar((0, 0, 1)).dice, made=state.made + 1), 0), 0)
        events += new
    return state, events.count(EarnedShake())


def test_a_run_of_drops_that_merge_earns_a_shake_and_one_miss_starts_it_again():
    state, earned = hits(jar(kind=GRAND), STREAK - 1)
    state, more = hits(land(state, 4), STREAK - 1)
    assert not (earned or more or state.shakes)
    state, earned = hits(state, 1)
    assert (earned, state.shakes, state.streak) == (1, 1, 0)
    assert hits(state, 3 * STREAK)[0].shakes == 2 and not hits(jar(), 2 * STREAK)[0].shakes


def test_a_shake_is_spent_holds_the_next_die_and_stops_the_countdown():
    state, _ = ticks(jar((0, 0, 24), kind=GRAND), 119, above=(0,))
    assert Shake() not in RULES.moves(state)
    with pytest.raises(IllegalMove, match="no shake"):
        RULES.apply(state, Shake())
    state = replace(state, shakes=2)
    assert Shake() in RULES.moves(state)
    state, _ = ticks(RULES.apply(state, Shake())[0], 60, above=(0,))
    assert (state.shakes, state.danger, [*map(type, RULES.moves(state))]) == (1, 0, [Tick])
    assert ticks(state, 12 + 120, above=(0,))[0].is_over


@pytest.mark.parametrize("kind", KINDS)
def test_the_deal_depends_on_the_seed_and_the_count_of_drops_alone(kind):
    idle = busy = RULES.start({"jar": kind}, 5)
    for number in range(40):
        idle, _ = RULES.apply(replace(idle, wait=0), Drop(0))
        busy, _ = RULES.apply(replace(busy, wait=0, shakes=1, shaking=0), Drop(number - 20))
        pairs = list(itertools.combinations((die.id for die in busy.dice), 2))
        busy, _ = ticks(RULES.apply(busy, Shake())[0], 9, contacts=pairs)
        assert (idle.hand, idle.hand_turn, idle.next) == (busy.hand, busy.hand_turn, busy.next)
    assert busy.score > idle.score


def test_a_jar_that_does_not_exist_gets_the_choices():
    with pytest.raises(ValueError, match=r"'huge' for jar\. Choose from: classic, grand"):
        RULES.start({"jar": "huge"}, 1)


def test_a_new_die_is_put_clear_of_the_walls_and_the_floor():
    state, _ = ticks(jar((5, WIDTH / 2 - 2, 2), (5, WIDTH / 2 - 2, 2)), 9, contacts=[(0, 1)])
    (die,) = state.dice
    assert die.pose.x == pytest.approx(WIDTH / 2 - 3) and die.pose.y > 2.3


@pytest.mark.parametrize("kind", KINDS.values())
def test_only_the_lower_rungs_are_dealt_by_their_weights_and_next_comes_next(kind):
    state, dealt = RULES.start({"jar": kind.id}, 1), Counter()
    for _ in range(4000):
        after, (event,) = RULES.apply(replace(state, dice=(), wait=0), Drop(0))
        assert (event.die.rung, after.hand) == (state.hand, state.next)
        dealt[state.hand] += 1
        state = after
    total = sum(rung.weight for rung in kind.rungs)
    shares = [dealt[number] / 4000 for number in range(len(kind.rungs))]
    assert shares == pytest.approx([rung.weight / total for rung in kind.rungs], abs=0.025)
    assert not any(shares[5:])


def test_drops_are_half_a_second_apart_and_inside_the_jar():
    state, (event,) = RULES.apply(jar(hand=3), Drop(99))
    assert (event.die.pose.x, event.die.pose.y) == (CLASSIC.mouth / 2 - RADII[3], CLASSIC.hand)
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
