"""Keyboards of other countries, held keys and compositions, through SDL's own events."""

import pygame
import pytest
from pygame import KMOD_LCTRL, KMOD_NUM

import raw_events
from four_play import click_through, played
from parlour.input.layouts import US
from parlour.platform import sdl
from playing import press
from sample_game import SampleView

PLACES = {name: scancode for scancode, name in US.items()}
ROWS = "qwertyuiop[]asdfghjkl;'zxcvbnm,./-+"
LAYOUTS = {
    "russian": "йцукенгшщзхъфывапролджэячсмитьбю.-=",
    "french": "azertyuiop^$qsdfghjklmùwxcvbn,;:!)=",
    "german": "qwertzuiopü+asdfghjklöäyxcvbnm,.-ß´",  # noqa: RUF001
    "colemak": "qwfpgjluy;[]arstdhneio'zxcvbkm,./-=",
    "dvorak": "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz[]",
}
OTHER_SCRIPTS = {
    "greek": ";ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./-=",  # noqa: RUF001
    "hebrew": "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.-=",
}
DEAD_KEY = 1 << 30


@pytest.fixture
def typist(monkeypatch):
    def use(driver, layout):
        """Returns a function that presses the key where a US keyboard has this one."""
        pairs = zip(ROWS, (LAYOUTS | OTHER_SCRIPTS)[layout], strict=True)
        printed = {
            PLACES[us]: DEAD_KEY if own == "\N{ACUTE ACCENT}" else ord(own) for us, own in pairs
        }
        monkeypatch.setattr(sdl, "key_at", printed.get)
        raw_events.push("I", pygame.KEYMAPCHANGED)

        def strike(us, mod=0, seconds=1 / 60):
            for down in (True, False):
                raw_events.key(PLACES[us], printed[PLACES[us]], down=down, mod=mod)
                driver.step(seconds)

        return strike

    return use


@pytest.fixture
def hotseat(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, "012345")
    return driver


def strike_key(driver, scancode, code, mod=0, types=""):
    raw_events.key(scancode, code, down=True, mod=mod)
    if types:
        raw_events.text(types)
    raw_events.key(scancode, code, down=False, mod=mod)
    driver.step(1 / 60)


def test_a_russian_keyboard_has_every_shortcut_under_its_own_letters(hotseat, typist):
    strike = typist(hotseat, "russian")
    strike("z")
    strike("z", KMOD_LCTRL)
    assert played(hotseat) == "0123" and "Я" in hotseat.texts and "Z" not in hotseat.texts
    strike("p")
    assert "resume" in hotseat.targets
    strike("q", KMOD_LCTRL)
    assert not hotseat.running


@pytest.mark.parametrize("layout", LAYOUTS)
def test_tilting_is_under_the_left_hand_and_every_command_has_the_key_that_is_named(
    sample, typist, layout
):
    strike = typist(sample, layout)
    for us, way in zip("wasd", [(0, -1), (-1, 0), (0, 1), (1, 0)], strict=True):
        SampleView.latest.steers.clear()
        strike(us, seconds=0.1)
        (dx, dy) = SampleView.latest.steers[0].drag
        assert ((dx > 0) - (dx < 0), (dy > 0) - (dy < 0)) == way
    press(sample, "pause", "settings", "tab/keys")
    names = {}
    for _ in range(5):
        names |= {name: t.label for name, t in sample.targets.items() if name.startswith("key/")}
        press(sample, "page/next")
    assert "None" not in names.values() and len(set(names.values())) == len(names)
    assert names["key/tilt-left"] == LAYOUTS[layout][ROWS.index("a")].upper()


def test_a_french_keyboard_zooms_out_and_undoes(sample, typist):
    strike = typist(sample, "french")
    strike("-", seconds=0.1)
    assert SampleView.latest.steers.pop().zoom < 1
    SampleView.latest.steers.clear()
    raw_events.key(pygame.KSCAN_6, "6", down=True)
    sample.step(0.1)
    raw_events.key(pygame.KSCAN_6, "6", down=False)
    assert SampleView.latest.steers.pop().zoom < 1
    for place, mod in (("z", 0), ("w", KMOD_LCTRL)):  # the key marked W, and Ctrl with Z
        sample.drag("cube", "pad/1")
        assert sample.history
        strike(place, mod)
        assert not sample.history
        sample.settle()


def test_any_letter_can_be_bound(hotseat, typist):
    strike = typist(hotseat, "german")
    press(hotseat, "pause", "settings", "tab/keys", "page/next", "key/undo")
    strike(";")
    assert hotseat.targets["key/undo"].label == "Ö"
    press(hotseat, "back", "resume")
    strike(";")
    assert played(hotseat) == "01234"


def test_a_key_that_another_script_lacks_gives_its_command_back(hotseat, typist):
    strike = typist(hotseat, "german")
    press(hotseat, "pause", "settings", "tab/keys", "page/next", "key/undo")
    strike(";")
    press(hotseat, "back", "resume")
    typist(hotseat, "russian")("z")
    assert played(hotseat) == "01234"


def test_a_dead_key_is_bound_under_a_name_of_its_own(hotseat, typist):
    strike = typist(hotseat, "german")
    press(hotseat, "pause", "settings", "tab/keys", "page/next", "key/undo")
    strike("+")
    assert hotseat.targets["key/undo"].label == "Accent"
    press(hotseat, "back", "resume")
    for us in "]+":  # the key marked +, and then the accent
        strike(us)
    assert played(hotseat) == "01234"


@pytest.mark.parametrize(
    ("layout", "undo"), [("greek", "\N{GREEK CAPITAL LETTER ZETA}"), ("hebrew", "Z")]
)
def test_other_scripts_quit_and_name_keys_in_letters_that_can_be_shown(
    hotseat, typist, layout, undo
):
    strike = typist(hotseat, layout)
    strike("z")
    assert played(hotseat) == "01234" and undo in hotseat.texts
    strike("q", KMOD_LCTRL)
    assert not hotseat.running


def test_the_keypad_is_arrows_without_num_lock_and_digits_with_it(hotseat, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    strike_key(hotseat, pygame.KSCAN_KP_4, pygame.K_KP_4)
    strike_key(hotseat, pygame.KSCAN_KP_1, pygame.K_KP_1)
    assert (played(hotseat), hotseat.focused) == ("012345", "column/4")
    strike_key(hotseat, pygame.KSCAN_KP_4, pygame.K_KP_4, KMOD_NUM)
    assert played(hotseat) == "0123453"


def test_undo_and_redo_repeat_while_they_are_held(hotseat):
    for mod, moves in ((0, ""), (KMOD_LCTRL | pygame.KMOD_LSHIFT, "012345")):
        raw_events.key(pygame.KSCAN_Z, "z", down=True, mod=mod)
        hotseat.step(2)
        raw_events.key(pygame.KSCAN_Z, "z", down=False)
        assert played(hotseat) == moves
    hotseat.click("undo")
    hotseat.step(1)
    assert played(hotseat) == "01234"


@pytest.fixture
def naming(driver):
    press(driver, "players", "add")
    for letter in "jos":
        strike_key(driver, PLACES[letter], letter, types=letter)
    return driver


def test_backspace_repeats_in_a_name_and_does_not_run_on_out_of_the_screen(naming):
    raw_events.key(pygame.KSCAN_BACKSPACE, pygame.K_BACKSPACE, down=True)
    naming.step(0.2)
    assert "jo" in naming.texts
    naming.step(2)
    assert "Name" in naming.texts and "done" in naming.targets


ENDINGS = {
    "backspace": (pygame.KSCAN_BACKSPACE, pygame.K_BACKSPACE),
    "enter": (pygame.KSCAN_RETURN, pygame.K_RETURN),
    "esc": (pygame.KSCAN_ESCAPE, pygame.K_ESCAPE),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("method", ["dead key", "input method"])
def test_the_key_that_ends_a_composition_does_nothing_else(naming, method, ending):
    strike_key(naming, PLACES["'"], DEAD_KEY)
    if method == "input method":
        raw_events.composing("か")
    strike_key(naming, *ENDINGS[ending])
    if method == "input method":
        raw_events.composing("")
    strike_key(naming, PLACES["e"], "e", types="e")
    assert "jose" in naming.texts and "done" in naming.targets
    strike_key(naming, *ENDINGS["enter"])
    assert "player/2" in naming.targets


def test_the_input_method_is_stopped_once_the_window_has_the_focus(hotseat, monkeypatch):
    stops = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append(True))
    raw_events.window("focused")
    hotseat.step(0.1)
    assert stops == [True]
