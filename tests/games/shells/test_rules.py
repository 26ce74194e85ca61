import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from parlour import IllegalMove, find_modes
from parlour.core.session import Session
from parlour_games.shells import street
from parlour_games.shells.rules import Leave, Pick, Start
from parlour_games.shells.shuffle import TOP_SPEED, swap_seconds
from shell_play import RULES, after, play
from shell_players import betting, eyes

PLACES = range(3)


def is_uniform(counts):
    """By a chi-squared test with two degrees of freedom, at one in a thousand."""
    expected = counts.total() / 3
    return sum((counts[place] - expected) ** 2 / expected for place in PLACES) < 13.8


@pytest.mark.parametrize("speed", [1, 2, 8, 15, TOP_SPEED])
def test_where_the_ball_ends_is_uniform_and_so_is_how_far_it_has_moved(speed):
    starts = (replace(RULES.start({}, seed), speed=speed) for seed in range(1500))
    rounds = [after(state, Start(10)).round for state in starts]
    assert is_uniform(Counter(played.end for played in rounds))
    assert is_uniform(Counter((played.end - played.start) % 3 for played in rounds))
    for start in PLACES:
        assert is_uniform(Counter(played.end for played in rounds if played.start == start))


def test_the_shuffle_owes_nothing_to_the_ball_or_the_stake():
    state = RULES.start({"speed": "15"}, 1)
    begun = [after(replace(state, ball=ball), Start(10 + 40 * ball)) for ball in PLACES]
    assert len({each.round.steps for each in begun}) == 1
    assert {each.round.end for each in begun} == set(PLACES)


@pytest.mark.parametrize("seed", range(30))
def test_the_purse_always_adds_up(seed):
    player, state, books = random.Random(seed), RULES.start({}, seed), 100
    while not state.is_over:
        stake = player.choice(state.stakes)
        assert stake <= min(books, 100 + 10 * state.speed * (state.speed - 1))
        state = after(state, Start(stake))
        assert state.purse == books - stake and RULES.outcome(state) is None
        won = player.random() < 0.7
        state = after(state, Pick((state.round.end + (not won)) % 3))
        books += stake if won else -stake
        assert state.purse == books >= 0
    assert RULES.outcome(state).score == books


def test_a_bet_is_bounded_by_the_purse_and_by_a_limit_that_rises_with_the_speed():
    fresh = RULES.start({}, 1)
    rich, poor = replace(fresh, purse=5000), replace(fresh, purse=40)
    assert [max(state.stakes) for state in (rich, play(rich, "WW"), poor)] == [100, 160, 40]
    assert after(fresh, Start(37)).purse == 63
    for state, stake in ((poor, 50), (rich, 110), (fresh, 0), (fresh, -10), (fresh, 101)):
        with pytest.raises(IllegalMove, match="stake"):
            after(state, Start(stake))


def test_a_round_under_way_can_only_be_picked():
    begun = after(play(RULES.start({}, 1), "W"), Start(10))
    for move in (Leave(), Start(10), Pick(3)):
        with pytest.raises(IllegalMove, match="pick one"):
            after(begun, move)


def test_each_win_takes_a_tenth_off_a_swap_down_to_the_floor_and_adds_a_swap():
    state, seconds, swaps = RULES.start({}, 1), [], []
    for _ in range(25):
        state = play(state, "W")
        seconds.append(swap_seconds(state.round.speed))
        swaps.append(sum(step.kind != "feint" for step in state.round.steps))
    assert seconds == pytest.approx([max(1.5 * 0.9**wins, 0.18) for wins in range(25)])
    assert swaps == [*range(3, 25), 24, 24, 24]


@pytest.mark.parametrize(
    ("speed", "kinds"), [(4, {"swap"}), (7, {"swap", "feint"}), (8, {"swap", "feint", "turn"})]
)
def test_feints_and_three_way_turns_come_later(speed, kinds):
    starts = (replace(RULES.start({}, seed), speed=speed) for seed in range(40))
    assert {step.kind for s in starts for step in after(s, Start(10)).round.steps} == kinds


@pytest.mark.parametrize(("results", "speed"), [("WWWWWM", 7), ("WM", 3), ("W" * 23 + "M", 22)])
def test_a_miss_ends_the_streak_and_costs_a_life_but_slows_nothing(results, speed):
    state = play(RULES.start({}, 1), results)
    assert (state.speed, state.streak, state.longest) == (speed, 0, len(results) - 1)
    assert state.lives == 2


def test_a_run_ends_with_an_empty_purse_a_third_miss_or_by_cashing_out():
    fresh = RULES.start({"speed": "10"}, 1)
    assert (fresh.speed, fresh.streak) == (10, 0)
    assert RULES.outcome(play(fresh, "M", 100)).score == 0
    assert RULES.outcome(play(fresh, "MWMM")).score == 80
    cashed = after(play(fresh, "WW", 50), Leave())
    assert RULES.outcome(cashed).score == 200 and not list(RULES.moves(cashed))


def test_with_no_betting_there_are_stars_and_three_lives():
    state = play(RULES.start({"betting": "off"}, 1), "WWWWWMM")
    assert (state.stars, state.lives, state.purse, state.is_over) == (6, 1, 0, False)
    assert RULES.outcome(play(state, "M")).score == 6


def test_a_flawless_run_ends_after_twenty_five_rounds():
    state = play(RULES.start({}, 1), "W" * 24)
    assert RULES.outcome(state) is None
    assert RULES.outcome(play(state, "W")).score == 350


def test_a_search_finds_nothing_to_gain_by_missing_on_purpose_unless_a_miss_slows_the_game():
    def slowing(stall, stake, won):
        settled = street.settle(stall, stake, won)
        return settled if won else replace(settled, speed=max(stall.speed - 3, 1))

    start = replace(RULES.start({}, 1), rounds_left=10)
    for threshold in (4, 6):
        honest, cheating = betting.search(start, eyes.curved(threshold))
        assert cheating == pytest.approx(honest) and honest > 100
    honest, cheating = betting.search(start, eyes.curved(4), slowing)
    assert cheating > honest + 1


@pytest.mark.parametrize(
    ("kind", "place", "goals"),
    [
        ("swap", 0, [0, 2, 1]),
        ("swap", 1, [2, 1, 0]),
        ("feint", 2, [0, 1, 2]),
        ("turn", 0, [2, 0, 1]),
        ("turn", 2, [1, 2, 0]),
    ],
)
def test_a_released_save_keeps_its_shuffle_and_plays_on_however_long_it_was(kind, place, goals):
    steps = [{"kind": kind, "place": place, "front": True}]
    stall = {
        "betting": True,
        "speed": 4,
        "ball": 0,
        "rng": {"state": 1},
        "purse": 7500,
        "rounds": 80,
    }
    stall["round"] = {"stake": 10, "speed": 4, "start": 0, "steps": steps}
    save = {"version": 1, "run": "a", "seed": 1, "options": {}, "state": stall, "past": [stall]}
    session = Session.load(find_modes()["shells"], msgspec.json.encode(save))
    assert [session.state.round.steps[0].after(each) for each in PLACES] == goals
    session.play(Pick(goals[0]))
    assert (session.state.purse, session.outcome) == (7520, None) and session.has_old_scoring
