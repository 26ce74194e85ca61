"""Figures, the greeting, PINs, looks and the cabinet, through the driver."""

from dataclasses import replace
from unittest import mock

import pytest

from parlour import Best, GameLook, Goal, Trophy, Ui, Unlock, cli, toys
from parlour.driver import Driver
from parlour.plugin.registry import registry_of
from parlour.resources import own_pictures
from parlour.scenes.household.greeting import GreetingScene
from parlour.toys.cast import FIGURES
from playing import DEVICES, press
from sample_game import GAME, SampleView, variant

pytestmark = pytest.mark.usefixtures("slow_display")

BY_SCORE = Unlock("Score 1,000", lambda progress: progress.get(Best).unaided, 1000)
LOOKS = (
    GameLook("green", "Green", ("#22884a", "#ffffff")),
    GameLook("blue", "Blue", ("#2244aa",)),
    GameLook("red", "Red", ("#aa2222",), BY_SCORE),
)


@pytest.fixture
def home(tmp_path):
    """Ann is the second player, and has a PIN. The first is playing."""
    with Driver(tmp_path, games=[GAME]) as driver:
        press(driver, "players", "add")
        driver.type("Ann")
        press(driver, "pin")
        assert "It is no security" in " ".join(driver.texts)
        driver.type("20x46")
        driver.settle()
        press(driver, "done", "player/1")
        yield driver


def playing(driver):
    return driver.probe.household.player.name


def test_every_figure_has_its_pictures_and_players_begin_with_different_ones(sample):
    names = {f"parlour/{figure}{part}" for figure in toys.CAST for part in ("", "-face")}
    assert len(FIGURES) >= 12 and names <= set(own_pictures())
    household = sample.probe.household
    for number in range(len(FIGURES) - 1):
        household.profiles.add(str(number), "#ffffff")
    assert {*map(household.figure_of, household.profiles.all())} == set(FIGURES)


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)])
def test_a_chosen_figure_is_kept_and_stands_at_the_table_clear_of_everything(tmp_path, size):
    with Driver(tmp_path, games=[GAME]) as driver:
        press(driver, "players", "edit/1", "figure", "figure/owl", "done", "done")
    with Driver(tmp_path, size, games=[GAME]) as driver:
        driver.play("sample")
        with mock.patch.object(Ui, "picture", autospec=True) as picture:
            driver.tick(0.1)
        _, name, place = picture.call_args.args
        assert name == "parlour/owl" and SampleView.latest.table.seats[0].figure == "owl"
        assert not any(place.overlaps(each.rect) for each in driver.probe.targets.values())


@pytest.mark.parametrize("device", ["touch", "keyboard", "gamepad"])
def test_a_pin_guards_switching_on_any_device(home, device):
    press(home, "players", "player/2")
    for pin, player in (("2045", "Player"), ("2046", "Ann")):
        for digit in pin:
            DEVICES[device](home, f"key/{digit}")
            home.settle()
        assert playing(home) == player
        assert ("That is not the PIN." in home.texts) == (player == "Player")
    assert "mode/sample" in home.targets


def test_a_pin_guards_editing_and_deleting_and_can_be_reset_or_removed(home):
    press(home, "players")
    for target in ("edit/2", "delete/2"):
        press(home, target)
        assert "PIN for Ann" in home.texts
        press(home, "pin/reset", "cancel", "back")
    press(home, "player/2", "pin/reset", "confirm")
    assert playing(home) == "Ann" and not home.settings.pin
    press(home, "players", "edit/2", "pin", *["key/7"] * 4, "done", "edit/2", *["key/7"] * 4)
    press(home, "pin", "pin/remove", "done", "edit/2")
    assert "Edit player" in home.texts


def test_neither_back_at_the_greeting_nor_deleting_oneself_leads_past_a_pin(home):
    press(home, "players", "delete/1", "confirm")
    assert isinstance(home.probe.scene, GreetingScene)
    home.press("esc")
    home.settle()
    assert "PIN for Ann" in home.texts


@pytest.mark.parametrize(
    ("others", "command", "asks"), [(0, [], False), (1, [], True), (1, ["play", "sample"], False)]
)
def test_only_the_bare_command_asks_who_is_playing(tmp_path, others, command, asks):
    with Driver(tmp_path, games=[GAME]) as driver:
        for _ in range(others):
            driver.probe.household.profiles.add("Ann", "#ffffff")
    with Driver(tmp_path, games=[GAME]) as driver:
        assert "mode/sample" in driver.targets
        with (
            mock.patch("parlour.runtime.startup.open_app") as opening,
            mock.patch("parlour.runtime.loop.run"),
        ):
            opening.return_value.__enter__.return_value = driver._app
            cli._open_window(cli._parser().parse_args(command), tmp_path, None, None)
        driver.settle()
        assert ("Who is playing?" in driver.texts) == asks
        if asks:
            press(driver, "player/2", "mode/sample")
            assert playing(driver) == "Ann"


def test_play_unlocks_looks_and_a_view_reads_the_chosen_one(tmp_path):
    def record(moment):
        moment.bests.update(Best, lambda best: best.after(moment.state.score, moment.assisted))

    game = replace(variant(record=record), looks=LOOKS)
    with Driver(tmp_path, games=[game]) as driver:
        press(driver, "trophies", "tab/looks", "look/sample/blue")
        assert driver.targets["look/sample/blue"].value == "Finish 3 games  ·  0 of 3"
        press(driver, "back", "mode/sample")
        assert SampleView.latest.table.look == "green"
        press(driver, "finish", "again", "finish")
        assert "Red" in driver.trophies and "Blue" not in driver.trophies
        press(driver, "again", "finish")
        driver.step(12)
        assert driver.spoken.count("Look unlocked: Blue. Choose it under Trophies") == 1
        press(driver, "back", "trophies", "tab/looks", "look/sample/blue")
    for looks, shown in ((LOOKS, "blue"), (LOOKS[::2], "green")):
        with Driver(tmp_path, games=[replace(game, looks=looks)]) as driver:
            driver.play("sample")
            assert SampleView.latest.table.look == shown


@pytest.mark.faults
@pytest.mark.parametrize(
    "look", [GameLook("odd", "Odd", divmod), GameLook("odd", "Odd", ("#000000",), Unlock("", abs))]
)
def test_a_look_or_a_goal_that_raises_breaks_no_shared_screen(look):
    faulty = replace(variant("faulty", goal=Goal(abs, abs)), looks=(LOOKS[0], look))
    with Driver(games=[faulty, replace(GAME, looks=LOOKS[:2])], raises=False) as driver:
        press(driver, "daily", "back", "trophies", "tab/looks", "of/sample")
        assert "look/sample/blue" in driver.targets


@pytest.mark.faults
@pytest.mark.parametrize("swatch", [(), ("teal",)])
def test_a_look_without_colours_is_refused_at_load(swatch):
    game = replace(GAME, looks=(GameLook("odd", "Odd", swatch),))
    assert "“odd”" in registry_of([game]).reasons["sample"]


@pytest.mark.parametrize("size", [(1280, 720), (480, 480)])
def test_eighty_trophies_stand_in_the_cabinet_in_tiers(size):
    tiers = ("gold", "bronze", "silver")
    trophies = tuple(
        Trophy(str(n), f"Cup {n}", f"Do thing {n}", lambda _: 0, tier=tiers[n % 3])
        for n in range(80)
    )
    with Driver(size=size, games=[variant(trophies=trophies)]) as driver:
        press(driver, "trophies")
        driver.pointer_move("trophy/sample/4")
        driver.settle()
        assert "Sample: Do thing 4" in driver.texts
        seen = {}
        for _ in range(7):
            seen |= {name: t.value for name, t in driver.targets.items() if "sample/" in name}
            press(driver, "page/next")
    metals = [value.split(",")[0] for value in seen.values()]
    assert metals == ["bronze"] * 27 + ["silver"] * 26 + ["gold"] * 27
