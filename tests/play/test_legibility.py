"""Nothing that a player must read is dimmed, covered or misleading."""

from datetime import date
from unittest import mock

import numpy as np
import pytest

from mahjong_play import match
from parlour import Ui, theme
from parlour.core import daily
from parlour.core.jobs import finish
from parlour.driver import Driver
from parlour.gfx.canvas import _starker
from parlour_games.four.computer import choose
from parlour_games.four.view.kits import COLOURS
from playing import press
from staging import staged, staged_dice, staged_mahjong

pytestmark = pytest.mark.usefixtures("slow_display")


@pytest.mark.parametrize("helped", [False, True])
def test_a_win_over_the_computer_says_if_help_kept_it_from_counting(driver, helped):
    driver.play("four", seed=1, opponent="easy")
    press(driver, *["hint"] * helped)
    while not driver.outcome:
        press(driver, f"column/{finish(choose(driver.state, 'hard')).column}")
    assert driver.outcome.result == "won"
    assert any(text.startswith("Assisted win") for text in driver.texts) == helped


def test_the_shelf_says_which_trophies_help_would_forfeit(driver):
    press(driver, "trophies")
    for title, is_forfeited in (("Jeweller", True), ("Regular", False)):
        press(driver, next(name for name, each in driver.targets.items() if each.label == title))
        assert ("no help" in driver.texts) == is_forfeited


def test_a_cleared_daily_is_called_one_and_leads_to_one_that_is_not_done(driver, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 3, 4))
    press(driver, "daily")
    press(driver, "of/mahjong")
    press(driver, f"day/{daily.today()}")
    assert "Daily, 4 Mar" in driver.texts and "Practice" not in driver.texts
    match(driver, *driver.state.solution)
    assert {"Daily solved!", "More dailies"} <= set(driver.texts)
    press(driver, "again")
    assert driver.mode is None and driver.focused == "of/dice/board"
    press(driver, "of/dice/board", f"day/{daily.today()}")
    assert driver.mode == "dice/board"


@pytest.mark.parametrize("drag", [(150, 150), (-170, 170), (150, -100), (-170, -100)])
def test_a_free_tile_stays_bright_however_the_board_is_tilted(driver, drag):
    def brightest():
        return np.percentile(driver.screenshot()[200:600, 400:880].min(axis=2), 97)

    driver.play("mahjong", seed=2, level=24)
    driver.settle()
    at_rest = brightest()
    driver.drag((640, 300), (640 + drag[0], 300 + drag[1]))
    driver.settle()
    assert brightest() > at_rest - 15


def test_the_title_gives_way_to_zoomed_tiles():
    with Driver(size=(800, 1280), games=staged.games()) as driver:
        driver.play("mahjong", seed=1, level=1)
        driver.settle()
        assert "Math Mahjong" in driver.texts
        driver.pinch((400, 800), 3)
        driver.settle()
        assert "Math Mahjong" not in driver.texts


def test_high_contrast_darkens_panels_but_not_the_players_colours():
    assert all(_starker(colour) == colour for colour in COLOURS.values())
    assert _starker(theme.PANEL).luma < theme.PANEL.luma / 2


def test_the_pad_is_not_told_that_a_starts_while_it_is_on_a_bet(driver):
    driver.play("shells", seed=1)
    driver.settle()
    driver.pad("left")
    assert driver.focused == "bet/any"
    assert "Choose a bet, and start  ·  A to press" in driver.texts


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (800, 1280)])
def test_the_board_gives_way_to_an_offer_and_comes_back(size):
    with Driver(size=size, games=staged.games()) as driver:
        driver.play("mahjong", seed=staged_mahjong.TRAPPED, level=4)
        press(driver, "tile/2", "tile/3", "tile/4", "tile/5")

        def tiles():
            return [t.rect for name, t in driver.targets.items() if name.startswith("tile/")]

        before = tiles()
        press(driver, "hint")
        assert not any(map(driver.targets["offer"].rect.overlaps, tiles()))
        press(driver, "offer/stay")
        assert tiles() == before
        press(driver, "hint")
        driver.press("esc")
        driver.settle()
        assert driver.mode == "mahjong" and "offer" not in driver.targets


def test_a_dies_face_darkens_into_its_bevel_without_a_bright_hairline():
    with Driver(size=(1920, 1080), games=staged.games({1: staged_dice.tray("1", "2")})) as driver:
        driver.play("dice/board", seed=1)
        driver.step(1)
        x, y, w, h = driver.targets["cell/0"].rect
        down = driver.screenshot()[round(y + 0.3 * h) : round(y + 0.75 * h), round(x + 0.7 * w)]
    red, green = down.astype(int).T[:2]
    assert (red > green + 60).all() and red[-1] < red[0] - 30
    assert (green - np.minimum.accumulate(green)).max() <= 4


def test_mahjongs_equation_is_sheltered_from_the_confetti(driver):
    driver.play("mahjong", seed=1, level=4)
    driver.settle()
    match(driver, driver.state.solution[0])
    with mock.patch.object(Ui, "shelter", autospec=True) as shelter:
        driver.frame()
    assert any(call.args[1].y > 600 for call in shelter.mock_calls)


@pytest.mark.parametrize("text_size", ["100", "125", "150"])
def test_no_shadow_dims_the_word_hold(text_size):
    with Driver(size=(800, 1280)) as driver:
        driver.change_setting("text_size", text_size)
        driver.play("dice/board", seed=1)
        driver.settle()
        x, y, w, _ = map(round, driver.targets["hold"].rect)
        zoom = driver.probe.zoom
        upper_half = driver.screenshot()[y - round(24 * zoom) : y - round(19 * zoom), x : x + w]
        assert upper_half.min(axis=2).max() > 215


def test_the_prompt_speaks_of_turning_only_for_a_double():
    with Driver(games=staged.games()) as driver:
        for seed, is_double in ((staged_dice.MIDGAME, True), (staged_dice.LAST_CELL, False)):
            driver.play("dice/board", seed=seed)
            assert any("to turn" in text for text in driver.texts) == is_double
