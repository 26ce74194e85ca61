"""Where and when a toast or a notice appears."""

from unittest import mock

import pytest

from parlour import Ui
from parlour.driver import Driver
from parlour.gfx.canvas import Canvas
from parlour.play.trophies import prizes
from parlour.plugin.registry import load_registry
from parlour.scenes import toasts
from playing import press
from staging import staged, staged_dice

pytestmark = pytest.mark.usefixtures("slow_display")


def test_in_a_small_menu_a_toast_takes_the_titles_place_and_a_waiting_game_is_named():
    with Driver(size=(640, 480), games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
        driver.click("cell/12")
        driver.step(2)
        driver.click("back")
        driver.step(0.5)
        assert {"Chain reaction", "Merged three times"} <= set(driver.texts)
        assert "Parlour" not in driver.texts and "Continue: Board" in driver.texts
        driver.step(20)
        assert "Parlour" in driver.texts


def test_a_toast_leaves_the_prompt_alone_where_it_can_have_the_titles_place():
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
        driver.click("cell/12")
        driver.step(2)
        assert "Chain reaction" in driver.texts and "Dice Merge" not in driver.texts
        assert [text for text in driver.texts if text.startswith("You earned a hammer")]


@pytest.mark.parametrize("size", [(1024, 768), (640, 480)])
def test_a_toast_waits_for_a_lesson_that_has_its_place(size):
    with Driver(size=size, games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
        press(driver, "help", "teach", "cell/12")
        earned = driver.trophies
        for _ in range(4):
            driver.step(1)
            assert not [text for text in driver.texts if earned[0] in text]
        assert driver.trophies == earned and driver.resting
        driver.click("lesson/skip")
        driver.step(2)
        assert [text for text in driver.texts if earned[0] in text]


@pytest.mark.parametrize("animation", ["slow", "normal", "fast"])
def test_a_toast_comes_after_the_feat_at_every_speed(animation):
    with Driver(games=staged.games()) as driver:
        driver.change_setting("animation", animation)
        driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
        driver.click("cell/12")
        seen = [text for _ in range(40) for text in driver.step(0.1) or driver.texts]
        assert seen.index("Combo ×3") < seen.index("Chain reaction")


def test_a_toast_outlasts_a_new_game_but_does_not_follow_into_another_mode():
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
        driver.click("cell/12")
        driver.play("dice/board", seed=1)
        assert "Fireworks" in driver.trophies
        driver.play("dice/jar", seed=1)
        assert not driver.trophies


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (800, 1280)])
def test_in_a_game_a_notice_stands_at_the_foot_and_hides_no_button(driver, tmp_path, size):
    driver.resize(size)
    for mode in ("dice/board", "dice/jar", "four", "mahjong", "shells"):
        driver.play(mode, seed=1)
        driver.drop_file(tmp_path)
        driver.step(0.5)
        with mock.patch.object(Ui, "box", autospec=True, side_effect=Ui.box) as box:
            driver.frame()
        paper = box.call_args.args[1].scaled(driver.probe.zoom)
        buttons = (driver.targets.get(name) for name in ("undo", "hint", "start", "restart"))
        assert "It is a folder" in " ".join(driver.texts) and paper.y > 0.6 * size[1]
        assert not any(button and button.rect.overlaps(paper) for button in buttons)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1024, 768), (853, 480), (640, 480)])
@pytest.mark.parametrize("mode", ["mahjong", "shells"])
def test_a_toast_covers_no_button_of_a_wide_game(mode, size):
    with Driver(size=size) as driver:
        driver.play(mode, seed=1)
        every = prizes(load_registry())
        driver.probe.room.toasts.waiting.append(next(p for p in every if p.key == "dailies"))
        driver.step(2)
        with mock.patch.object(Canvas, "box", autospec=True, side_effect=Canvas.box) as box:
            with mock.patch.object(toasts, "_draw_toast", side_effect=toasts._draw_toast) as draw:
                driver.frame()
            box.reset_mock()
            toasts._draw_toast(*draw.call_args.args)
        buttons = (t.rect for t in driver.probe.targets.values() if not t.is_piece)
        card = box.mock_calls[0].args[1]
        assert card.w > 64 and not any(map(card.overlaps, buttons))
