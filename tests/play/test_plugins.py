"""What the engine makes of a game's options and of its folder of resources."""

import wave
from dataclasses import replace

import numpy as np
import pygame
import pytest

from cataloguing.translations import compiled
from parlour import Colour, Control, Domain, Emblem, Hotkey, Option, Rect, asset
from parlour.audio import effects
from parlour.driver import Driver
from parlour.play import cup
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


def save_picture(path, colour, size=(8, 4)):
    path.parent.mkdir(exist_ok=True)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    pygame.image.save(picture, path)


class Decorated(SampleView):
    def draw(self, ui, layout):
        super().draw(ui, layout)
        ui.box(Rect(400, 100, 200, 100), Colour(0, 0, 1))
        ui.picture("sample/solid", Rect(400, 100, 100, 100))
        ui.picture("sample/tinted", Rect(500, 100, 100, 100))
        ui.icon("sample/left", (700, 150), Colour(0, 1, 0), 40)


@pytest.fixture
def decorated(tmp_path):
    save_picture(tmp_path / "pictures" / "solid.png", (200, 100, 50, 255))
    save_picture(tmp_path / "pictures" / "tinted.png", (255, 0, 0, 128))
    (tmp_path / "icons").mkdir()
    (tmp_path / "icons" / "left.svg").write_text(
        '<svg width="2" height="2"><rect width="1" height="2"/></svg>'
    )
    game = variant(view=Decorated, emblem=Emblem("sample/left", "#ffd97a"))
    return replace(game, resources=tmp_path)


def test_a_game_draws_its_own_pictures_in_shape_and_its_own_icons_in_any_colour(decorated):
    with Driver(games=[decorated]) as driver:
        driver.play("sample")
        driver.settle()
        seen = driver.screenshot().astype(int)
        assert [*seen[150, 450], *seen[110, 450]] == pytest.approx([200, 100, 50, 0, 0, 255], abs=2)
        assert list(seen[150, 550]) == pytest.approx([128, 0, 127], abs=2)
        assert list(seen[150, 690]) == [0, 255, 0] != list(seen[150, 710])
        press(driver, "finish", "back", "records")
        assert "of/sample" in driver.targets


@pytest.mark.faults
def test_an_emblem_that_cannot_be_read_fails_its_tests_but_breaks_no_screen(decorated):
    (decorated.resources / "icons" / "left.svg").write_text("not a picture")
    with Driver(games=[decorated], raises=False) as driver:
        press(driver, "daily")
        assert "of/sample" in driver.targets and not driver.notices
    with pytest.raises(pygame.error), Driver(games=[decorated]) as driver:
        press(driver, "daily")


class Peeking(SampleView):
    def hud_controls(self):
        return [Control("peek", "Peek", "eye", self.refuse, shortcut="peek")]

    def prompt(self, device):
        return "{peek} to peek"


def test_a_games_own_command_has_a_key_a_button_a_prompt_and_a_line_of_help():
    game = variant(view=Peeking, hotkeys=(Hotkey("peek", "Look under the cube", "k", "x"),))
    with Driver(games=[game]) as driver:
        driver.play("sample")
        driver.press("k")
        assert "K to peek" in driver.texts
        driver.pad("x")
        assert "X to peek" in driver.texts and driver.probe.view.refusals == 2
        press(driver, "help")
        assert "Look under the cube, Keyboard: K, Gamepad: X" in driver.spoken
        press(driver, "back")
        driver.change_setting("keys", {"mute": "k"})
        driver.press("k")
        assert driver.settings.muted and driver.probe.view.refusals == 2


@pytest.mark.faults
@pytest.mark.parametrize(
    "hotkey", [("undo", "k", None), ("peek", "z", None), ("peek", "K", None), ("peek", "k", "a")]
)
def test_a_hotkey_that_takes_what_is_parlours_is_refused_by_name(hotkey):
    name, key, button = hotkey
    with Driver(games=[variant(hotkeys=(Hotkey(name, "Peek", key, button),))]) as driver:
        assert f"has a hotkey “{name}” whose id, key or button is not free" in driver.notices[0]


GERMAN = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "Sample"
msgstr "Kostprobe"

msgid "{n} move so far; {accept} lifts"
msgid_plural "{n} moves so far; {accept} lifts"
msgstr[0] "{accept} hebt; bisher {n} Zug"
msgstr[1] "{accept} hebt; bisher {n} Züge"
"""


def test_a_game_brings_its_own_translation(tmp_path):
    folder = tmp_path / "locale"
    (po := folder / "de" / "LC_MESSAGES" / "sample.po").parent.mkdir(parents=True)
    po.write_text(GERMAN, "utf-8")
    po.with_suffix(".mo").write_bytes(compiled(po))
    tr = Domain("sample", folder)

    class Counting(SampleView):
        def prompt(self, device):
            n = len(self.table.history)
            return tr.plural(
                "{n} move so far; {accept} lifts", "{n} moves so far; {accept} lifts", n
            )

    game = replace(variant(title=tr("Sample"), view=Counting), resources=tmp_path)
    with Driver(games=[game], language="de") as driver:
        driver.play("sample")
        assert {"Kostprobe", "Enter hebt; bisher 0 Züge"} <= set(driver.texts)
        driver.drag("cube", "pad/1")
        assert "Enter hebt; bisher 1 Zug" in driver.spoken
    with pytest.raises(ValueError, match=r"Unknown language 'xx'\. Choose from: en, es, fr, de, "):
        Driver(games=[game], language="xx")


@pytest.mark.faults
@pytest.mark.parametrize("hook", ["charts", "score_words", "game_words", "slot_words"])
def test_words_that_a_game_fails_to_give_fail_its_tests_but_leave_records_open(hook):
    def visit(driver):
        driver.play("sample")
        press(driver, "finish", "back", "records", "tab/history", "tab/household", "tab/mine")

    game = variant(**{hook: lambda *_: 1 / 0})
    with Driver(games=[game], raises=False) as driver:
        visit(driver)
        assert "1,000" in driver.texts and not driver.notices
    with pytest.raises(ZeroDivisionError), Driver(games=[game]) as driver:
        visit(driver)


@pytest.mark.faults
def test_a_game_that_fails_to_say_if_it_can_be_played_is_left_out_of_the_cup():
    games = [variant("other", unavailable=lambda: 1 / 0), GAME]
    with Driver(games=games, raises=False) as driver:
        press(driver, "together", "tab/cup", "start")
        assert (
            driver.probe.household.store.progress(cup.RECORD).get(cup.Cup).modes == ("sample",) * 3
        )
