"""The Shell Game's dealers, its eye test and its forms for the ear, through real input."""

import math
import re
from dataclasses import replace as with_fields

import pytest
from msgspec.structs import replace

from parlour.driver import Driver
from parlour_games.shells.game import GAME
from parlour_games.shells.progress import Circuit, Eyesight
from parlour_games.shells.rules import ShellRules
from parlour_games.shells.view import models
from playing import DEVICES, press
from shell_play import ball, can_pick, drawn, play_rounds, wait_for
from staging.staged import games
from staging.staged_shells import ANOTHER_TEST, FASTEST, FIVE_FASTEST, LAST_OF_BOUT, LAST_OF_TEST

pytestmark = pytest.mark.usefixtures("slow_display")


@pytest.fixture
def fair(tmp_path):
    with Driver(tmp_path, size=(640, 480), games=games()) as driver:
        yield driver


def watch_and_pick(driver):
    """Knowing only what is drawn: keep to the shell that is nearest to where each ball was."""
    wait_for(driver, "start")
    driver.click("start")
    followed = ball(driver)
    driver.press("enter")
    while not can_pick(driver):
        driver.tick(
            1 / 60 if driver.state.speed > 14 else 1 / 30 if driver.state.speed > 6 else 0.1
        )
        shells = drawn(driver, models.shell())
        followed = [
            min(shells, key=lambda shell: math.dist(shell[::2], at[::2]))
            for at in ball(driver) or followed
        ]
    assert not ball(driver)
    for at in followed:
        driver.click(f"shell/{sorted(shells).index(at)}")


@pytest.mark.parametrize(
    ("options", "seed", "score"),
    [
        *(({"dealer": dealer}, 1, 3) for dealer in range(1, 7)),
        ({}, FASTEST, 8440),
        ({"dealer": 6}, FIVE_FASTEST, 3),
    ],
    ids=str,
)
def test_following_only_what_is_drawn_always_wins(fair, options, seed, score):
    fair.play("shells", seed=seed, **options)
    while fair.outcome is None:
        watch_and_pick(fair)
        assert not fair.state.round.missed
    assert fair.outcome.score == score


def test_frames_sounds_and_words_are_the_same_wherever_two_balls_are_hidden():
    def watch(first, second):
        class Rules(ShellRules):
            def start(self, options, seed):
                return replace(super().start(options, seed), ball=first, second_ball=second)

        game = with_fields(GAME, modes=(with_fields(GAME.modes[0], rules=Rules()),))
        with Driver(size=(480, 480), games=[game]) as driver:
            driver.play("shells", seed=1, dealer=3)
            press(driver, "setup", "tab/ear", "ear/notes", "back")
            driver.click("start")
            driver.step(1.7)
            earlier, seen = len(driver.spoken), []
            while not can_pick(driver):
                seen.append(driver.screenshot().tobytes())
                driver.step(0.7)
            press(driver, "shell/0")
            return seen, driver.screenshot().tobytes(), driver.spoken[earlier:], driver.sounds

    one = watch(0, 1)
    assert len(set(one[0])) > 5 and one == watch(2, 3)


@pytest.mark.parametrize("device", DEVICES)
def test_beating_a_dealer_opens_the_next(fair, device):
    def use(*targets):
        for target in targets:
            DEVICES[device](fair, target)
            fair.settle()

    fair.play("shells", seed=LAST_OF_BOUT, dealer=3)
    use("start")
    use(*(f"shell/{end}" for end in fair.state.round.ends))
    assert {"You beat Twitch!", "Next dealer"} <= set(fair.texts)
    assert fair.progress("shells").get(Circuit).stars_of(3).unaided == 2
    use("setup")
    assert [n for n in range(1, 7) if fair.targets[f"dealer/{n}"].enabled] == [1, 3, 4]
    use("dealer/4")
    assert fair.state.bout.dealer == 4


def test_a_bout_has_its_own_save_and_its_shells_are_targets_before_start(fair):
    def shells():
        found = [name for name in fair.targets if name.startswith("shell/")]
        return sorted(found, key=lambda name: fair.targets[name].rect.x)

    fair.play("shells", seed=1)
    play_rounds(fair, "W")
    street = fair.state
    fair.play("shells", seed=1, dealer=2)
    assert shells() == [f"shell/{n}" for n in range(4)]
    play_rounds(fair, "WWWW")
    assert shells() == [f"shell/{n}" for n in range(5)] and len(drawn(fair, models.shell())) == 5
    bout = fair.state
    press(fair, "setup", "tab/street", "continue")
    assert fair.state == street
    press(fair, "setup", "tab/circuit", "dealer/2")
    assert fair.state == bout
    play_rounds(fair, "WWW")
    press(fair, "again")
    assert fair.state.bout.dealer == 3


def test_show_me_replays_a_pass_with_the_ball_in_sight(fair):
    fair.play("shells", seed=1, dealer=4)
    play_rounds(fair, "M")
    fair.click("replay")
    while fair.targets["replay"].label == "Stop":
        assert len(ball(fair)) == 1
        fair.tick(0.1)
    assert "Every pass was in plain sight" in fair.spoken and fair.state.lives == 3


def test_an_eye_test_is_charted_for_the_household_unless_it_was_assisted(fair):
    fair.play("shells", seed=LAST_OF_TEST, test="eye")
    play_rounds(fair, "W")
    assert fair.outcome.score == 14
    press(fair, "setup", "tab/ear", "ear/notes", "back")
    fair.play("shells", seed=ANOTHER_TEST, test="eye")
    play_rounds(fair, "W")
    assert (
        fair.outcome.score
        and fair.assisted
        and len(fair.progress("shells").get(Eyesight).tests) == 1
    )
    (chart,) = GAME.modes[0].charts(fair.progress("shells"))
    assert chart.over_time and [reading.words for reading in chart.readings] == ["Speed 14"]


def test_a_player_who_only_hears_the_words_wins_a_bout(fair):
    fair.play("shells", seed=1, dealer=6, bout="short")
    press(fair, "setup", "tab/ear", "ear/words", "back")
    while fair.outcome is None:
        wait_for(fair, "start")
        fair.click("start")
        earlier = len(fair.spoken)
        place = re.findall(r"under shell (\d)", " ".join(fair.spoken))[-1]
        wait_for(fair, "shell/0")
        for a, b in re.findall(r"(\d) and (\d)", " ".join(fair.spoken[earlier:])):
            place = {a: b, b: a}.get(place, place)
        fair.press(place)
    assert (
        fair.outcome.score == 3 and fair.assisted and not fair.progress("shells").get(Circuit).stars
    )
