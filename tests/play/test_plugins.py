"""What the engine makes of a game's options and of its folder of resources."""

import wave
from dataclasses import replace

import numpy as np
import pygame
import pytest

from parlour import Option, asset
from parlour.audio import effects
from parlour.driver import Driver
from playing import DEVICES, press
from sample_game import GAME, SampleRules, SampleView, variant

OPTIONS = (
    Option("opponent", ("computer", "friend"), "computer"),
    Option("level", tuple("123456"), "1"),
    *(Option(f"rule_{n}", ("off", "on"), "off") for n in range(4)),
    Option("puzzle", ("", "1"), "", passing=True),
)


@pytest.mark.parametrize("size", [(640, 480), (480, 640)])
@pytest.mark.parametrize("device", ["touch", "gamepad"])
def test_options_give_a_set_up_page_that_reaches_each_of_them(device, size):
    started, seen = [], set()

    class Rules(SampleRules):
        def start(self, options, seed):
            started.append(options)
            return super().start(options, seed)

    game = variant(options=OPTIONS, rules=Rules(), hotseat=lambda o: o["opponent"] == "friend")
    with Driver(size=size, games=[game]) as driver:
        press(driver, "setup/sample")
        for target in ("option/opponent/friend", "option/level/previous", "option/rule_3/on"):
            while target not in driver.targets:
                press(driver, "page/next")
            DEVICES[device](driver, target)
            driver.settle()
        for _ in range(5):
            seen |= set(driver.texts)
            press(driver, "page/next")
        press(driver, "start")
    defaults = {option.key: option.default for option in OPTIONS}
    assert started[-1] == defaults | {"opponent": "friend", "level": "6", "rule_3": "on"}
    assert {"Second player", "Rule 0"} <= seen and "Puzzle" not in seen


def test_the_set_up_page_continues_a_game_with_the_same_options():
    with Driver(games=[variant(options=OPTIONS[:1])]) as driver:
        driver.play("sample", seed=1)
        driver.drag("cube", "pad/1")
        press(driver, "back", "setup/sample", "continue")
        assert len(driver.history) == 1
        press(driver, "setup", "option/opponent/friend")
        assert "continue" not in driver.targets


def test_a_game_plays_its_own_sounds_and_music_and_still_has_parlours(tmp_path, monkeypatch):
    for folder in ("sounds", "music"):
        (tmp_path / folder).mkdir()
    gong, tune = tmp_path / "sounds" / "gong.wav", tmp_path / "music" / "tune.ogg"
    tune.write_bytes(asset("music", "four.ogg").read_bytes())
    with wave.open(str(gong), "wb") as file:
        file.setparams((1, 1, 22050, 0, "NONE", ""))
        file.writeframes(bytes([192]) * 22050)
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (load(path), loaded.append(path)))
    with Driver(games=[replace(GAME, resources=tmp_path, music="tune")]) as driver:
        driver.play("sample")
        driver.step(2)
        for name in ("gong", "clack"):
            SampleView.latest.table.sound(name)
        assert [name for name, _ in driver.sounds[-2:]] == ["gong", "clack"]
        heard = np.frombuffer(effects.resampled(gong, 0)[0], np.int16)[::2]
    assert loaded[-1] == tune
    assert (len(heard), np.median(heard)) == pytest.approx((44100, 2**14), rel=0.02)


@pytest.mark.faults
def test_resources_that_are_missing_are_refused_by_name(tmp_path):
    with Driver(games=[replace(GAME, resources=tmp_path / "gone")]) as driver:
        assert "gone” are not the Path of a folder" in driver.notices[0]
