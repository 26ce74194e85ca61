"""Choosing a language, and a name in any script."""

from itertools import islice
from unittest import mock

import pygame
import pytest

import raw_events
from parlour import notated, numeral, sentences
from parlour.driver import Driver
from parlour.platform import clipboard, locales
from parlour.words.language import Language
from sample_game import GAME
from staging import staged
from staging.tour import tour

pytestmark = pytest.mark.usefixtures("slow_display")


def press(driver, *targets):
    for target in targets:
        driver.click(target)
        driver.settle()


def choose(driver, code):
    press(driver, "settings", "settings/language", f"settings/language/{code}", "back", "back")


def add_player(driver, name):
    press(driver, "players", "add")
    driver.type(name)
    press(driver, "done", "back")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT"}, "pt-BR"),
        ({"LANG": "zh_CN.UTF-8"}, "zh-Hans"),
        ({"LANG": "fi_FI.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_ALL": "ja_JP"}, "ja"),
        ({"LANG": "de_DE", "LANGUAGE": "fi:uk:en"}, "uk"),
        ({"LANG": "de_DE", "LANGUAGE": "uk", "LC_ALL": "C"}, "en"),
    ],
)
def test_the_systems_language_is_found_as_other_programs_find_it(variables, code):
    with mock.patch.dict("os.environ", variables, clear=True), mock.patch("sys.platform", "linux"):
        assert locales.system_language() == code


def test_each_player_has_their_own_language_and_it_applies_at_once(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    with Driver(tmp_path, games=[GAME]) as driver:
        assert driver.language == "en"
        choose(driver, "uk")
        add_player(driver, "Ann")
        assert driver.language == "uk"
        choose(driver, "ja")
        assert driver.probe.frame.language.code == "ja"
        press(driver, "players", "player/1")
        assert driver.probe.frame.language.code == "uk"
    with Driver(tmp_path, games=[GAME]) as driver:
        assert driver.language == "uk"
        driver.change_setting("language", "from a newer Parlour")
        assert driver.language == "en"


def test_a_given_language_holds_for_every_player_for_one_run(tmp_path):
    with Driver(tmp_path, games=[GAME], language="PT_br") as driver:
        add_player(driver, "Ann")
        assert driver.language == "pt-BR"
    with Driver(tmp_path, games=[GAME], language="fr") as driver:
        assert driver.settings.language == "auto"
        choose(driver, "auto")
        assert driver.language == "en"


def test_the_first_player_is_named_in_the_language_of_the_first_start(tmp_path):
    for language in ("de", "en"):
        with Driver(tmp_path, games=[GAME], language=language) as driver:
            assert "Spieler" in driver.texts and "Player" not in driver.texts


def test_a_player_who_has_played_keeps_their_name_in_another_language(tmp_path):
    with Driver(tmp_path, games=[GAME]) as driver:
        driver.play("sample")
    with Driver(tmp_path, games=[GAME], language="de") as driver:
        assert "Player" in driver.texts


def test_a_change_of_language_leaves_nothing_of_the_last_on_the_screen(tmp_path):
    with Driver(tmp_path, (640, 480), games=[GAME], language="pl") as driver:
        driver.settle()
        fresh = driver.screenshot()
    with Driver(tmp_path, (640, 480), games=[GAME]) as driver:
        driver.settle()
        english = driver.screenshot()
        driver.change_setting("language", "pl")
        driver.settle()
        assert (driver.screenshot() == fresh).all() and (english != fresh).any()


@pytest.mark.parametrize(
    ("code", "numbers", "maths"),
    [
        ("en", "1,200 12,000", "0.5 × 4 ÷ 2"),
        ("de", "1.200 12.000", "0,5 · 4 : 2"),
        ("es", "1200 12.000", "0,5 × 4 : 2"),
        ("fr", "1\u202f200 12\u202f000", "0,5 × 4 ÷ 2"),
        ("pl", "1200 12\xa0000", "0,5 · 4 : 2"),
        ("ja", "1,200 12,000", "0.5 × 4 ÷ 2"),
    ],
)
def test_numbers_and_arithmetic_follow_the_language(code, numbers, maths):
    language = Language(code)
    assert language.write(sentences(numeral(1200), numeral(12_000))) == numbers
    assert language.write(notated("0.5 × 4 ÷ 2")) == maths
    assert language.notation.read(f"{maths}, 3") == "0.5 × 4 ÷ 2, 3"


def test_a_setting_overrides_the_languages_notation():
    with Driver(games=[GAME]) as driver:
        press(driver, "settings", "settings/language", *["settings/notation/previous"] * 2)
        assert driver.probe.frame.language.write(notated("0.5 × 4")) == "0,5 · 4"


def test_japanese_has_room_on_the_first_screens():
    with Driver(size=(480, 480), games=staged.games(), language="ja") as driver:
        assert not [text for _ in islice(tour(driver), 8) for text in driver.clipped]


def test_text_being_composed_is_shown_with_the_candidates_beside_it():
    with Driver(games=[GAME]) as driver, mock.patch("pygame.key.set_text_input_rect") as placed:
        press(driver, "players", "add")
        empty = pygame.Rect(placed.call_args.args[0])
        driver.type("Jo")
        raw_events.composing("ゆき")
        driver.step(0.2)
        place = pygame.Rect(placed.call_args.args[0])
        assert "Joゆき" in driver.texts and place.x > empty.x and place.w > empty.w
        assert place.y == pytest.approx(driver.targets["done"].rect.y, abs=1)
        driver.type("雪")
        press(driver, "done")
        assert "Jo雪" in driver.texts


@pytest.mark.parametrize(
    "name", ["علي 12", "प्रिया", "نیک\u200cبخت", "김민준", "\U00013000\U00013001"]
)
def test_a_pasted_name_is_kept_whatever_the_fonts_have(tmp_path, name):
    with (
        Driver(tmp_path, games=[GAME]) as driver,
        mock.patch.object(clipboard, "get", lambda: name),
    ):
        press(driver, "players", "add", "keys/paste", "done")
    with Driver(tmp_path, games=[GAME]) as driver:
        assert name in driver.texts
