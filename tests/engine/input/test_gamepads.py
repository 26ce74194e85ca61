"""Pads of each make, which exist only inside SDL."""

import ctypes
from contextlib import contextmanager

import pygame
import pytest

from parlour import find_modes
from parlour.input.gamepads import AWAKE_FOR, RUMBLE_HINTS
from parlour.platform import sdl
from playing import press
from staging.virtual_pad import VirtualPad

MAKES = {"xbox": (0x045E, 0x02EA), "playstation": (0x054C, 0x09CC), "nintendo": (0x057E, 0x2009)}


@contextmanager
def plugged(driver, make):
    """Yields a function that presses its Left."""
    library = sdl.library()
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # The window is hidden.
    index = library.SDL_JoystickAttachVirtualEx(
        ctypes.byref(VirtualPad(1, 1, 6, 15, 0, *MAKES[make]))
    )
    joystick = ctypes.c_void_p(library.SDL_JoystickOpen(index))

    def nudge():
        for down in (1, 0):
            library.SDL_JoystickSetVirtualButton(joystick, pygame.CONTROLLER_BUTTON_DPAD_LEFT, down)
            driver.step(0.05)

    try:
        driver.step(0.1)
        yield nudge
    finally:
        library.SDL_JoystickClose(joystick)
        library.SDL_JoystickDetachVirtual(index)
        driver.step(0.1)


def test_prompts_name_the_buttons_of_the_pad_in_hand(driver):
    driver.play("dice/board", seed=1)
    with (
        plugged(driver, "xbox") as xbox,
        plugged(driver, "nintendo") as nintendo,
        plugged(driver, "playstation") as playstation,
    ):
        for nudge, accept, caps in (
            (playstation, "Cross", {"Triangle", "Options", "Share"}),
            (nintendo, "A", {"Y", "Plus", "Minus"}),
            (xbox, "A", {"Y", "Menu", "View"}),
        ):
            nudge()
            assert caps <= set(driver.texts) and f"{accept} to place" in " ".join(driver.texts)


@pytest.mark.parametrize("mode", find_modes())
def test_no_game_tells_a_playstation_pad_to_press_a(driver, mode):
    driver.play(mode, seed=1)
    with plugged(driver, "playstation") as nudge:
        nudge()
        words = " ".join(driver.texts).split()
    assert "A" not in words and any(word.startswith("Cross") for word in words)


def test_losing_the_pad_in_use_pauses_the_game_and_losing_another_does_not(driver):
    driver.play("dice/jar", seed=1)
    with plugged(driver, "xbox") as nudge:
        with plugged(driver, "nintendo"):
            nudge()
        assert "resume" not in driver.targets
    assert "resume" in driver.targets
    press(driver, "resume")
    with plugged(driver, "xbox") as nudge:
        nudge()
        driver.press("left")
    assert "resume" not in driver.targets


def test_a_playstation_pad_is_put_in_its_rumbling_mode_only_while_rumble_is_on(driver):
    def hints():
        ask = sdl.function("SDL_GetHint", ctypes.c_char_p, ctypes.c_char_p)
        return {ask(hint.encode()) for hint in RUMBLE_HINTS}

    assert hints() == {b"1"}
    press(driver, "settings", "settings/rumble")
    assert hints() == {b"0"}


def test_the_screensaver_stays_off_while_someone_plays_with_a_pad(driver):
    assert pygame.display.get_allow_screensaver()
    driver.pad("left")
    assert not pygame.display.get_allow_screensaver()
    driver.tick(AWAKE_FOR)
    assert pygame.display.get_allow_screensaver()
