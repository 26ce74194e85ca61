"""The rules and the controls behind the ? button."""

import numpy as np
import pytest

from parlour import Backdrop, Box, Camera, Colour, Diagram, find_modes
from parlour.driver import Driver
from playing import press
from sample_game import variant

pytestmark = pytest.mark.usefixtures("slow_display")
RED, GREEN = Colour.hex("#ff0000"), Colour.hex("#00ff00")


def draw_inset(ui, rect):
    ui.stage(Camera.fit(Box((0, 0, 0), (1, 1, 1)), rect), Backdrop(RED, RED), rect)
    ui.box(rect.middle(20, 20), GREEN)


@pytest.mark.parametrize("quality", ["low", "high"])
@pytest.mark.parametrize("draw", [draw_inset, lambda ui, rect: ui.repeat(draw_inset, rect)])
def test_a_diagram_lies_undimmed_over_its_sheet_and_leaves_with_it(quality, draw):
    def pixels(colour):
        return (np.abs(driver.screenshot() - 255.0 * np.array(colour[:3])).max(axis=2) < 8).sum()

    game = variant(how_to_play=("A rule.",), diagrams=(Diagram("Red", draw),))
    with Driver(size=(640, 480), quality=quality, games=[game]) as driver:
        driver.play("sample", seed=1)
        driver.settle()
        before = driver.screenshot()
        press(driver, "help")
        assert pixels(RED) > 50_000 and pixels(GREEN) == 400
        driver.press("esc")
        driver.pointer_move((1, 1))
        driver.settle()
        assert np.array_equal(driver.screenshot(), before)


@pytest.mark.parametrize("size", [(1280, 720), (480, 480)])
def test_every_caption_rule_and_control_is_on_some_page_whole(size):
    def read_pages():
        seen = driver.texts
        for _ in range(3 * ("page/next" in driver.targets)):
            press(driver, "page/next")
            seen += driver.texts
        assert not [text for text in seen if text.endswith("…")]
        return " ".join(seen)

    with Driver(size=size) as driver:
        for name, mode in find_modes().items():
            driver.play(name, seed=1)
            press(driver, "help")
            words = read_pages()
            assert len(mode.diagrams) == 3
            for line in (*mode.how_to_play, *(diagram.caption for diagram in mode.diagrams)):
                assert line in words
            press(driver, "tab/controls")
            words, (move, accept) = read_pages(), mode.verbs
            assert "Mute M" in words and "Press" not in mode.verbs
            assert f"{move} Arrows D-pad {accept} Enter A" in words
            assert size != (1280, 720) or "page/next" not in driver.targets
