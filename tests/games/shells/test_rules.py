import itertools
import math
import random
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from parlour import IllegalMove
from parlour_games.shells.rules import Leave, Pick, ShellRules, Start
from parlour_games.shells.shuffle import PLACES, TOP_SPEED, Step, swap_seconds
from parlour_games.shells.view import acts, models, paths

RULES = ShellRules()
STEPS = [
    Step(kind, place, front)
    for kind, place, front in itertools.product(("swap", "feint", "turn"), PLACES, (False, True))
    if (kind, place) != ("turn", 1)
]


def after(state, *moves):
    for move in moves:
        state, _ = RULES.apply(state, move)
    return state


def play(state, results, stake=10):
    """Rounds that are won (W) or missed (M)."""
    for result in results:
        state = after(state, Start(stake if state.betting else 0))
        state = after(state, Pick((state.round.end + (result == "M")) % 3))
    return state


def is_uniform(counts):
    """By a chi-squared test with two degrees of freedom, at one in a thousand."""
    expected = counts.total() / 3
    return sum((counts[place] - expected) ** 2 / expected for place in PLACES) < 13.8


@pytest.mark.parametrize(("speed", "streak"), [(1, 0), (1, 1), (8, 0), (15, 4), (TOP_SPEED, 30)])
def test_where_the_ball_ends_is_uniform_and_so_is_how_far_it_has_moved(speed, streak):
    starts = (replace(RULES.start({}, seed), speed=speed, streak=streak) for seed in range(1500))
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
    while not state.is_over and state.rounds < 60:
        stake = player.choice(state.stakes)
        assert stake <= min(books, 100 + 10 * state.speed * (state.speed - 1))
        state = after(state, Start(stake))
        assert state.purse == books - stake and RULES.outcome(state) is None
        won = player.random() < 0.7
        state = after(state, Pick((state.round.end + (not won)) % 3))
        books += stake if won else -stake
        assert state.purse == books >= 0
    assert state.is_over == (books == 0)


def test_a_bet_is_bounded_by_the_purse_and_by_a_limit_that_rises_with_the_speed():
    fresh = RULES.start({}, 1)
    rich, poor = replace(fresh, purse=5000), replace(fresh, purse=40)
    assert [max(state.stakes) for state in (rich, play(rich, "WW"), poor)] == [100, 160, 40]
    for state, stake in ((poor, 50), (rich, 110), (fresh, 0), (fresh, -10), (fresh, 15)):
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


@pytest.mark.parametrize(("results", "speed"), [("WWWWWM", 3), ("WM", 1), ("W" * 30 + "M", 19)])
def test_a_miss_ends_the_streak_and_drops_three_steps(results, speed):
    state = play(RULES.start({}, 1), results)
    assert (state.speed, state.streak, state.longest) == (speed, 0, len(results) - 1)


def test_a_run_ends_with_an_empty_purse_or_by_cashing_out():
    fresh = RULES.start({"speed": "10"}, 1)
    assert (fresh.speed, fresh.streak) == (10, 0)
    assert RULES.outcome(play(fresh, "M", 100)).score == 0
    cashed = after(play(fresh, "WW", 50), Leave())
    assert RULES.outcome(cashed).score == 200 and not list(RULES.moves(cashed))


def test_with_no_betting_there_are_stars_and_three_lives():
    state = play(RULES.start({"betting": "off"}, 1), "WWWWWMM")
    assert (state.stars, state.lives, state.purse, state.is_over) == (6, 1, 0, False)
    assert RULES.outcome(play(state, "M")).score == 6


def test_the_circle_round_a_shell_holds_all_of_it():
    for mesh in (models.shell(), models.shell().light):
        assert np.hypot(mesh.positions[:, 0], mesh.positions[:, 2]).max() <= paths.RADIUS


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_shells_never_touch_stay_on_the_crate_and_end_where_the_rules_say(step):
    """A path depends only on the part of the step that has passed, so this covers every speed."""
    for part in np.linspace(0, 1, 1001):
        spots = [paths.along(step, place, part) for place in PLACES]
        assert all(math.dist(*two) > 2 * paths.RADIUS for two in itertools.combinations(spots, 2))
        assert (np.abs(spots) + paths.RADIUS < np.array(models.CRATE) / 2).all()
    for place in PLACES:
        assert paths.along(step, place, 0) == pytest.approx(paths.spot_of(place))
        assert paths.along(step, place, 1) == pytest.approx(paths.spot_of(step.after(place)))


@pytest.mark.parametrize("seed", range(12))
def test_the_replay_keeps_the_ball_under_one_shell_and_finds_the_last_meeting(seed):
    played = play(replace(RULES.start({}, seed), speed=12, streak=4), "M").round
    replay = acts.Replay(played)
    assert min(replay.lengths) >= 0.9 > swap_seconds(12)
    track = []
    for time in np.arange(0.7, replay.seconds, 0.02):
        sight = replay.at(time)
        spots = [shell.spot for shell in sight.shells]
        assert sight.ball in spots and replay.chosen_at(time) in set(spots) - {sight.ball}
        assert all(shell.opacity < 0.5 for shell in sight.shells)
        track.append((replay.step_at(time), sight.ball, replay.chosen_at(time)))
    assert track[0][1] == paths.spot_of(played.start)
    assert track[-1][1:] == (paths.spot_of(played.end), paths.spot_of(played.picked))
    assert all(math.dist(a[1], b[1]) < 0.4 for a, b in itertools.pairwise(track))
    both_move = [number for number, ball, chosen in track if ball[1] and chosen[1]]
    assert replay.crossing == max(both_move, default=None)
