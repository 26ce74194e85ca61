"""Players, records, trophies, dailies, codes and data, through the driver."""

import csv
from datetime import date
from unittest import mock

import pygame
import pytest

from dice_play import place_anywhere
from four_play import RED_WINS, click_through, played
from mahjong_play import kmahjongg, match
from parlour import Ui, find_modes, theme
from parlour.core import daily
from parlour.driver import Driver
from parlour.gfx.fonts import load_typefaces
from parlour.platform import clipboard
from parlour.play.trophies import prizes
from parlour.scenes.household.naming import name_of
from parlour.ui.keyboard import ALPHABETS
from playing import DEVICES, press
from shell_play import play_rounds, win_bout
from staging.staged import games
from staging.staged_dice import LAST_CELL, LONG_CHAIN, tray

pytestmark = pytest.mark.usefixtures("slow_display")

TODAY = date(2026, 3, 4)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    with Driver(tmp_path, games=games()) as driver:
        driver.settle()
        yield driver


def add_player(driver, name):
    press(driver, "players", "add")
    driver.type(name)
    press(driver, "done", "back")


def names(driver):
    return [profile.name for profile in driver.probe.household.profiles.all()]


def test_each_player_has_their_own_game_and_settings_and_the_last_one_is_remembered(tmp_path):
    with Driver(tmp_path) as driver:
        assert "mode/four" in driver.targets
        driver.play("four", seed=1, opponent="friend")
        click_through(driver, "33")
        press(driver, "back")
        add_player(driver, "Юля")
        assert driver.targets["mode/four"].label == "Quick Match"
        press(driver, "settings", "settings/reduced_motion", "back")
    with Driver(tmp_path) as driver:
        assert "Юля" in driver.texts and driver.settings.reduced_motion
        press(driver, "players", "player/1", "mode/four")
        assert played(driver) == "33" and not driver.settings.reduced_motion


@pytest.mark.parametrize("device", ["touch", "gamepad"])
def test_a_name_is_typed_on_the_screen_in_any_script(home, device):
    def use(*targets):
        for target in targets:
            DEVICES[device](home, target)
            home.settle()

    use(
        "players",
        "add",
        "key/z",
        "key/o",
        "key/x",
        "keys/erase",
        "keys/more",
        "key/ë",
        "keys/space",
    )
    while "key/ж" not in home.targets:
        use("keys/more")
    use("key/ж", "colour/4", "done")
    assert home.probe.household.player[1:] == ("Zoë Ж", "#62b6ff")


def test_the_fonts_have_every_key_on_the_screen():
    body = load_typefaces()["body"]
    assert [c for a in ALPHABETS for c in a + a.upper() if not body.has(c)] == []


def test_typed_letters_are_no_shortcuts_and_a_name_must_be_new_and_not_empty(home):
    press(home, "players", "add")
    assert not home.targets["done"].enabled
    home.type("player")
    assert not home.targets["done"].enabled and "That name is taken" in home.texts
    home.type("李")
    assert home.targets["done"].enabled
    for key in ["m", *["backspace"] * 7]:
        home.press(key)
    home.type("{0} %s")
    home.press("enter")
    assert names(home) == ["Player", "{0} %s"] and not home.settings.muted


def test_a_player_is_renamed_and_is_deleted_only_after_a_question(home):
    add_player(home, "Ann")
    press(home, "players", "edit/2")
    home.type("a")
    press(home, "done", "delete/2", "cancel")
    assert names(home) == ["Player", "Anna"]
    press(home, "delete/2", "confirm")
    assert names(home) == ["Player"] and not home.targets["delete/1"].enabled
    press(home, "back", "mode/four")
    assert home.mode == "four"


def test_two_named_players_keep_their_record_whoever_hosts(home):
    add_player(home, "Ann")
    press(home, "setup/four", "players/friend", "guest/next", "start")
    click_through(home, RED_WINS)
    assert {"Ann wins!", "Player", "In all: 1 to 0"} <= set(home.texts)
    press(home, "undo", "column/2", "again")
    click_through(home, RED_WINS)
    assert {"Player wins!", "In all: 1 to 1"} <= set(home.texts)
    press(home, "again")
    click_through(home, RED_WINS)
    press(
        home, "back", "players", "player/1", "setup/four", "players/friend", "guest/next", "start"
    )
    assert "In all: 1 to 2" in home.texts
    press(home, "back", "records")
    assert home.texts[home.texts.index("Games") :][:4] == ["Games", "3", "Wins", "1"]
    assert sorted(text for text in home.texts if text in ("Won", "Lost")) == ["Lost", "Lost", "Won"]
    assert home.texts.count("Two players") == 3
    press(home, "tab/household")
    assert "1|Ann|2 won|2|Player|1 won" in "|".join(home.texts)
    press(home, "back", "players", "player/2", "mode/four")
    assert "In all: 2 to 1" in home.texts


def test_an_imported_game_between_two_people_seats_no_stranger(home, tmp_path):
    add_player(home, "Ann")
    press(home, "setup/four", "players/friend", "guest/next", "start", "column/3", "back")
    press(home, "players", "data", "export")
    with Driver() as other:
        other.drop_file(tmp_path / "exports" / "Parlour Ann.json")
        press(other, "players", "player/2", "mode/four")
        assert played(other) == "3" and "Player" not in other.texts


def test_restarting_a_daily_is_a_help_and_its_code_waits_for_the_end(home):
    press(home, "daily", f"day/{TODAY}")
    place_anywhere(home)
    press(home, "restart")
    assert "the next try counts as assisted" in " ".join(home.texts)
    press(home, "confirm")
    assert [text for text in home.texts if "assisted" in text] and not home.history
    press(home, "pause", "code")
    assert "copy" not in home.targets and "needs no code" in " ".join(home.texts)


def test_records_add_up_mark_help_and_celebrate_a_new_best(tmp_path):
    rows = "12413 31526 56.43 23612 125J3"
    trays = {score: tray(rows, "1", score=score - 1) for score in (100, 300, 900)}
    with Driver(tmp_path, games=games(trays)) as driver:
        for seed, helped, cheered in ((100, False, False), (300, False, True), (900, True, False)):
            driver.play("dice/board", seed=seed)
            press(driver, *["hint"] * helped, "cell/12")
            assert ("win" in [name for name, _ in driver.sounds[-3:]]) == cheered
        press(driver, "back", "records")
        assert {"3", "300", "Assisted · best 900"} <= set(driver.texts)
        press(driver, "back")
        add_player(driver, "Ann")
        driver.play("dice/board", seed=100)
        press(driver, "cell/12", "back", "records", "tab/household")
        table = driver.texts[driver.texts.index("All time") :]
        rows = [text for text in table if text in ("Player", "Ann", "100", "300", "900")]
        assert list(dict.fromkeys(rows)) == ["Player", "300", "Ann", "100"]


@pytest.mark.parametrize(
    ("mode", "options", "words"),
    [
        ("four", '{"opponent": "hard"}', "Against Hard"),
        ("four", '{"opponent": "friend"}', "Two players"),
        ("four", '{"puzzle": "12"}', "Puzzle 12"),
        ("mahjong", '{"level": "7"}', "Level 7"),
        ("mahjong", '{"topics": "x2,x5", "layout": "gone.layout"}', "2 topics"),
        ("mahjong", '{"topics": "no such topic"}', ""),
        ("mahjong", '{"level": "99", "layout": "ring"}', ""),
        ("mahjong", "[", ""),
    ],
)
def test_the_records_name_each_game_or_leave_out_a_name_that_they_cannot_read(mode, options, words):
    assert name_of(find_modes()[mode], options) == words


def test_records_open_on_a_page_with_games_page_through_them_and_call_nothing_no_best(home):
    insert = (
        "INSERT INTO results (profile, run, mode, slot, finished_at, seconds, result, score,"
        " assisted, options) VALUES (1, ?, 'shells', ?, ?, 1, 'finished', ?, 0, '{}')"
    )
    rows = [(str(n), "no-betting", n, 100 + n) for n in range(25)]
    write = home.probe.household.store.database.write
    write(lambda connection: connection.executemany(insert, rows))
    home.resize((640, 480))
    press(home, "records", "of/shells", "tab/history")
    seen = []
    for _ in range(7):
        seen += [text for text in home.texts if text.endswith(" stars")]
        press(home, "page/next")
    assert list(dict.fromkeys(seen)) == [f"{n} stars" for n in range(124, 104, -1)]
    write(lambda connection: connection.execute(insert, ("broke", "main", 30, 0)))
    press(home, "tab/mine", "of/shells")
    assert home.texts[home.texts.index("Best") + 1] == "–" and "$0" in home.texts


def test_a_game_with_no_record_of_its_own_is_celebrated_from_the_results(sample):
    def finish():
        press(sample, "finish")
        return "New best!" in sample.texts

    with mock.patch("sample_game.GOAL", 10):
        assert not finish()
    sample.play("sample", seed=1)
    assert finish()
    sample.play("sample", seed=1)
    assert not finish()


def test_fifty_thousand_results_are_summed_by_sqlite_in_a_few_queries(home):
    database = home.probe.household.store.database
    rows = [(str(n), n, n % 977) for n in range(50_000)]
    insert = (
        "INSERT INTO results (profile, run, mode, slot, finished_at, seconds, result, score,"
        " assisted, options) VALUES (1, ?, 'dice/board', 'main', ?, 36, 'finished', ?, 0, '{}')"
    )
    database.write(lambda connection: connection.executemany(insert, rows))
    home.settle()
    fetched, read = [], database.read
    with mock.patch.object(database, "read", lambda *a: fetched.extend(got := read(*a)) or got):
        home.probe.switch_to(1)
        press(home, "records")
    assert {"50,000", "976", "500 h 00"} <= set(home.texts) and len(fetched) < 100


def test_a_trophy_is_toasted_once_needs_an_unaided_run_and_stays_on_the_shelf(home):
    home.play("dice/board", seed=LONG_CHAIN)
    press(home, "hint")
    home.click("cell/12")
    assert "Fireworks" not in home.trophies
    for earned in (True, False):
        home.step(30)
        home.play("dice/board", seed=LONG_CHAIN)
        home.click("cell/12")
        assert ("Fireworks" in home.trophies) == earned
        home.step(2)
        assert ("Chain reaction" in home.texts) == earned
    press(home, "back", "trophies")
    assert "41 / 100" in home.texts and any(t.startswith("Trophies: 4 of ") for t in home.texts)


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (800, 1280), (480, 640)])
def test_a_toast_covers_no_button(home, size):
    home.resize(size)
    home.play("dice/board", seed=LONG_CHAIN)
    home.click("cell/12")
    home.step(2)
    with mock.patch.object(Ui, "box", autospec=True, side_effect=Ui.box) as box:
        home.step(1 / 60)
    assert "Chain reaction" in home.texts
    toast = [call.args[1] for call in box.call_args_list if call.args[2] == theme.CREAM][-1]
    assert toast.w >= 168
    toast = pygame.FRect(toast.scaled(home.probe.zoom))
    for name in ("undo", "redo", "hint", "restart", "back", "help", "pause"):
        assert not toast.colliderect(home.targets[name].rect), name


@pytest.mark.parametrize("size", [(1280, 720), (1260, 720), (640, 480), (800, 1280), (480, 640)])
@pytest.mark.parametrize("mode", ["four", "mahjong"])
def test_every_toast_has_its_title_whole_and_tells_the_feat_in_a_wide_place(home, mode, size):
    home.resize(size)
    home.play(mode, seed=1)
    trophies = home.probe.room.toasts
    trophies.waiting.extend(prizes(home.probe.household.registry))
    home.step(2)
    while trophies.waiting:
        home.step(1 / 60)
        words, prize = " ".join(home.texts), trophies.waiting.popleft()
        assert prize.title in words.replace("- ", "-") and "…" not in words
        assert prize.feat in words or "Trophy!" in words or size == (480, 640)
        assert prize.feat in words or size not in ((800, 1280), (1280, 720))


def test_a_daily_is_the_same_for_everyone_and_leaves_the_game_in_progress(home):
    for name in find_modes():
        home.play(name, seed=1)
        own, dealt = home.state, []
        for player in (2, 1):
            press(home, "back")
            if len(names(home)) == 1:
                add_player(home, "Ann")
            press(home, "players", f"player/{player}", "daily", f"day/{TODAY}")
            dealt.append(home.state)
        assert dealt[0] == dealt[1] != own and home.mode == name
        home.play(name)
        assert home.state == own


def test_the_first_finished_try_of_a_daily_stands_and_past_days_stay_playable(home):
    def calendar():
        press(home, "back", "daily")

    def run(results):
        play_rounds(home, results)
        win_bout(home)
        return home.outcome.score

    home.play("shells")
    calendar()
    assert not home.targets["day/2026-03-05"].enabled and not home.targets["weeks/next"].enabled
    press(home, "weeks/previous", "day/2026-01-20")
    start = home.state
    assert run("WM") == 2 and "Today’s special" in [*home.trophies, *home.texts]
    assert sum("20 Jan" in text for text in home.texts) == 1
    press(home, "restart")
    assert home.state == start and run("W") == 3
    calendar()
    press(home, "weeks/previous")
    assert home.texts[home.texts.index("20") + 1] == "2 stars"


@pytest.mark.parametrize("mode", find_modes())
def test_a_copied_code_deals_the_same_game_on_another_machine(home, mode):
    options = {"four": {"opponent": "friend", "first": "them"}, "mahjong": {"level": 9}}
    home.play(mode, seed=77, **options.get(mode, {}))
    dealt = home.state
    press(home, "pause", "code", "copy")
    assert clipboard.get() in home.texts
    if mode == "four":
        clipboard.put(f"From 2026-12-25: beat me at {clipboard.get()}, if you can!")
    with Driver() as other:
        other.play(mode, seed=5)
        own = other.state
        press(other, "back", "code", "paste", "play")
        assert other.state == dealt
        other.play(mode)
        assert other.state == own


def test_a_mistyped_code_is_called_so_and_a_layout_from_a_file_has_none(home, tmp_path):
    home.play("dice/board", seed=LAST_CELL)
    press(home, "pause", "code", "reveal")
    code = next(text for text in home.texts if text.count("-") >= 2).lower().replace("-", " ")
    press(home, "back", "menu", "code")
    home.type(code + "7")
    home.press("enter")
    assert home.mode is None and [text for text in home.texts if "mistake" in text]
    home.press("backspace")
    home.press("enter")
    assert home.state.score == 7480
    (tmp_path / "two.layout").write_text(kmahjongg([(0, 0, 0), (4, 0, 0)]))
    home.play("mahjong", layout=tmp_path / "two.layout")
    press(home, "pause", "code")
    assert "copy" not in home.targets and "has no code" in " ".join(home.texts)


def test_a_clipboard_without_a_code_leaves_what_was_typed(home):
    press(home, "code")
    home.type("12AB")
    clipboard.put("See you at six")
    press(home, "paste")
    assert {"12AB", "There is no code on the clipboard."} <= set(home.texts)


def test_a_profile_goes_to_another_machine_and_progress_to_a_spreadsheet(home, tmp_path):
    add_player(home, "=Ann")
    home.play("mahjong", seed=1, level=28)
    first, second = home.state.solution[:2]
    match(home, first)
    free = home.state.shape.free(home.state.present)
    wrong = next(
        t
        for t in free
        if t != second[0] and tuple(sorted((t, second[0]))) not in home.state.open_pairs()
    )
    press(home, f"tile/{second[0]}", f"tile/{wrong}")
    board = home.state
    press(home, "back", "players", "data", "export", "report/mahjong")
    with (tmp_path / "exports" / "Parlour Ann Math Mahjong.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert (rows[27]["Player"], rows[27]["Right"], rows[27]["Wrong"]) == ("“=Ann”", "1", "1")
    assert rows[36]["Fact"].startswith("“") and rows[36]["Mastered"] == "No"
    press(home, "import/0")
    assert names(home) == ["Player", "=Ann", "=Ann 2"]
    with Driver() as other:
        other.drop_file(tmp_path / "exports" / "Parlour Ann.json")
        press(other, "players", "player/2", "mode/mahjong")
        assert other.state == board


def test_a_toast_that_still_waits_is_not_shown_to_the_next_player(home):
    add_player(home, "Ann")
    home.probe.room.toasts.waiting.extend(prizes(home.probe.household.registry))
    for target in ("players", "player/1"):
        home.click(target)
        home.step(0.6)
    assert "Player" in home.texts and not home.trophies


def test_keep_playing_is_offered_only_where_it_leads_back_to_the_game(home):
    home.play("four", seed=1, opponent="friend")
    press(home, "column/3", "restart")
    assert home.targets["cancel"].label == "Keep playing"
    press(home, "cancel", "setup", "start")
    assert home.targets["cancel"].label == "Cancel"


@pytest.mark.parametrize(
    ("today", "span"),
    [(TODAY, "9 Feb to 8 Mar 2026"), (date(2026, 12, 29), "7 Dec 2026 to 3 Jan 2027")],
)
def test_the_calendar_names_both_years_across_a_new_year(driver, monkeypatch, today, span):
    monkeypatch.setattr(daily, "today", lambda: today)
    press(driver, "daily")
    assert span in driver.texts
