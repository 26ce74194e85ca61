from dataclasses import replace

import numpy as np
import pygame
import pytest

from four_play import RED_WINS, click_through, played
from parlour.driver import Driver, Unreachable
from parlour.storage.files import DATABASE_NAME
from playing import press
from sample_game import GAME, Carry, SampleRules, SampleView, variant


def test_esc_always_goes_one_step_back(driver):
    press(driver, "mode/four", "pause", "settings")
    for expected in ("resume", "column/0", "mode/four", "confirm", "mode/four"):
        driver.press("esc")
        assert expected in driver.targets
    assert driver.running


@pytest.mark.parametrize("way", [("quit", "confirm"), ("mode/four", "pause", "quit", "confirm")])
def test_a_finger_alone_can_mute_and_quit(driver, way):
    for target in ("mute", *way):
        driver.tap(target)
        driver.settle()
    assert not driver.running and not pygame.mixer.get_init()


def test_a_dialog_takes_away_the_targets_beneath_it(driver):
    press(driver, "mode/four", "pause")
    driver.press("4")
    assert driver.history == ()
    with pytest.raises(Unreachable, match="column/3"):
        driver.click("column/3")


def test_the_driver_will_not_press_what_is_covered(driver):
    card, button = driver.targets["card/four"].rect, driver.targets["mode/four"].rect
    x, y = button.centre
    with pytest.raises(Unreachable, match="covered by 'mode/four'"):
        driver.click("card/four", at=((x - card.x) / card.w, (y - card.y) / card.h))
    driver.click("card/four", at=(0.2, 0.2))
    assert driver.mode == "four"


def test_settings_and_the_window_size_are_kept(tmp_path):
    with Driver(tmp_path) as driver:
        press(driver, "settings", "settings/quality/high", "settings/reduced_motion")
        driver.click("settings/music_volume", at=(0, 0.5))
        for key in ("down", "left", "left"):
            driver.press(key)
        driver.resize((900, 700))
        driver.step(1)
        driver.resize((1900, 1000))
        pygame.event.post(pygame.Event(pygame.WINDOWMAXIMIZED))
        driver.step(1)
        pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
        driver.resize((900, 700))
        driver.press("f11")
        driver.resize((1920, 1080))
    with Driver(tmp_path) as driver:
        stored = driver.probe.household.store.settings()
    assert (stored.music_volume, stored.effects_volume, stored.quality) == (0, 0.7, "high")
    assert (stored.reduced_motion, stored.fullscreen, stored.window_size) == (
        True,
        True,
        (900, 700),
    )


def test_automatic_quality_is_low_on_a_software_renderer_and_high_on_a_gpu(monkeypatch):
    for name, high in (
        ("llvmpipe (LLVM 15.0.6, 256 bits)", False),
        ("Mesa Intel(R) UHD Graphics 620", True),
    ):
        with Driver() as first:
            monkeypatch.setitem(first.probe.screen.gpu.context.info, "GL_RENDERER", name)
        with Driver(quality="auto") as driver:
            assert driver.probe.frame.high is high


def test_scenes_cross_fade(driver):
    driver.settle()
    menu = driver.screenshot().astype(int)
    driver.click("mode/four")
    driver.step(0.08)
    between = driver.screenshot().astype(int)
    driver.settle()
    game = driver.screenshot().astype(int)
    assert np.abs(between - (menu + game) / 2).mean() < 0.3 * np.abs(menu - game).mean()


@pytest.mark.parametrize("stop", ["pause", "focus", "minimise"])
def test_the_clock_stops_on_pause_focus_loss_and_minimise(driver, stop):
    events = {
        "focus": (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        "minimise": (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    }
    driver.play("four", seed=1, opponent="easy")
    driver.press("4")
    for step, moves in enumerate((1, 2)):
        driver.press("p") if stop == "pause" else pygame.event.post(
            pygame.Event(events[stop][step])
        )
        driver.step(3)
        assert len(driver.history) == moves


@pytest.mark.parametrize(("quality", "seconds"), [("low", 9), ("high", 31)])
@pytest.mark.usefixtures("slow_display")
def test_the_app_comes_to_rest_and_then_draws_nothing(tmp_path, monkeypatch, quality, seconds):
    with Driver(tmp_path, (640, 480), quality) as driver:
        driver.press("m")
        for moves in (None, "3", RED_WINS):
            if moves:
                driver.play("four", seed=1, opponent="friend")
                click_through(driver, moves)
            driver.step(seconds)
            driver.screenshot()
            with monkeypatch.context() as patch:
                patch.setattr(driver.probe.screen, "show", lambda: pytest.fail("a frame was drawn"))
                driver.step(1)
                driver.probe.draw()
            assert driver.resting


def test_a_game_can_open_a_page_of_its_own(sample):
    press(sample, "about")
    assert list(sample.targets) == ["back"]
    press(sample, "back", "finish")
    assert "Done" in sample.texts
    press(sample, "again")
    assert sample.history == ()


def test_a_game_without_a_set_up_page_can_be_started_afresh_from_its_card(sample):
    sample.drag("cube", "pad/1")
    press(sample, "back", "new/sample", "confirm")
    assert (sample.mode, sample.history) == ("sample", ())


def test_the_player_is_told_of_a_restored_backup(tmp_path):
    with Driver(tmp_path) as driver:
        driver.play("four", opponent="friend")
        click_through(driver, "34")
    (tmp_path / DATABASE_NAME).write_bytes(b"junk" * 999)
    with Driver(tmp_path) as driver:
        assert "last good backup" in " ".join(driver.texts)
        driver.play("four")
        assert played(driver) == "34"
        driver.step(20)
        assert not driver.notices


def failing(method):
    def fail(self, *arguments):
        if self.table.state.pad == 2:
            raise RuntimeError("a fault in the game")
        return getattr(SampleView, method)(self, *arguments)

    return variant(view=type("Failing", (SampleView,), {method: fail}))


class FailingRules(SampleRules):
    def apply(self, state, move):
        if move == Carry(2):
            raise RuntimeError("a fault in the game")
        return super().apply(state, move)


@pytest.mark.faults
@pytest.mark.parametrize(
    ("game", "kept"),
    [
        (failing("draw"), 2),
        (failing("show"), 2),
        (failing("prompt"), 2),
        (variant(rules=FailingRules()), 1),
    ],
)
def test_a_game_that_raises_is_logged_and_returns_to_the_menu_with_its_save(tmp_path, game, kept):
    with Driver(tmp_path, games=[game], raises=False) as driver:
        driver.play("sample", seed=1)
        for pad in ("pad/1", "pad/2"):
            driver.drag("cube", pad)
            driver.settle()
        assert "mode/sample" in driver.targets
        assert driver.notices == [
            "Sample ran into a problem and had to close. Your saved game is safe."
        ]
    assert "RuntimeError: a fault in the game" in (tmp_path / "parlour.log").read_text()
    with Driver(tmp_path, games=[GAME]) as driver:
        driver.play("sample")
        assert len(driver.history) == kept


@pytest.mark.faults
@pytest.mark.parametrize("part", ["preview", "best", "view", "setup", "outcome"])
def test_a_fault_in_any_part_of_a_game_fails_a_test_but_not_the_menu(tmp_path, part):
    def fail(*_):
        raise RuntimeError("a fault in the game")

    with Driver(tmp_path, games=[GAME]) as driver:
        driver.play("sample", seed=1)
    if part == "outcome":
        game = variant(rules=type("Rules", (SampleRules,), {"outcome": fail})())
    else:
        game = replace(GAME, preview=fail) if part == "preview" else variant(**{part: fail})
    way_in = "setup/sample" if part == "setup" else "mode/sample"
    with (
        pytest.raises(RuntimeError, match="a fault in the game"),
        Driver(tmp_path, games=[game]) as driver,
    ):
        press(driver, way_in)
    (tmp_path / "parlour.log").unlink()
    with Driver(tmp_path, games=[game], raises=False) as driver:
        press(driver, way_in)
        driver.frame()
        assert (driver.mode == "sample") is (part in ("preview", "best"))
        assert driver.mode or "mode/sample" in driver.targets
    assert "a fault in the game" in (tmp_path / "parlour.log").read_text()


def test_the_app_stays_awake_through_the_pauses_of_a_still_life(driver):
    driver.press("m")
    driver.pointer_move("mode/dice/board")
    assert not any(driver.step(0.1) or driver.resting for _ in range(60))
    driver.step(3)
    assert driver.resting


@pytest.mark.faults
def test_a_game_that_fails_again_while_it_is_closed_does_not_take_the_app_with_it():
    with Driver(games=[GAME], raises=False) as sample:
        sample.play("sample")
        view = SampleView.latest
        view.draw = view.leave = None
        sample.step(0.1)
        assert sample.running and sample.mode is None and "ran into a problem" in sample.notices[0]
