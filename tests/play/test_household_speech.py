"""The menu and the household's screens, by ear and in another language."""

import csv
from collections import Counter
from dataclasses import replace

import pytest

from parlour import Trophy
from parlour.core import daily
from parlour.driver import Driver
from parlour.play.trophies import prizes
from parlour.plugin.registry import registry_of
from parlour.scenes.household.editing import COLOUR_NAMES
from parlour.storage import news
from parlour.storage.profiles import COLOURS
from parlour.words import full_date, long_date, tr
from parlour.words.language import ENGLISH, Language
from playing import press
from sample_game import GAME
from staging import staged, staged_dice

pytestmark = pytest.mark.usefixtures("slow_display")

PSEUDO = Language("pseudo")


def heard(driver, *targets):
    before = len(driver.spoken)
    press(driver, *targets)
    return driver.spoken[before:]


def let_red_win(driver):
    driver.play("four", seed=1, opponent="friend")
    press(driver, *(f"column/{column}" for column in "0101010"))


def test_the_menu_says_its_title_once_and_each_button_names_its_game():
    game = replace(GAME, modes=(replace(GAME.modes[0], best=lambda _: "Best: 12"),))
    with Driver(games=[game]) as driver:
        driver.step(2)
        assert driver.spoken == ["Parlour", f"Play, button, {GAME.title}. Best: 12"]
        assert driver.targets["mode/sample"].label == "Play"


def test_the_records_tell_every_figure_and_every_game_even_if_two_are_alike(driver):
    let_red_win(driver)
    let_red_win(driver)
    press(driver, "back")
    game = f"Red won, Two players, {ENGLISH.speak(full_date(daily.today()))}"
    (page,) = (words for words in heard(driver, "records") if game in words)
    assert page.startswith("Four in a Row. Games: 2. Wins: 0. Time played: ")
    assert page.endswith(f"seconds. Latest games. {game}. {game}")
    assert f"Four in a Row. {game}. {game}" in heard(driver, "tab/history")
    assert "Four in a Row. No wins or scores yet." in heard(driver, "tab/household")


def test_the_households_table_is_told_row_by_row_without_its_empty_places():
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LAST_CELL)
        press(driver, "cell/12")
        score, day = driver.outcome.score, ENGLISH.speak(full_date(daily.today()))
        press(driver, "back", "records")
        assert heard(driver, "tab/household") == [
            "Household, choice",
            f"Dice Merge. Place 1, Player, This week: {score:,}, {day}, "
            f"All time: {score:,}, {day}. This week: next to beat is your own {score:,}. "
            f"All time: next to beat is your own {score:,}",
            "Household, choice, chosen",
        ]


def test_a_day_of_the_calendar_says_how_it_stands_and_the_headings_are_silent(driver):
    today = daily.today()
    said = heard(driver, "daily")
    assert said[-1] == f"{long_date(today)}, button, {today:%A}, today, not played"
    assert "Mon" in driver.texts and "Mon" not in said


def test_each_trophy_on_the_shelf_says_how_near_it_is(driver):
    let_red_win(driver)
    said = heard(driver, "back", "trophies")
    assert "Regular, not earned, 1 of 50. Finish 50 games" in said
    assert not [words for words in said if "/" in words]
    assert any(words.startswith("Page 2 of ") for words in heard(driver, "page/next"))


def test_a_players_buttons_say_whose_they_are_and_colours_have_names(driver):
    press(driver, "players")
    assert "Edit, button, Player" in heard(driver, "edit/1")
    assert "Colour 5, choice, blue, chosen" in heard(driver, "colour/4")
    assert len(COLOUR_NAMES) == len(COLOURS)


def test_a_key_on_the_screen_is_not_said_again_when_typing_changes_its_case(driver):
    assert "Name: empty" in heard(driver, "players", "add")
    driver.pad("down")
    driver.settle()
    assert driver.focused.startswith("key/")
    letter, before = driver.focused[-1], len(driver.spoken)
    for _ in range(2):
        driver.pad("a")
        driver.step(1)
    assert driver.spoken[before:] == [f"Name: {letter.upper()}", f"Name: {letter.upper()}{letter}"]


def test_a_code_is_spelt_out(driver):
    press(driver, "code")
    driver.type("1a-b")
    assert driver.spoken[-1] == "Code: 1, A, hyphen, B"


def test_a_toast_is_announced_once_though_it_follows_the_player_to_the_menu():
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged_dice.LONG_CHAIN)
        driver.click("cell/12")
        driver.step(2)
        driver.click("back")
        driver.step(0.5)
        assert "Chain reaction" in driver.texts
        driver.step(20)
        said = [words for words in driver.spoken if "Chain reaction" in words]
        assert said == ["Trophy earned: Chain reaction. Merged three times"]
        assert driver.spoken.count("Parlour") == 2


def test_a_trophy_with_no_feat_keeps_a_message_whole_and_gives_plain_text_a_capital():
    trophies = (
        Trophy("plain", "Plain", "win a game", lambda _: 0),
        Trophy("message", "Message", tr("win a game"), lambda _: 0),
    )
    game = replace(GAME, modes=(replace(GAME.modes[0], trophies=trophies),))
    plain, message = prizes(registry_of([game]))[-2:]
    assert PSEUDO.write(plain.feat) == "Win a game"
    assert PSEUDO.write(message.feat) == PSEUDO.write(tr("win a game"))


def test_a_spreadsheet_is_in_the_players_language_and_their_own_text_is_left_alone(tmp_path):
    game = replace(GAME, report=lambda _: [(tr("Wins"), tr("Best")), ("=1+1", 1200)])
    with Driver(tmp_path, games=[game]) as driver:
        driver.change_setting("language", "pseudo")
        press(driver, "players", "data", f"report/{GAME.id}")
    (path,) = (tmp_path / "exports").iterdir()
    header, row = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    assert header == [PSEUDO.write(tr(words)) for words in ("Player", "Wins", "Best")]
    assert row == ["Player", "“=1+1”", "1200"]


def test_news_of_the_players_data_is_translated_to_the_last_word(tmp_path):
    merged = news.of_merge(Counter(profiles=1, results=1200, saves=1), was_sound=False)
    assert merged.endswith("Brought in: 1 player, 1,200 game results, 1 saved game.")
    with Driver(games=[GAME], language="pseudo") as driver:
        for name in ("profile.json", "other.sqlite3", "picture.png"):
            (tmp_path / name).write_text("nonsense")
            driver.drop_file(tmp_path / name)
        driver.settle()
        told = [*driver.notices, PSEUDO.write(merged)]
    assert len(told) == 4
    assert not [char for char in "".join(told) if char.isascii() and char.isalpha()]
