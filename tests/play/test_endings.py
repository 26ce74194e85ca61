"""How games begin and end: the deal, and a result that leaves the last position in view."""

from unittest import mock

import pytest

import staged
from parlour import widgets
from parlour.driver import Driver
from parlour_games.mahjong import models
from playing import press

pytestmark = pytest.mark.usefixtures("slow_display")
SIZES = [(1280, 720), (1024, 768), (800, 1280), (640, 480), (480, 480)]


def result_panel(driver):
    with mock.patch.object(widgets, "panel", side_effect=widgets.panel) as panel:
        driver.step(1 / 60)
    rect = panel.call_args.args[1].scaled(driver._app.compositor.zoom)
    assert rect.contains(driver.targets["again"].rect.centre)
    return rect


def tiles_drawn(driver):
    stage = driver._app.compositor.frame.stages[0]
    batches = (*stage.still.items(), *stage.live.items())
    return sum(len(b"".join(rows)) for batch, rows in batches if batch.mesh is models.tile_mesh())


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_dice_results_cover_neither_cell_nor_pile_nor_button(size):
    with Driver(size=size, games=staged.games()) as driver:
        for mode, seed in (("dice/board", staged.LAST_CELL), ("dice/jar", staged.BRIMFUL)):
            driver.play(mode, seed=seed)
            press(driver, "cell/12") if mode == "dice/board" else driver.settle()
            panel = result_panel(driver).inset(1)
            assert [text for text in driver.texts if f"{driver.state.score:,}" in text]
            covered = {name for name, t in driver.targets.items() if t.rect.overlaps(panel)}
            assert covered - {"beside/left", "beside/right"} == {"again"}, mode


def test_the_pads_come_back_when_the_last_move_is_undone():
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged.LAST_CELL)
        before = driver.targets["piece"].rect
        press(driver, "cell/12")
        assert "piece" not in driver.targets
        press(driver, "undo")
        assert driver.targets["piece"].rect == before


@pytest.mark.parametrize("reduced", [False, True])
def test_new_tiles_are_dealt_in_a_wave_that_loses_no_press(driver, reduced):
    driver._app.launcher.preferences.change("reduced_motion", reduced)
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
