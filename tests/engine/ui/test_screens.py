"""What must hold on every screen, at every size."""

import itertools

import pytest

from cataloguing.proofing import untranslated, words_of
from parlour import Rect, theme
from parlour.driver import Driver
from playing import arrow_ways
from sample_game import variant
from staging.staged import games
from staging.tour import tour

SIZES = [(1280, 720), (800, 1280), (640, 480), (480, 480), (1920, 1080)]


def check_screen(driver, size, screen):
    window, targets = Rect(0, 0, *size).inset(-0.5), driver.probe.targets
    buttons = {
        name: driver.targets[name].rect
        for name, t in targets.items()
        if t.focusable and not t.is_piece
    }
    # A split table shrinks as a whole in a window under 960x600.
    scale = min(max(size) / 960, min(size) / 600, 1) if len(driver.states) > 1 else 1
    for name, rect in buttons.items():
        assert min(rect.w, rect.h) >= scale * theme.BUTTON - 0.01, (screen, name)
    for name, (_, _, rect) in driver.targets.items():
        assert window.contains(rect[:2]) and window.contains((rect.right, rect.bottom)), (
            screen,
            name,
        )
    for one, other in itertools.combinations(buttons, 2):
        assert not buttons[one].inset(0.01).overlaps(buttons[other]), (screen, one, other)
    assert not driver.clipped, screen

    reached = {name for name, _ in arrow_ways(driver)}
    assert {name for name, t in targets.items() if t.enabled and t.focusable} <= reached, screen


@pytest.mark.parametrize(
    ("size", "text_size"),
    [*((size, "100") for size in SIZES), ((1280, 720), "150"), ((800, 1280), "150")],
    ids=str,
)
@pytest.mark.usefixtures("slow_display")
def test_buttons_are_large_apart_inside_the_window_and_reachable_by_arrows(size, text_size):
    with Driver(size=size, games=games()) as driver:
        driver.change_setting("text_size", text_size)
        screens = [check_screen(driver, size, screen) or screen for screen in tour(driver)]
    assert len(screens) >= 67


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
@pytest.mark.usefixtures("slow_display")
def test_in_pseudo_no_word_is_untranslated_or_clipped(size):
    found = {}
    with Driver(size=size, games=games(), language="pseudo") as driver:
        for screen in tour(driver):
            found |= dict.fromkeys(untranslated(words_of(driver)) + driver.clipped, screen)
        assert not found and not untranslated(driver.spoken)


def test_a_plain_string_and_one_that_has_no_room_are_both_found():
    with Driver(games=[variant(title="Far too long a title " * 4)], language="pseudo") as driver:
        driver.play("sample")
        assert "Finish" in untranslated(words_of(driver))
        assert driver.clipped == ["Far too long a title " * 4]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("count", [2, 4, 5])
def test_the_menu_has_room_for_more_games(size, count):
    with Driver(size=size, games=[variant(f"game{n}") for n in range(count)]) as driver:
        check_screen(driver, size, "menu")
        driver.click(f"mode/game{count - 1}")
        assert driver.mode == f"game{count - 1}"


@pytest.mark.parametrize("count", [1, 2])
def test_the_bundled_games_keep_their_buttons_beside_plug_ins(count):
    with Driver(games=[*games(), *(variant(f"game{n}") for n in range(count))]) as driver:
        for size in [*SIZES, (960, 600)]:
            driver.resize(size)
            check_screen(driver, size, size)


def test_tab_and_the_shoulder_buttons_cycle_through_everything(driver):
    driver.play("four", seed=1)
    start, seen = driver.focused, []
    while start not in seen:
        driver.press("tab")
        seen.append(driver.focused)
    assert set(seen) == {name for name, target in driver.targets.items() if target.enabled}
    driver.pad("lb")
    assert driver.focused == seen[-2]


def test_a_button_has_five_different_looks(driver):
    def look():
        x, y, w, h = map(round, driver.targets["undo"].rect.inset(-6))
        driver.step(0.3)
        return driver.screenshot()[y : y + h, x : x + w].tobytes()

    driver.play("four", seed=1, opponent="friend")
    looks = [look()]
    driver.click("column/0")
    driver.settle()
    looks.append(look())
    driver.pointer_move("undo")
    looks.append(look())
    driver.pointer_down("undo")
    looks.append(look())
    while driver.focused != "undo":
        driver.press("tab")
    assert len({*looks, look()}) == 5


@pytest.mark.parametrize(
    ("ink", "paper"),
    [
        ("CREAM", "RAISED"),
        ("CREAM", "PANEL"),
        ("MUTED", "PANEL"),
        ("MUTED", "NIGHT"),
        ("GOLD", "PANEL"),
        ("NIGHT", "GOLD"),
    ],
)
def test_text_has_enough_contrast(ink, paper):
    def luminance(name):
        r, g, b = (((c + 0.055) / 1.055) ** 2.4 for c in getattr(theme, name)[:3])
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (ink, paper)))
    assert lighter / darker >= 4.5
