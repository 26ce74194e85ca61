"""How games begin and end: the deal, and a result that leaves the last position in view."""

from unittest import mock

import pytest

from dice_play import place_anywhere
from parlour import Ui, widgets
from parlour.core import daily
from parlour.driver import Driver
from parlour.gfx.particles import Particles
from parlour_games.mahjong.view import models
from playing import DEVICES, press
from shell_play import play_rounds
from staging import staged, staged_dice, staged_four, staged_jar

pytestmark = pytest.mark.usefixtures("slow_display")
SIZES = [(1280, 720), (1024, 768), (800, 1280), (640, 480), (480, 480)]


def result_panel(driver):
    with mock.patch.object(widgets, "panel", side_effect=widgets.panel) as panel:
        driver.step(1 / 60)
    rect = panel.call_args.args[1].scaled(driver.probe.zoom)
    assert rect.contains(driver.targets["again"].rect.centre)
    return rect


def tiles_drawn(driver):
    stage = driver.probe.frame.stages[0]
    batches = (*stage.still.items(), *stage.live.items())
    meshes = {id(models.tile_mesh(body)) for body in models.LAYERS}
    return sum(len(b"".join(rows)) for batch, rows in batches if id(batch.mesh) in meshes)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_dice_results_cover_neither_cell_nor_pile_nor_button(size):
    with Driver(size=size, games=staged.games()) as driver:
        for mode, seed in (
            ("dice/board", staged_dice.LAST_CELL),
            ("dice/jar", staged_jar.BRIMFUL),
        ):
            driver.play(mode, seed=seed)
            press(driver, "cell/12") if mode == "dice/board" else driver.settle()
            panel = result_panel(driver).inset(1)
            assert [text for text in driver.texts if f"{driver.state.score:,}" in text]
            assert "Your first score. Well played!" in " ".join(driver.texts)
            covered = {name for name, t in driver.targets.items() if t.rect.overlaps(panel)}
            assert covered - {"beside/left", "beside/right"} == {"again"}, mode


def test_the_pads_come_back_when_the_last_move_is_undone():
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LAST_CELL)
        before = driver.targets["piece"].rect
        press(driver, "cell/12")
        assert "piece" not in driver.targets
        press(driver, "undo")
        assert driver.targets["piece"].rect == before


@pytest.mark.parametrize("reduced", [False, True])
def test_new_tiles_are_dealt_in_a_wave_that_loses_no_press(driver, reduced):
    driver.change_setting("reduced_motion", reduced)
    driver.play("mahjong", seed=1, level=24)
    early, pair = tiles_drawn(driver), driver.state.solution[0]
    for tile in pair:
        driver.click(f"tile/{tile}")
    assert driver.state.matched == (pair,)
    driver.settle()
    press(driver, "undo")
    whole = tiles_drawn(driver)
    assert early == whole if reduced else early < whole / 4
    press(driver, "back")
    driver.play("mahjong")
    assert tiles_drawn(driver) == whole


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_pointer_that_goes_to_the_results_button_need_not_wait(device):
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LAST_CELL)
        DEVICES[device](driver, "cell/12")
        while "again" not in driver.targets:
            driver.step(0.1)
        DEVICES[device](driver, "again")
        assert driver.outcome is None


@pytest.mark.parametrize("way", ["again", "undo"])
def test_a_result_fades_away_and_a_new_games_score_starts_at_nothing(way):
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LAST_CELL)
        press(driver, "cell/12")
        driver.click(way)
        assert driver.probe.frame.fade > 0.5
        assert way == "undo" or driver.texts[driver.texts.index("Score") + 1] == "0"


@pytest.mark.parametrize("mode", ["dice/board", "shells"])
def test_a_daily_says_what_it_is_in_a_small_window_and_sets_no_best(driver, mode):
    driver.resize((640, 480))
    press(driver, "daily", f"of/{mode}", f"day/{daily.today()}", "lesson/skip")
    assert [text for text in driver.texts if text.startswith("Daily puzzle")]
    if mode == "dice/board":
        place_anywhere(driver)
    else:
        press(driver, "start")
        press(driver, *(f"shell/{end}" for end in driver.state.round.ends))
        play_rounds(driver, "W")
    assert driver.state.streak if mode == "shells" else driver.state.score
    press(driver, "back")
    assert not [text for text in driver.texts if "best" in text.lower()]
    assert "Continue" not in driver.texts
    press(driver, "daily")
    assert "Continue" in driver.texts


def test_a_hint_is_explained_during_a_lesson(driver):
    press(driver, "mode/four", "column/3", "hint")
    assert "lesson/next" in driver.targets and "Try column" in " ".join(driver.texts)


@pytest.mark.parametrize("betting", ["on", "off"])
def test_the_shell_games_rules_speak_of_money_only_in_a_run_with_bets(driver, betting):
    driver.play("shells", seed=1, betting=betting)
    press(driver, "help")
    words = " ".join(driver.texts)
    assert ("play money" in words, "earns stars" in words) == (betting == "on", betting == "off")


def test_review_is_offered_only_once_the_winning_disc_has_landed(driver):
    driver.play("four", seed=1, opponent="friend")
    press(driver, *(f"column/{column}" for column in "001122"))
    driver.click("column/3")
    assert driver.outcome and not driver.targets["review"].enabled
    driver.settle()
    assert driver.targets["review"].enabled


def test_undo_after_the_end_leaves_the_best_that_was_made_without_it():
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
        press(driver, "cell/12", "cell/0")
        best = f"{driver.state.score:,}"
        press(driver, "undo")
        assert driver.texts[driver.texts.index("Best") + 1] == best != f"{driver.state.score:,}"


def test_a_quick_enter_after_the_last_pair_presses_nothing_else(driver):
    driver.play("mahjong", seed=1, level=1)
    for tile in (tile for pair in driver.state.solution for tile in pair):
        driver.settle()
        DEVICES["keyboard"](driver, f"tile/{tile}")
    driver.step(0.3)
    driver.press("enter")
    driver.settle()
    assert driver.targets["timer"].label == "Hide the timer" and driver.focused == "again"


def test_confetti_passes_behind_the_scores(monkeypatch):
    def won():
        with Driver(size=(640, 480)) as driver:
            driver.play("four", seed=1, opponent="friend")
            staged_four.drop(driver, "0101010")
            driver.step(2)
            return driver.screenshot()

    cards, shelter = [], Ui.shelter
    monkeypatch.setattr(Ui, "shelter", lambda ui, rect: (cards.append(rect), shelter(ui, rect)))
    sheltered = won()
    monkeypatch.setattr(Ui, "shelter", lambda *_: None)
    showered = won()
    monkeypatch.setattr(Particles, "confetti", lambda *_, **__: None)
    bare = won()

    def on_cards(picture):
        boxes = (map(round, card.inset(14)) for card in set(cards[-3:]))
        return any((picture != bare)[y : y + h, x : x + w].any() for x, y, w, h in boxes)

    assert on_cards(showered) and not on_cards(sheltered) and (sheltered != bare).any()
