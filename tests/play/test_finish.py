"""What a new player meets: words for the device in hand, and a focus that goes where it is sent."""

from dataclasses import replace
from datetime import date
from itertools import pairwise
from unittest import mock

import numpy as np
import pytest

import staged
from mahjong_play import match
from parlour import Best, Lesson, Ui, find_modes, theme
from parlour.core import daily
from parlour.core.jobs import finish
from parlour.driver import Driver
from parlour.gfx import canvas
from parlour.gfx.canvas import Canvas, _starker
from parlour.gfx.text import Typesetter
from parlour.play.trophies import prizes
from parlour.plugin.registry import load_catalogue
from parlour.scenes.household import toast
from parlour.scenes.lessons import PIP
from parlour_games.dice.record import _line
from parlour_games.four.computer import choose
from parlour_games.four.game import GAME as FOUR
from parlour_games.four.scenery import COLOURS
from playing import arrow_ways, press

pytestmark = pytest.mark.usefixtures("slow_display")


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("shells", "Press A on Start, and keep your eye on the ball."),
        ("dice/board", "Aim at a free cell, and press A to place the dice."),
        ("dice/jar", "Aim left or right, and press A to drop the die."),
        ("mahjong", "Press A on two bright tiles that are worth the same."),
        ("four", "Choose a column, and press A to drop your disc."),
    ],
)
def test_a_lesson_names_the_pads_button_to_a_player_with_a_pad(driver, mode, words):
    driver.click(f"mode/{mode}")
    driver.settle()
    assert words not in " ".join(driver.texts)
    driver.pad("left")
    assert words in " ".join(driver.texts)


@pytest.mark.parametrize("size", [(640, 480), (800, 1280)])
def test_a_narrow_lesson_fills_a_pip_for_each_step(size):
    with Driver(size=size) as driver:
        press(driver, "mode/dice/board")
        filled = []
        for _ in range(4):
            with mock.patch.object(Canvas, "box", autospec=True, side_effect=Canvas.box) as box:
                driver.frame()
            filled.append(len({c.args[1] for c in box.mock_calls if c.args[1][2:] == (PIP, PIP)}))
            press(driver, "lesson/next")
        assert filled == [1, 2, 3, 4]


def test_the_hint_that_a_lesson_points_at_ends_it_and_is_explained():
    mode = replace(FOUR.modes[0], lessons=(Lesson("Press Hint.", target="hint"),))
    with Driver(games=[replace(FOUR, modes=(mode,))]) as driver:
        press(driver, "mode/four")
        assert "Press Hint." in driver.texts
        press(driver, "hint")
        assert "lesson/next" not in driver.targets
        assert [text for text in driver.texts if text.startswith("Try column")]


@pytest.mark.parametrize("helped", [False, True])
def test_a_win_over_the_computer_says_if_help_kept_it_from_counting(driver, helped):
    driver.play("four", seed=1, opponent="easy")
    press(driver, *["hint"] * helped)
    while not driver.outcome:
        press(driver, f"column/{finish(choose(driver.state, 'hard')).column}")
    assert driver.outcome.result == "won"
    assert any(text.startswith("Assisted win") for text in driver.texts) == helped


def test_the_shelf_says_which_trophies_help_would_forfeit(driver):
    press(driver, "trophies")
    after = dict(pairwise(driver.texts))
    assert after["Jeweller"] == "no help" and "no help" not in (
        after["Regular"],
        after["Percentile"],
    )


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (640, 480)])
def test_every_mode_has_its_shared_buttons_in_one_order_down_to_the_corner(size):
    with Driver(size=size) as driver:
        corners = set()
        for mode in find_modes():
            driver.play(mode, seed=1)
            shared = ("undo", "redo", "hint", "restart", "setup")
            rects = [driver.targets[name].rect for name in shared if name in driver.targets]
            assert all(a.bottom < b.y and a.x == b.x for a, b in pairwise(rects)), mode
            corners.add((rects[-1].right, rects[-1].bottom))
        assert len(corners) == 1


def test_the_shell_games_last_lesson_ends_with_a_pick_and_never_in_a_shuffle(driver):
    press(driver, "mode/shells", "lesson/next", "lesson/next", "start")
    assert "lesson/next" in driver.targets
    press(driver, "shell/0")
    assert "lesson/next" not in driver.targets


def test_under_reduced_motion_the_board_fades_to_its_full_size_when_the_lessons_end(driver):
    press(driver, "settings", "settings/reduced_motion", "back", "mode/dice/board")
    before = driver.targets["cell/0"].rect
    driver.click("lesson/skip")
    assert driver.targets["cell/0"].rect.w > before.w
    assert driver._app.compositor.frame.fade > 0.5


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


def test_a_cleared_daily_is_called_one_and_leads_to_one_that_is_not_done(driver, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 3, 4))
    press(driver, "daily")
    press(driver, "of/mahjong")
    press(driver, f"day/{daily.today()}")
    assert "Daily, 4 Mar" in driver.texts and "Practice" not in driver.texts
    match(driver, *driver.state.solution)
    assert {"Daily solved!", "More dailies"} <= set(driver.texts)
    press(driver, "again")
    assert driver.mode is None and driver.focused == "of/dice/board"
    press(driver, "of/dice/board", f"day/{daily.today()}")
    assert driver.mode == "dice/board"


@pytest.mark.parametrize("drag", [(150, 150), (-170, 170), (150, -100), (-170, -100)])
def test_a_free_tile_stays_bright_however_the_board_is_tilted(driver, drag):
    def brightest():
        return np.percentile(driver.screenshot()[200:600, 400:880].min(axis=2), 97)

    driver.play("mahjong", seed=2, level=24)
    driver.settle()
    at_rest = brightest()
    driver.drag((640, 300), (640 + drag[0], 300 + drag[1]))
    driver.settle()
    assert brightest() > at_rest - 15


def test_the_title_gives_way_to_zoomed_tiles_and_a_buttons_caption_to_an_offer():
    with Driver(size=(800, 1280), games=staged.games()) as driver:
        driver.play("mahjong", seed=1, level=1)
        driver.settle()
        assert "Math Mahjong" in driver.texts
        driver.pinch((400, 800), 3)
        driver.settle()
        assert "Math Mahjong" not in driver.texts

        driver.resize((1280, 720))
        driver.play("mahjong", seed=staged.TRAPPED, level=4)
        press(driver, *(f"tile/{tile}" for tile in range(2, 8)))
        driver.pad("left")
        assert driver.focused == "view" and "A: Zoom" not in driver.texts


def test_high_contrast_darkens_panels_but_not_the_players_colours():
    assert all(_starker(colour) == colour for colour in COLOURS.values())
    assert _starker(theme.PANEL).luma < theme.PANEL.luma / 2


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (900, 700)])
def test_the_engines_buttons_keep_their_places_in_every_game(driver, size):
    driver.resize(size)
    corners = set()
    for mode in find_modes():
        driver.play(mode, seed=1)
        rects = {name: target.rect for name, target in driver.targets.items()}
        corners.add(tuple(rects[name] for name in ("back", "help", "mute", "pause")))
        assert rects["restart"].x > 0.75 * size[0] and rects["restart"].y > 0.45 * size[1], mode
        assert "undo" not in rects or rects["undo"].x == rects["restart"].x, mode
    assert len(corners) == 1


@pytest.mark.parametrize("size", [(1280, 720), (640, 480)])
def test_the_left_handed_corners_are_the_same_in_every_game(driver, size):
    driver.resize(size)
    press(driver, "settings", "tab/access", "settings/left_handed", "back")
    corners = set()
    for mode in find_modes():
        driver.play(mode, seed=1)
        corners.add(tuple(driver.targets[name].rect for name in ("back", "help", "mute", "pause")))
    assert len(corners) == 1 and driver.targets["back"].rect.x > size[0] / 2


def test_in_a_small_menu_a_toast_takes_the_titles_place_and_a_waiting_game_is_named():
    with Driver(size=(640, 480), games=staged.games()) as driver:
        driver.play("dice/board", seed=staged.LONG_CHAIN)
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
        driver.play("dice/board", seed=staged.LONG_CHAIN)
        driver.click("cell/12")
        driver.step(2)
        assert "Chain reaction" in driver.texts and "Dice Merge" not in driver.texts
        assert [text for text in driver.texts if text.startswith("Drag the dice")]


@pytest.mark.parametrize("size", [(1024, 768), (640, 480)])
def test_a_toast_waits_for_a_lesson_that_has_its_place(size):
    with Driver(size=size, games=staged.games()) as driver:
        driver.play("dice/board", seed=staged.LONG_CHAIN)
        press(driver, "help", "teach", "cell/12")
        earned = driver.trophies
        for _ in range(4):
            driver.step(1)
            assert not [text for text in driver.texts if earned[0] in text]
        assert driver.trophies == earned and driver._app.can_sleep
        driver.click("lesson/skip")
        driver.step(2)
        assert [text for text in driver.texts if earned[0] in text]


@pytest.mark.parametrize("animation", ["slow", "normal", "fast"])
def test_a_toast_comes_after_the_feat_at_every_speed(animation):
    with Driver(games=staged.games()) as driver:
        driver._app.household.preferences.change("animation", animation)
        driver.play("dice/board", seed=staged.LONG_CHAIN)
        driver.click("cell/12")
        seen = [text for _ in range(40) for text in driver.step(0.1) or driver.texts]
        assert seen.index("Combo ×3") < seen.index("Chain reaction")


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)])
def test_a_card_keeps_its_line_beside_a_best_and_the_jars_card_cuts_no_ladder(size):
    with Driver(size=size, games=staged.games()) as driver:
        driver.play("dice/jar", seed=staged.BRIMFUL)
        driver.settle()
        assert ("d100" in driver.texts) is (size[0] > size[1])
        press(driver, "back")
        assert "Jar best: 2,310" in driver.texts
        assert "Merge equal dice, on a board or in a jar." in " ".join(driver.texts)


def test_the_pad_is_not_told_that_a_starts_while_it_is_on_a_bet(driver):
    driver.play("shells", seed=1)
    driver.settle()
    driver.pad("left")
    assert driver.focused == "bet/max"
    assert "Choose a bet, and start  ·  A to press" in driver.texts


@pytest.mark.parametrize("size", [(1280, 720), (640, 480)])
def test_an_assisted_score_does_not_push_the_other_modes_best_off_the_card(size):
    with Driver(size=size, games=staged.games()) as driver:
        driver.play("dice/jar", seed=staged.BRIMFUL)
        driver.settle()
        driver.play("dice/board", seed=staged.LONG_CHAIN)
        press(driver, "hint", "cell/12", "restart", "confirm", "back")
        assert "Board: 16,204 assisted  ·  Jar: 2,310" in "  ·  ".join(driver.texts)
        driver.play("dice/board", seed=staged.LAST_CELL)
        press(driver, "cell/12", "back")
        assert "Board: 7,481  ·  Jar: 2,310" in "  ·  ".join(driver.texts)


def test_a_toast_outlasts_a_new_game_but_does_not_follow_into_another_mode():
    with Driver(games=staged.games()) as driver:
        driver.play("dice/board", seed=staged.LONG_CHAIN)
        driver.click("cell/12")
        driver.play("dice/board", seed=1)
        assert "Fireworks" in driver.trophies
        driver.play("dice/jar", seed=1)
        assert not driver.trophies


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (800, 1280)])
def test_the_board_gives_way_to_an_offer_and_comes_back(size):
    with Driver(size=size, games=staged.games()) as driver:
        driver.play("mahjong", seed=staged.TRAPPED, level=4)
        press(driver, "tile/2", "tile/3", "tile/4", "tile/5")

        def tiles():
            return [t.rect for name, t in driver.targets.items() if name.startswith("tile/")]

        before = tiles()
        press(driver, "hint")
        assert not any(map(driver.targets["offer"].rect.overlaps, tiles()))
        press(driver, "offer/stay")
        assert tiles() == before
        press(driver, "hint")
        driver.press("esc")
        driver.settle()
        assert driver.mode == "mahjong" and "offer" not in driver.targets


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (800, 1280)])
def test_in_a_game_a_notice_stands_at_the_foot_and_hides_no_button(driver, tmp_path, size):
    driver.resize(size)
    for mode in ("dice/board", "dice/jar", "four", "mahjong", "shells"):
        driver.play(mode, seed=1)
        driver.drop_file(tmp_path)
        driver.step(0.5)
        with mock.patch.object(Ui, "box", autospec=True, side_effect=Ui.box) as box:
            driver.frame()
        paper = box.call_args.args[1].scaled(driver._app.compositor.zoom)
        buttons = (driver.targets.get(name) for name in ("undo", "hint", "start", "restart"))
        assert "It is a folder" in " ".join(driver.texts) and paper.y > 0.6 * size[1]
        assert not any(button and button.rect.overlaps(paper) for button in buttons)


def test_a_dies_face_darkens_into_its_bevel_without_a_bright_hairline():
    with Driver(size=(1920, 1080), games=staged.games({1: staged.tray("1", "2")})) as driver:
        driver.play("dice/board", seed=1)
        driver.step(1)
        x, y, w, h = driver.targets["cell/0"].rect
        down = driver.screenshot()[round(y + 0.3 * h) : round(y + 0.75 * h), round(x + 0.7 * w)]
    red, green = down.astype(int).T[:2]
    assert (red > green + 60).all() and red[-1] < red[0] - 30
    assert (green - np.minimum.accumulate(green)).max() <= 4


@pytest.mark.parametrize("mode", ["dice/board", "four", "mahjong", "shells"])
def test_a_still_life_plays_on_to_a_pose_of_rest_when_the_pointer_leaves(driver, mode):
    menu, game = driver._app.launcher.stack.top, driver._app.household.catalogue.find(mode)[0]
    driver.pointer_move(f"mode/{mode}")
    driver.step(0.4)
    driver.pointer_move((640, 40))
    assert menu.lively
    driver.step(game.preview_beat)
    assert not menu.lively and menu._lived[game.id] == game.preview_beat


def test_a_few_moves_before_a_hint_are_not_the_menus_best():
    assert _line("Board", Best(113, 852), alone=False) == "Board: 852 assisted"


def test_a_lesson_says_paused_out_of_focus_and_a_result_does_not():
    with Driver(games=staged.games()) as driver:
        press(driver, "mode/dice/jar")
        driver.lose_focus()
        assert "Paused" in driver.texts and "lesson/next" in driver.targets
        driver.gain_focus()
        driver.play("dice/board", seed=staged.LAST_CELL)
        press(driver, "cell/12")
        driver.lose_focus()
        assert "Paused" not in driver.texts and "again" in driver.targets


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (900, 720), (800, 1280), (640, 480)])
def test_start_is_never_in_smaller_type_than_the_bets(size):
    with Driver(size=size) as driver:
        sizes = type_sizes(driver, "shells")
        assert sizes["Start"] >= sizes["Max"]


def test_mahjongs_equation_is_sheltered_from_the_confetti(driver):
    driver.play("mahjong", seed=1, level=4)
    driver.settle()
    match(driver, driver.state.solution[0])
    with mock.patch.object(Ui, "shelter", autospec=True) as shelter:
        driver.frame()
    assert any(call.args[1].y > 600 for call in shelter.mock_calls)


def type_sizes(driver, mode):
    """Of each text in a mode's first frame, in window points."""
    canvas._memory.cache_clear()
    with mock.patch.object(Typesetter, "line", autospec=True, side_effect=Typesetter.line) as line:
        driver.play(mode, seed=1)
    return {call.args[1]: call.args[3] for call in line.mock_calls}


@pytest.mark.parametrize(
    ("size", "titled"),
    [((1280, 720), True), ((1280, 800), True), ((800, 1280), True), ((1024, 768), False)],
)
def test_every_mode_has_its_title_in_one_size_or_none_has(size, titled):
    with Driver(size=size) as driver:
        modes = driver._app.household.catalogue.modes
        sizes = {type_sizes(driver, name).get(mode.title) for name, mode in modes.items()}
        assert len(sizes) == 1 and (None not in sizes) == titled


def test_larger_text_never_shrinks_mahjongs_large_buttons(driver):
    sizes = []
    for text_size in ("100", "125", "150"):
        driver._app.household.preferences.change("text_size", text_size)
        sizes.append(type_sizes(driver, "mahjong"))
    assert all(each[name] >= sizes[0][name] for each in sizes for name in ("Shuffle", "Hint"))


def test_mahjongs_hint_is_explained_during_a_lesson(driver):
    press(driver, "mode/mahjong", "hint")
    assert "lesson/next" in driver.targets and "Try the two tiles with a bulb" in driver.texts


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1024, 768), (853, 480), (640, 480)])
@pytest.mark.parametrize("mode", ["mahjong", "shells"])
def test_a_toast_covers_no_button_of_a_wide_game(mode, size):
    with Driver(size=size) as driver:
        driver.play(mode, seed=1)
        every = prizes(load_catalogue())
        driver._app.room.toasts.waiting.append(next(p for p in every if p.key == "dailies"))
        driver.step(2)
        with mock.patch.object(Canvas, "box", autospec=True, side_effect=Canvas.box) as box:
            with mock.patch.object(toast, "_draw_toast", side_effect=toast._draw_toast) as draw:
                driver.frame()
            box.reset_mock()
            toast._draw_toast(*draw.call_args.args)
        buttons = (t.rect for t in driver._app.compositor.targets.values() if not t.is_piece)
        card = box.mock_calls[0].args[1]
        assert card.w > 64 and not any(map(card.overlaps, buttons))


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280), (640, 480), (480, 640)])
@pytest.mark.parametrize("mode", find_modes())
def test_the_d_pad_reaches_every_button_during_a_lesson_and_after(mode, size):
    def missed():
        reached = {name for name, _ in arrow_ways(driver)}
        targets = driver._app.compositor.targets.values()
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


@pytest.mark.parametrize("text_size", ["100", "125", "150"])
def test_no_shadow_dims_the_word_hold(text_size):
    with Driver(size=(800, 1280)) as driver:
        driver._app.household.preferences.change("text_size", text_size)
        driver.play("dice/board", seed=1)
        driver.settle()
        x, y, w, _ = map(round, driver.targets["hold"].rect)
        zoom = driver._app.compositor.zoom
        upper_half = driver.screenshot()[y - round(24 * zoom) : y - round(19 * zoom), x : x + w]
        assert upper_half.min(axis=2).max() > 215


def test_the_prompt_speaks_of_turning_only_for_a_double():
    with Driver(games=staged.games()) as driver:
        for seed, is_double in ((staged.MIDGAME, True), (staged.LAST_CELL, False)):
            driver.play("dice/board", seed=seed)
            assert any("to turn" in text for text in driver.texts) == is_double
