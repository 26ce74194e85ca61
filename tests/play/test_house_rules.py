"""A house rule holds for everyone, by every way into a mode."""

import pytest

from parlour import HouseRule, Option, Target
from parlour.core import codes, daily
from parlour.driver import Driver
from parlour.plugin.registry import registry_of
from playing import press
from sample_game import Carry, variant

pytestmark = pytest.mark.usefixtures("slow_display")

OPTIONS = (Option("betting", ("on", "off"), "on"), Option("speed", ("1", "2"), "1"))
RULE = HouseRule("no-betting", "No betting", {"betting": "off"})
GAME = variant(options=OPTIONS, house_rules=(RULE,))
REASON = "The house rule “No betting” forbids that game. It is in Settings."
SWITCH = ("settings", "tab/house", "rule/no-betting", "back")


@pytest.fixture
def home(tmp_path):
    """With a game for money under way, from before the rule came on."""
    with Driver(tmp_path, games=[GAME]) as driver:
        driver.play("sample", seed=1)
        driver.probe.sitting.play(Carry(1))
        press(driver, "back", *SWITCH)
        yield driver


def betting(driver):
    return driver.probe.sitting.session.options["betting"]


def is_refused(driver):
    return driver.mode is None and REASON in driver.notices


def test_the_card_obeys_and_the_forbidden_game_waits_until_the_rule_is_off(home):
    assert home.targets["mode/sample"].label == "Play"
    press(home, "mode/sample")
    assert betting(home) == "off" and not home.history
    press(home, "back", "records", "tab/unfinished", "open/1")
    assert is_refused(home)
    press(home, "back", *SWITCH, "records", "tab/unfinished", "open/1")
    assert betting(home) == "on" and home.history == (Carry(1),)


def test_the_command_obeys_unless_it_asks_for_what_is_forbidden(home):
    home.play("sample", betting="on")
    assert is_refused(home)
    for given in ({}, {"speed": 2}, {"seed": 4}):
        home.play("sample", **given)
        assert betting(home) == "off"


def test_it_holds_for_another_player_after_a_restart(tmp_path):
    with Driver(tmp_path, games=[GAME]) as driver:
        press(driver, *SWITCH)
        other = driver.probe.household.profiles.add("Ann", "#ffffff")
    with Driver(tmp_path, games=[GAME]) as driver:
        press(driver, "players", f"player/{other.id}", "mode/sample")
        assert betting(driver) == "off"


def test_the_set_up_page_shows_what_is_fixed_and_a_daily_obeys(home):
    press(home, "setup/sample")
    assert "Off (house rule)" in home.texts and "option/betting/on" not in home.targets
    press(home, "back", "daily", f"day/{daily.today()}")
    assert betting(home) == "off"


def test_a_code_is_refused(home):
    press(home, "code")
    home.type(codes.encode(GAME.modes[0], {"betting": "on", "speed": "1"}, 7))
    press(home, "play")
    assert is_refused(home)


def test_a_page_that_ignores_the_rule_is_refused():
    def setup(lobby):
        def bet():
            lobby.options["betting"] = "on"
            lobby.start()

        return lambda ui: ui.target(Target("bet", "Bet", ui.window, bet))

    with Driver(games=[variant(options=OPTIONS, house_rules=(RULE,), setup=setup)]) as driver:
        press(driver, *SWITCH, "setup/sample", "bet")
        assert is_refused(driver)


def test_a_rule_that_comes_on_during_a_pause_clears_the_table(home):
    press(home, *SWITCH, "mode/sample", "pause", *SWITCH, "resume")
    assert is_refused(home)


@pytest.mark.faults
def test_a_rule_that_fixes_an_unknown_option_is_refused_at_load():
    assert "no-betting" in registry_of([variant(house_rules=(RULE,))]).reasons["sample"]
