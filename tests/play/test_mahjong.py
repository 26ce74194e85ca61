import itertools
import random

import numpy as np
import pytest

from cataloguing.proofing import untranslated, words_of
from mahjong_play import kmahjongg, kyodai, match, worth
from parlour.cli import main
from parlour.core import daily
from parlour.driver import Driver, Unreachable
from parlour_games.mahjong import advice
from parlour_games.mahjong.faces import look_alike
from parlour_games.mahjong.levels import TITLES
from parlour_games.mahjong.progress import Best, Missed, Record, Tally
from parlour_games.mahjong.view.finale import milestone
from playing import DEVICES, press
from staging.staged import games
from staging.staged_mahjong import TRAPPED

pytestmark = pytest.mark.usefixtures("slow_display")

ROWS = [(2 * x, 2 * y, 0) for x in range(4) for y in range(2)]


def start(driver, level, seed=1):
    driver.play("mahjong", seed=seed, level=level)
    driver.settle()


def tiles(driver, enabled=None):
    found = ((name, t) for name, t in driver.targets.items() if name.startswith("tile/"))
    return {name: t.label for name, t in found if enabled in (None, t.enabled)}


def wrong_pair(driver):
    sums = {name: label for name, label in tiles(driver, True).items() if label.count(" ") == 2}
    first = next(iter(sums))
    return first, next(name for name in sums if worth(sums[name]) != worth(sums[first]))


def saved(driver):
    return driver.progress("mahjong").get(Record)


def view(driver):
    return driver.probe.view


def heard(driver):
    return [name for name, _ in driver.sounds]


def rects(driver):
    return np.array([driver.targets[name].rect for name in tiles(driver)])


@pytest.mark.parametrize("device", DEVICES)
def test_whole_levels_from_the_menu_to_the_next(driver, device):
    def use(*targets):
        for target in targets:
            DEVICES[device](driver, target)
            driver.settle()

    use("mode/mahjong")
    for level in (1, 2):
        assert driver.state.level == level
        use(*(f"tile/{tile}" for pair in driver.state.solution for tile in pair))
        assert driver.outcome.result == "won" and f"Level {level} cleared!" in driver.texts
        assert saved(driver).levels[level].stars == 3 and "fanfare" in heard(driver)
        use("again")
    use("setup", "world/2", "level/7")
    assert (driver.state.level, len(tiles(driver))) == (7, 26)


def cleared(levels):
    return Record(levels=dict.fromkeys(levels, Best(2, 60)))


@pytest.mark.parametrize(
    ("level", "levels", "words"),
    [
        (6, range(1, 7), "World 1 complete! 12 of 18 stars"),
        (36, range(31, 37), "World 6 complete! 12 of 18 stars"),
        (12, range(1, 37), "All 6 worlds complete! 72 of 108 stars"),
        (5, range(1, 37), None),
        (6, [6], None),
    ],
)
def test_only_the_last_level_of_a_whole_world_is_a_milestone(level, levels, words):
    reached = milestone(level, cleared(levels))
    assert (reached and f"{reached.headline} {reached.stars}") == words


def test_the_last_level_ends_the_journey_with_fireworks(driver):
    driver.progress("mahjong").update(Record, lambda _: cleared(range(1, 36)))
    driver.play("mahjong", seed=1, level=36)
    for pair in driver.state.solution:
        for tile in pair:
            driver.click(f"tile/{tile}")
        driver.step(0.1)
    driver.settle()
    assert driver.outcome.headline == "Final level cleared!" and "Next level" not in driver.texts
    assert heard(driver)[heard(driver).index("fanfare") :].count("sparkle") >= 6
    assert {"All 6 worlds complete!", "You have 73 of 108 stars"} <= set(driver.texts)
    press(driver, "undo")
    assert not [text for text in driver.texts if "worlds" in text]


@pytest.mark.parametrize(("hint", "accept"), [("h", "enter"), ("y", "a")])
def test_three_hints_and_two_presses_make_a_match_all_the_way_to_the_end(driver, hint, accept):
    push = driver.press if hint == "h" else driver.pad
    start(driver, 8)
    while driver.outcome is None:
        before = len(driver.history)
        for button in (hint, hint, hint, accept, accept):
            push(button)
            driver.settle()
        assert len(driver.history) == before + 1
    assert saved(driver).levels[8].stars == 1 and "points, assisted" in driver.texts


@pytest.mark.parametrize("level", [7, 24, 30, 33, 35, 36])
def test_every_free_tile_is_in_view_large_and_within_reach_throughout(driver, level):
    start(driver, level)
    player = random.Random(level)
    while pairs := driver.state.open_pairs():
        for name in tiles(driver, True):
            assert driver.targets[name].rect.w >= 48
            for at in ((0.5, 0.5), (0.5, 0.2), (0.85, 0.5)):  # Its lettering keeps to this part.
                driver.point(name, at)
        pair = player.choice(pairs)
        DEVICES["keyboard"](driver, f"tile/{pair[0]}")
        driver.click(f"tile/{pair[1]}")
        driver.step(0.32)
        assert driver.state.matched[-1] == pair


def test_a_match_shows_its_equation_and_pulses_twice(driver):
    start(driver, 22)
    pair = next(
        p
        for p in driver.state.open_pairs()
        if sum(driver.state.faces[t].count(" ") for t in p) == 2
    )
    number, product = sorted((driver.state.faces[tile] for tile in pair), key=len)
    match(driver, pair)
    assert f"{product} = {number}" in driver.texts and "sparkle" in heard(driver)
    pulses = driver.rumbles
    assert len(pulses) == 3 and pulses[0][0] < pulses[1][0]


def test_a_wrong_pair_ends_the_run_shows_both_values_and_outlasts_undo_and_quitting(tmp_path):
    with Driver(tmp_path) as driver:
        start(driver, 22)
        first, second, third, *_ = driver.state.solution
        match(driver, first, second)
        before, names = driver.state, wrong_pair(driver)
        labels = [driver.targets[name].label for name in names]
        press(driver, *names)
        driver.step(10)
        assert driver.state == before and "bump" in heard(driver)
        assert (
            "{} = {}, but {} = {}".format(*(x for f in labels for x in (f, worth(f))))
            in driver.texts
        )
        assert {str(worth(label)) for label in labels} <= set(driver.texts)
        press(driver, "undo", "redo")
    with Driver(tmp_path) as driver:
        driver.play("mahjong")
        match(driver, third)
        press(driver, "undo")
        match(driver, third)
        assert (driver.state.run, driver.state.score) == (1, before.score + 10)
        assert saved(driver).topics["x7"].wrong == 1
        assert not saved(driver).missed


def test_guessing_loses_a_star_that_undo_does_not_bring_back(driver):
    start(driver, 3)
    match(driver, driver.state.solution[0])
    press(driver, *wrong_pair(driver), *wrong_pair(driver), "undo")
    match(driver, *driver.state.solution)
    assert saved(driver).levels[3].stars == 1
    press(driver, "restart")
    match(driver, *driver.state.solution)
    assert (driver.state.level, saved(driver).levels[3].stars) == (3, 3)


@pytest.mark.parametrize("control", ["undo", "shuffle"])
def test_undo_and_shuffle_clear_the_selection(driver, control):
    start(driver, 13)
    match(driver, driver.state.solution[0])
    press(driver, f"tile/{driver.state.solution[1][0]}", control)
    before = len(driver.history)
    match(driver, driver.state.open_pairs()[0])
    assert len(driver.history) == before + 1 and saved(driver).topics["tens"].wrong == 0


def test_a_blocked_tile_says_why_and_marks_what_blocks_it(driver):
    def red(name):
        x, y, w, h = map(round, driver.targets[name].rect)
        r, g, b = driver.screenshot()[y : y + h, x : x + w].astype(int).transpose(2, 0, 1)
        return ((r > 150) & (g < 50) & (b < 45)).sum() > 300

    start(driver, 1)
    blocked, left, far = (f"tile/{driver.state.places.index((x, 4, 0))}" for x in (2, 0, 8))
    assert not driver.targets[blocked].enabled and not red(left)
    press(driver, blocked)
    assert "It has a tile on each side" in driver.texts and red(left) and not red(far)
    assert view(driver)._chosen is None


def test_back_lets_go_of_a_tile_before_it_leaves_the_game(driver):
    start(driver, 1)
    for key in ("enter", "esc"):
        driver.press(key)
    assert (driver.mode, view(driver)._chosen) == ("mahjong", None)
    driver.press("esc")
    assert driver.mode is None


def test_a_hinted_pair_and_one_made_again_after_undo_do_not_count_as_right_answers(driver):
    start(driver, 22)
    for _ in range(3):
        match(driver, driver.state.solution[0])
        press(driver, "undo")
    match(driver, driver.state.solution[0])
    press(driver, "hint", "hint", "hint")
    match(driver, view(driver)._hints.pair)
    assert saved(driver).topics["x7"] == Tally(right=1, given=4)


@pytest.fixture
def trapped(tmp_path):
    """The first match has lost the board, and two more are open."""
    with Driver(tmp_path, games=games()) as driver:
        start(driver, 4, TRAPPED)
        match(driver, (2, 3), (4, 5))
        yield driver


def test_with_no_move_left_the_game_offers_shuffle_and_undo(trapped):
    match(trapped, (6, 7))
    assert "No moves left" in trapped.texts and trapped.outcome is None
    press(trapped, "offer/undo")
    assert "No moves left" not in trapped.texts
    match(trapped, (6, 7))
    stuck = trapped.state
    press(trapped, "offer/shuffle", "undo")
    assert trapped.state == stuck
    trapped.pad("x")
    trapped.settle()
    press(trapped, *tiles(trapped))
    assert trapped.outcome.result == "won"


def test_an_offer_fades_away_and_takes_no_press_meanwhile(trapped):
    match(trapped, (6, 7))
    trapped.click("offer/undo")
    assert "No moves left" in trapped.texts
    assert not any(name.startswith("offer") for name in trapped.targets)
    assert not any(text.startswith("Click two") for text in trapped.texts)
    trapped.step(0.25)
    assert "No moves left" not in trapped.texts
    assert any(text.startswith("Click two") for text in trapped.texts)


@pytest.mark.parametrize(
    ("budget", "words"),
    [(1000, "This board cannot be cleared"), (0, "No way to clear it was found")],
)
def test_a_hint_on_a_lost_board_says_which_and_goes_back(trapped, monkeypatch, budget, words):
    monkeypatch.setattr(advice, "BUDGET", budget)
    press(trapped, "hint")
    assert words in trapped.texts and "offer/shuffle" in trapped.targets
    press(trapped, "offer/stay", "hint", "offer/back")
    assert len(trapped.history) == 0
    match(trapped, *trapped.state.solution)
    assert saved(trapped).levels[4].stars == 3


@pytest.mark.parametrize("touch", [False, True])
def test_a_drag_tilts_within_limits_and_never_selects(driver, touch):
    start(driver, 13)
    home, (first, second) = rects(driver), driver.state.solution[0]
    driver.drag(f"tile/{first}", f"tile/{second}", touch)
    seen = []
    for _ in range(3):
        driver.drag((300, 150), (1000, 600), touch)
        driver.settle()
        seen.append(rects(driver))
    assert view(driver)._chosen is None and not driver.history
    assert not np.allclose(seen[0], home, atol=5) and np.allclose(seen[1], seen[2])
    (x0, y0), (x1, y1) = (view(driver)._camera.project((0, y, 0)) for y in (0, 1))
    assert x0 == pytest.approx(x1, abs=12) and y1 < y0
    press(driver, "view")
    assert np.allclose(rects(driver), home)


ZOOMS = {
    "wheel": lambda driver: driver.wheel(5),
    "pinch": lambda driver: driver.pinch((640, 380), 1.8),
    "keys": lambda driver: (driver.key_down("+"), driver.step(0.7), driver.key_up("+")),
    "pad": lambda driver: driver.pad("rs"),
}


@pytest.mark.parametrize("how", ZOOMS)
def test_zooming_in_then_panning_then_one_press_to_reset(driver, how):
    start(driver, 36)
    home = rects(driver)
    ZOOMS[how](driver)
    driver.settle()
    near = rects(driver)
    assert (near[:, 2] > 1.6 * home[:, 2]).all()
    driver.stick("right", 1, 0)
    driver.step(0.2)
    driver.stick("right", 0, 0)
    driver.settle()
    moved = rects(driver) - near
    assert np.allclose(moved, moved[0], atol=0.01) and moved[0][0] > 50
    driver.press("v")
    driver.settle()
    assert np.allclose(rects(driver), home)


def test_the_wheel_zooms_about_the_pointer_and_the_view_follows_the_arrows(driver):
    start(driver, 36)
    name = next(iter(tiles(driver, True)))
    centre = driver.targets[name].rect.centre
    driver.pointer_move(name)
    driver.wheel(8)
    driver.settle()
    assert driver.targets[name].rect.centre == pytest.approx(centre, abs=2)
    corner = max(tiles(driver, True), key=lambda each: sum(driver.targets[each].rect[:2]))
    with pytest.raises(Unreachable):
        driver.click(corner)
    while driver.focused != corner:
        driver.press("tab")
    driver.settle()
    driver.click(corner)
    assert f"tile/{view(driver)._chosen}" == corner


def test_the_timer_counts_a_sleeping_app_stops_in_a_pause_and_can_be_hidden(driver):
    start(driver, 1)
    while not driver.resting:
        driver.step(1 / 60)
    for _ in range(65 - int(view(driver).table.seconds)):
        driver.tick(1)
    assert driver.resting
    press(driver, "pause")
    driver.step(5)
    press(driver, "resume")
    assert {"1:05", "1:06"} & set(driver.texts)
    press(driver, "timer", "back", "mode/mahjong")
    assert not [text for text in driver.texts if ":" in text]


def test_the_map_shows_stars_and_time_and_the_menu_goes_on_to_the_next_level(driver):
    start(driver, 1)
    match(driver, *driver.state.solution)
    press(driver, "back")
    assert "3 of 108 stars" in driver.texts
    press(driver, "setup/mahjong")
    assert [driver.targets[f"level/{n}"].enabled for n in (1, 2, 3)] == [True, True, False]
    assert f"0:{int(saved(driver).levels[1].seconds):02}" in driver.texts
    press(driver, "back", "mode/mahjong")
    assert driver.state.level == 2


def test_practice_has_its_own_topics_layout_and_save(driver):
    start(driver, 13)
    match(driver, driver.state.solution[0])
    level = driver.state
    press(driver, "setup", "tab/practice", "topic/x2", "topic/x10", "layouts", "layout/star")
    driver.press("esc")
    press(driver, "start")
    assert (driver.state.topics, len(tiles(driver)), driver.state.level) == (("x5",), 54, None)
    match(driver, driver.state.solution[0])
    practice = driver.state
    press(driver, "setup", "tab/levels", "level/13")
    assert driver.state == level
    press(driver, "setup", "tab/practice", "continue", "back")
    driver.play("mahjong")
    assert driver.state == practice


def test_the_progress_page_lists_missed_facts_and_practises_them(driver):
    start(driver, 24)
    match(driver, driver.state.solution[0])
    name, _ = wrong_pair(driver)
    labels = {label := driver.targets[name].label}
    numbers = (n for n, each in tiles(driver, True).items() if each.isdigit())
    press(driver, name, next(n for n in numbers if worth(driver.targets[n].label) != worth(label)))
    press(driver, "setup", "tab/progress")
    assert {"50%  ·  1 right, 1 wrong", *(f"{label} = {worth(label)}" for label in labels)} <= set(
        driver.texts
    )
    press(driver, "practise")
    assert driver.state.level is None and labels <= set(driver.state.faces)


def test_a_dropped_layout_joins_practice_once_and_outlives_its_file(tmp_path):
    file = tmp_path / "ROWS.LAY"
    file.write_bytes(kyodai(ROWS, "Café by us").encode("cp1252"))
    with Driver(tmp_path) as driver:
        driver.drop_file(file)
        driver.drop_file(file)
        assert len(driver.notices) == 1 and "“Café” (8 tiles) was already" in driver.notices[0]
    file.unlink()
    with Driver(tmp_path) as driver:
        press(driver, "setup/mahjong", "tab/practice", "layouts")
        assert "layout/added-1" not in driver.targets
        press(driver, "layout/added-0", "remove")
        assert "Café" not in driver.texts
        press(driver, "remove", "done", "start")
        assert len(tiles(driver)) == len(ROWS)


def test_a_layout_given_as_an_option_is_played_kept_and_restarted_without_its_file(
    driver, tmp_path
):
    file = tmp_path / "rows.layout"
    file.write_text(kmahjongg(ROWS))
    driver.play("mahjong", seed=1, layout=file)
    file.unlink()
    match(driver, *driver.state.solution)
    assert "Board cleared!" in driver.texts and not saved(driver).levels
    press(driver, "again")
    assert len(tiles(driver)) == len(ROWS)
    press(driver, "setup")
    assert driver.targets["layouts"].label == "Layout: Rows"


def test_a_bad_layout_gets_a_message_and_disturbs_nothing(driver, tmp_path, capsys):
    file = tmp_path / "odd.layout"
    file.write_text(kmahjongg(ROWS[:7]))
    start(driver, 1)
    before = driver.state
    driver.drop_file(file)
    assert "odd number of tiles (7)" in driver.notices[0] and driver.state == before
    with pytest.raises(SystemExit, match="2"):
        main(["--data-dir", str(tmp_path), "play", "mahjong", "--set", f"layout={file}"])
    assert "odd number of tiles (7)" in capsys.readouterr().err


@pytest.mark.parametrize(("quality", "turns"), [("high", True), ("low", False)])
def test_the_sunburst_turns_only_where_there_is_ambient_motion(quality, turns):
    with Driver(size=(640, 480), quality=quality) as driver:
        start(driver, 1)
        corners = [driver.step(2) or driver.screenshot()[130:170, 110:170] for _ in range(2)]
        assert np.array_equal(*corners) != turns


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("photo.png", b"\x89PNG", "Parlour cannot open that file."),
        ("film.mp4", bytes(1_000_001), "Parlour cannot open that file."),
        ("mine.layout", b"\x89PNG", "not a Mahjong layout"),
        ("mine.txt", b"kmahjongg-layout-v1.1", "cut off"),
    ],
    ids=["picture", "large", "by suffix", "by header"],
)
def test_only_a_file_meant_as_a_layout_is_refused_as_one(driver, tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    driver.drop_file(tmp_path / name)
    assert words in driver.notices[0]


def test_after_a_practice_the_card_goes_back_to_the_unfinished_level(driver):
    driver.play("mahjong", seed=1, level=2)
    match(driver, driver.state.solution[0])
    level = driver.state
    driver.play("mahjong", seed=1, topics="x2")
    driver.settle()
    match(driver, *driver.state.solution)
    assert driver.outcome
    press(driver, "back", "mode/mahjong")
    assert driver.state == level


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_zoom_keeps_each_hinted_tile_within_reach_when_it_is_wanted(driver, seed):
    driver.resize((640, 480))
    start(driver, 36, seed)
    press(driver, "hint", "hint", "hint", "view")
    assert "Try the two tiles with a bulb" in driver.texts
    for _ in range(2):
        driver.tap(f"tile/{view(driver)._targets.cursor}")
        driver.settle()
    assert len(driver.history) == 1


def test_a_blocked_tile_answers_a_finger_before_it_lifts(driver):
    start(driver, 1)
    x, y, w, h = map(round, driver.targets["tile/5"].rect)
    before = driver.screenshot()[y : y + h, x : x + w]
    driver.pointer_down("tile/5", touch=True)
    changed = (driver.screenshot()[y : y + h, x : x + w] != before).any(axis=2)
    assert not driver.targets["tile/5"].enabled and changed.mean() > 0.3


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_press_ends_the_fireworks_and_a_replay_has_none(driver, device):
    def clear_the_level():
        start(driver, 6)
        for tile in (tile for pair in driver.state.solution for tile in pair):
            driver.click(f"tile/{tile}")
            driver.step(0.1)
        driver.step(0.7)

    driver.progress("mahjong").update(Record, lambda _: cleared(range(1, 6)))
    clear_the_level()
    assert "World 1 complete!" in driver.texts and "again" not in driver.targets
    DEVICES[device](driver, "finale")
    driver.step(0.1)
    assert driver.targets["again"].label == "Next world" and driver.state.level == 6
    clear_the_level()
    assert "again" in driver.targets and "finale" not in driver.targets


@pytest.mark.parametrize(("level", "seed"), [(24, 2), (12, 1), (18, 1), (36, 1)])
def test_zoom_shows_both_hinted_tiles_or_says_how_to_reach_the_second(driver, level, seed):
    start(driver, level, seed)
    press(driver, "hint", "hint", "hint")
    pair = [f"tile/{tile}" for tile in view(driver)._hints.pair]
    before = driver.targets[pair[0]].rect.w
    press(driver, "view")
    rects = [driver.targets[tile].rect for tile in pair]
    both = all(rect.x >= 0 and rect.right <= 1280 and 60 <= rect.y < 640 for rect in rects)
    told = "Try the tile with a bulb, and the view moves to its pair" in driver.texts
    assert rects[0].w > 1.15 * before and both != told


def test_the_last_equation_shows_at_once_on_a_keyboard(driver):
    start(driver, 1)
    while driver.outcome is None:
        driver.settle()
        for _ in range(3):
            driver.press("h")
            driver.settle()
        driver.press("enter")
        driver.press("enter")
    assert view(driver)._remark.text in driver.texts


def test_a_match_that_leaves_no_move_shows_its_equation_before_the_offer():
    with Driver(games=games()) as driver:
        driver.play("mahjong", seed=TRAPPED)
        match(driver, (2, 3), (4, 5))
        for tile in (7, 6):
            DEVICES["keyboard"](driver, f"tile/{tile}")
        driver.step(0.4)
        assert "2 + 2 = 4" in driver.texts and "No moves left" not in driver.texts
        driver.press("enter")
        driver.settle()
        assert "No moves left" in driver.texts and len(driver.history) == 3


def said(driver, *targets):
    before = len(driver.spoken)
    press(driver, *targets)
    return driver.spoken[before:]


def test_the_board_a_choice_and_a_match_are_spoken_and_then_nothing_more(trapped):
    assert "2 pairs are left. 3 tiles are free: 2 plus 3, 2 plus 2, 4." in said(
        trapped, "undo", "redo"
    )
    assert trapped.targets["tile/0"].value == "row 1, column 2, layer 1, Another tile lies on it"
    assert "2 plus 2, row 2, column 2, layer 1, chosen" in said(trapped, "tile/7")
    assert trapped.targets["tile/7"].state == "chosen"
    words = said(trapped, "tile/6")
    assert words.count("A match.") == words.count("2 plus 2 equals 4") == 1
    assert words.count("No moves left. A shuffle always leaves a way to win.") == 1
    trapped.pointer_move((1, 1))
    before = trapped.spoken
    trapped.step(2)
    assert trapped.spoken == before
    assert said(trapped, "offer/shuffle").count("The tiles are shuffled.") == 1


def test_a_wrong_pair_is_spoken_every_time(trapped):
    words = said(trapped, "tile/1", "tile/6")
    assert words.index("Not a match.") < words.index("2 plus 3 equals 5, not 4")
    assert "Not a match." in said(trapped, "tile/1", "tile/6")


def test_a_hint_is_spoken_with_its_places_or_with_the_way_back(trapped):
    lost = "This board cannot be cleared. There was still a way 2 moves ago."
    assert lost in said(trapped, "hint")
    (hint,) = (
        words for words in said(trapped, "offer/back", *["hint"] * 3) if "Hint: match" in words
    )
    assert hint.count(", at row ") == 2


def test_a_level_card_says_its_number_its_stars_and_its_lock(driver):
    driver.progress("mahjong").update(Record, lambda _: cleared([1]))
    press(driver, "setup/mahjong")
    first, third = driver.targets["level/1"], driver.targets["level/3"]
    assert first.value == "Level 1  ·  2 of 3 stars  ·  1:00"
    assert (third.value, third.state) == ("Level 3  ·  Clear level 2", "locked")


def test_a_hint_outlasts_a_wrong_pair(driver):
    start(driver, 22)
    press(driver, "hint", "hint", "hint")
    pair = view(driver)._hints.pair
    press(driver, *wrong_pair(driver))
    assert view(driver)._hints.pair == pair and not driver.history


def test_a_wrong_pair_ends_the_run_after_an_undone_ending_too(driver):
    start(driver, 3)
    solution = driver.state.solution
    match(driver, *solution)
    press(driver, *["undo"] * (len(solution) - 1))
    press(driver, *wrong_pair(driver))
    match(driver, solution[1])
    assert driver.state.run == 1


def test_a_pair_made_again_after_restarting_a_daily_is_not_a_right_answer(driver):
    press(driver, "daily", "of/mahjong", f"day/{daily.today()}")
    pair = next(
        p for p in driver.state.open_pairs() if not look_alike(*(driver.state.faces[t] for t in p))
    )
    match(driver, pair)
    driver.probe.sitting.restart()
    driver.settle()
    match(driver, pair)
    assert saved(driver).topics[driver.state.topics[0]] == Tally(right=1, given=1)


def test_every_world_of_every_page_is_translated_and_fits_the_smallest_window():
    tallies = dict.fromkeys(TITLES, Tally(right=120, wrong=34))
    record = Record(
        dict.fromkeys(range(1, 37, 6), Best(2, 600)), tallies, {"1/2 of 8": Missed(1, 1)}
    )
    with Driver(size=(480, 480), language="pseudo") as driver:
        driver.progress("mahjong").update(Record, lambda _: record)
        start(driver, 2)
        match(driver, driver.state.solution[0])
        press(driver, "setup")
        for tab, world in itertools.product(("levels", "practice", "progress"), range(1, 7)):
            driver.click(f"tab/{tab}")
            driver.click(f"world/{world}")
            assert not driver.clipped and not untranslated(words_of(driver)), (tab, world)
