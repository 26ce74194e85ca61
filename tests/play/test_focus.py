"""The focus goes where it is sent, and reaches everything."""

import pytest

from parlour import find_modes
from parlour.driver import Driver
from playing import arrow_ways, press

pytestmark = pytest.mark.usefixtures("slow_display")


@pytest.mark.parametrize("way", ["left", "right"])
def test_an_arrow_from_the_top_of_a_pyramid_stays_on_the_tiles(driver, way):
    driver.play("mahjong", seed=1, level=1)
    driver.settle()
    top = driver.focused
    driver.pad(way)
    assert driver.focused != top and driver.focused.startswith("tile/")


@pytest.mark.parametrize("button", ["rb", "lb"])
def test_cycling_at_the_pick_reaches_every_shell_and_the_buttons(driver, button):
    driver.play("shells", seed=1)
    driver.settle()
    driver.click("start")
    driver.settle()
    reached = set()
    for _ in range(14):
        driver.pad(button)
        driver.step(0.05)
        reached.add(driver.focused)
    assert {"shell/0", "shell/1", "shell/2", "pause"} <= reached


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280), (640, 480), (480, 640)])
@pytest.mark.parametrize("mode", find_modes())
def test_the_d_pad_reaches_every_button_during_a_lesson_and_after(mode, size):
    def missed():
        reached = {name for name, _ in arrow_ways(driver)}
        targets = driver.probe.targets.values()
        return {t.id for t in targets if t.enabled and t.focusable and not t.is_piece} - reached

    with Driver(size=size) as driver:
        driver.pad("left")
        press(driver, f"mode/{mode}")
        assert "lesson/skip" in driver.targets and not missed()
        press(driver, "lesson/skip")
        assert not missed()


def test_down_from_a_far_cell_of_the_last_row_reaches_the_lessons_buttons(driver):
    press(driver, "mode/dice/board")
    for key in ("down", "down", "left", "down"):
        driver.press(key)
    assert driver.focused == "lesson/skip"
