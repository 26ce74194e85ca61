import ctypes

import pygame
import pytest

from four_play import played
from parlour.platform import sdl
from playing import press
from staging.virtual_pad import RUMBLE, VirtualPad


@pytest.fixture
def hotseat(driver):
    driver.play("four", seed=1, opponent="friend")
    driver.settle()
    return driver


def test_a_held_arrow_repeats_and_stops_at_the_edge_of_the_board(hotseat):
    hotseat.key_down("right")
    hotseat.step(0.2)
    assert hotseat.focused == "column/4"
    hotseat.step(2)
    assert hotseat.focused == "column/6"
    hotseat.key_up("right")
    hotseat.press("right")
    assert not hotseat.focused.startswith("column")


def test_a_held_enter_drops_one_disc(hotseat):
    hotseat.key_down("enter")
    hotseat.step(2)
    assert played(hotseat) == "3"


def test_a_wobbling_stick_moves_one_step(hotseat):
    for x in (0.3, 0.65, 0.55, 0.7, 0.5, 0.62, 0):
        hotseat.stick("left", x, 0)
    hotseat.step(1)
    assert hotseat.focused == "column/4"


def test_digits_work_from_the_number_pad_and_on_layouts_that_shift_them(hotseat):
    for key, scancode in ((pygame.K_KP2, pygame.KSCAN_KP_2), (ord("&"), pygame.KSCAN_1)):
        pygame.event.post(
            pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=pygame.KMOD_NUM)
        )
    hotseat.frame()
    assert played(hotseat) == "10"


@pytest.mark.parametrize(
    ("device", "undo", "redo"),
    [("press", "z", "y"), ("press", "ctrl+z", "ctrl+shift+z"), ("pad", "lt", "rt")],
)
def test_undo_and_redo_have_shortcuts(hotseat, device, undo, redo):
    hotseat.press("1")
    getattr(hotseat, device)(undo)
    assert played(hotseat) == ""
    getattr(hotseat, device)(redo)
    assert played(hotseat) == "0"


def test_hints_name_the_device_in_use(hotseat):
    for act, word in (
        (lambda: hotseat.press("left"), "Enter"),
        (lambda: hotseat.pad("left"), "D-pad"),
        (lambda: hotseat.tap("mute"), "Tap"),
        (lambda: hotseat.click("mute"), "Click"),
    ):
        act()
        assert any(word in text for text in hotseat.texts)


def test_a_pad_plugged_in_during_play_drops_a_disc_rumbles_and_can_be_pulled_out(hotseat):
    library, rumbles = sdl.library(), []
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # The window is hidden.
    pad = VirtualPad(1, 1, 6, 15, rumble=RUMBLE(lambda _, low, high: rumbles.append(high) or 0))
    index = library.SDL_JoystickAttachVirtualEx(ctypes.byref(pad))
    joystick = ctypes.c_void_p(library.SDL_JoystickOpen(index))

    def press_a():
        for down in (1, 0):
            library.SDL_JoystickSetVirtualButton(joystick, pygame.CONTROLLER_BUTTON_A, down)
            hotseat.step(0.05)
        hotseat.settle()

    try:
        hotseat.step(0.1)
        assert hotseat.notices == ["Gamepad connected."]
        press_a()
        assert played(hotseat) == "3"
        assert max(rumbles) > 0
        for target in ("pause", "settings", "settings/rumble", "back", "resume"):
            hotseat.click(target)
            hotseat.settle()
        rumbles.clear()
        press_a()
        assert (played(hotseat), any(rumbles)) == ("33", False)
    finally:
        library.SDL_JoystickClose(joystick)
        library.SDL_JoystickDetachVirtual(index)
    hotseat.step(0.1)
    assert hotseat.notices[-1] == "Gamepad disconnected."
    press(hotseat, "resume", "column/0")
    assert played(hotseat) == "330"
