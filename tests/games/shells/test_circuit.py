"""Bouts and the eye test, by their rules."""

from collections import Counter

import pytest

from parlour import IllegalMove, find_modes
from parlour_games.shells.circuit import DEALERS
from parlour_games.shells.progress import Circuit
from parlour_games.shells.rules import Leave, Pick, Start
from shell_play import RULES, after, play
from shell_players import eyes

TRICKS = {
    1: lambda played: any(step.kind == "feint" for step in played.steps),
    2: lambda played: played.shells > 3,
    3: lambda played: len(set(played.ends)) == 2,
    4: lambda played: any(step.kind == "pass" for step in played.steps),
    5: lambda played: any(step.spin for step in played.steps),
    6: lambda played: any(len(set(step.places)) == 4 for step in played.steps),
}


def bout(dealer, seed=1, **options):
    return RULES.start({"dealer": str(dealer), **options}, seed)


def flawless_rounds(state):
    while not state.is_over:
        state = play(state, "W")
        yield state.round


@pytest.mark.parametrize("dealer", DEALERS)
def test_a_dealer_shows_the_trick_slowly_and_then_uses_it_in_every_round(dealer):
    for seed in range(20):
        first, *others = flawless_rounds(bout(dealer, seed))
        assert first.is_practice and first.speed == 1 < others[0].speed < others[-1].speed
        assert all(TRICKS[dealer](played) and not played.stake for played in (first, *others))


def test_the_fifth_shell_has_a_practice_round_of_its_own():
    rounds = [(played.shells, played.is_practice) for played in flawless_rounds(bout(2))]
    assert rounds == [(4, True), *[(4, False)] * 3, (5, True), *[(5, False)] * 2]


@pytest.mark.parametrize(
    ("results", "ending"),
    [
        ("MWWWWW", ("won", 3)),
        ("WWMWWWW", ("won", 2)),
        ("WMWWWWMW", ("won", 1)),
        ("WWWWWMMM", ("lost", 0)),
    ],
)
def test_each_miss_costs_a_star_but_practice_is_free(results, ending):
    outcome = RULES.outcome(play(bout(1), results))
    assert (outcome.result, outcome.score) == ending


def test_giving_up_loses_a_bout_and_measures_nothing():
    assert RULES.outcome(after(play(bout(1), "WWWWW"), Leave())).result == "lost"
    assert RULES.outcome(after(play(RULES.start({"test": "eye"}, 1), "W"), Leave())).score is None


def test_two_balls_need_two_different_picks_and_the_first_tells_nothing():
    begun = after(play(bout(3), "W"), Start())
    for first in range(4):
        marked = after(begun, Pick(first))
        assert marked.under_way and marked.lives == 3
        with pytest.raises(IllegalMove):
            after(marked, Pick(first))
        for move in RULES.moves(marked):
            is_right = {first, move.place} == set(begun.round.ends)
            assert after(marked, move).bout.wins == is_right


@pytest.mark.parametrize("dealer", [1, 2, 4, 5, 6])
def test_no_guess_is_much_better_than_chance(dealer):
    rounds = [play(bout(dealer, seed), "WW").round for seed in range(300)]
    guesses = Counter((played.end - played.start) % played.shells for played in rounds)
    assert max(guesses.values()) / len(rounds) < 1 / rounds[0].shells + 0.1


def test_the_daily_is_a_short_bout_with_each_dealer_in_turn():
    dailies = [RULES.start(find_modes()["shells"].daily(day), day) for day in range(6)]
    assert [daily.bout.dealer for daily in dailies] == list(DEALERS)
    assert RULES.outcome(play(dailies[0], "WWWWW")).score == 3
    assert RULES.outcome(play(dailies[0], "WMM")).result == "lost"


def test_a_dealer_opens_when_the_last_is_beaten_and_help_takes_no_stars_away():
    circuit = Circuit().after(1, 2, False).after(1, 3, True).after(2, 1, True)
    assert [dealer for dealer in DEALERS if circuit.is_open(dealer)] == [1, 2, 3]
    assert circuit.headline() == "Circuit: 2 of 18 stars"


@pytest.mark.parametrize("shape", [eyes.curved, eyes.straight])
@pytest.mark.parametrize("threshold", [5, 12, 18])
def test_the_eye_test_comes_within_three_steps_nine_times_in_ten(shape, threshold):
    results = [eyes.measured(shape(threshold), seed) for seed in range(50)]
    assert sum(abs(result - threshold) <= 3 for result in results) >= 45


@pytest.mark.parametrize(("result", "speed"), [("W", 22), ("M", 1)])
def test_the_eye_test_takes_twenty_rounds_and_reaches_both_ends(result, speed):
    state = play(RULES.start({"test": "eye"}, 1), result * 19)
    assert RULES.outcome(state) is None and RULES.outcome(play(state, result)).score == speed
