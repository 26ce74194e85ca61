"""Keys as text, while a screen has a line to type into."""

import pygame
from pygame.event import Event

from parlour.input.buttons import MODIFIERS, REPEAT_DELAY
from parlour.input.layouts import DIGITS, US
from parlour.ui.keyboard import Keyboard
from parlour.ui.shortcuts import FIXED_KEYS

ERASE_EVERY = 0.06  # seconds, while Backspace is held
ENDING_KEYS = ("backspace", "enter", "esc")
"""Each ends an accent that waits for its letter."""


class Typist:
    """SDL passes on the keys that a composition has used, so they are held back here."""

    def __init__(self) -> None:
        self._is_composing = False
        """An input method shows text that is not final."""
        self._has_accent = False
        """A key that types has typed nothing yet, as a dead key does."""
        self._composer: Keyboard | None = None
        self._erasing: tuple[Keyboard, float] | None = None

    @property
    def held(self) -> bool:
        return self._erasing is not None

    def take(self, keyboard: Keyboard, event: Event, key: str, now: float) -> bool:
        """Says whether the event was taken. Letters are no shortcuts here, but arrows and Esc work.

        `key` is the name of the event's key, if it has one.
        """
        if event.type == pygame.TEXTINPUT:
            self._is_composing = self._has_accent = False
            keyboard.compose("")
            keyboard.type(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._is_composing, self._has_accent = bool(event.text), False
            keyboard.compose(event.text)
            self._composer = keyboard
        elif event.type == pygame.KEYDOWN:
            return self._press(keyboard, event, key, now)
        elif event.type == pygame.KEYUP and key == "backspace":
            self._erasing = None
        return event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING)

    def update(self, keyboard: Keyboard | None, now: float) -> None:
        if keyboard is None:
            self.release_all()
        elif self._erasing and self._erasing[0] is keyboard and now >= self._erasing[1]:
            keyboard.erase()
            self._erasing = keyboard, now + ERASE_EVERY

    def release_all(self) -> None:
        if self._composer:
            self._composer.compose("")
        self._is_composing = self._has_accent = False
        self._erasing = self._composer = None

    def _press(self, keyboard: Keyboard, event: Event, key: str, now: float) -> bool:
        held, place = getattr(event, "mod", 0), getattr(event, "scancode", 0)
        chord = held & MODIFIERS["ctrl"] and not held & MODIFIERS["alt"]  # Both together are AltGr.
        self._erasing = None
        if self._is_composing or (self._has_accent and key in ENDING_KEYS):
            self._has_accent = False
            return True
        self._has_accent |= not chord and (place in US or place in DIGITS)
        if key == "backspace":
            keyboard.erase()
            self._erasing = keyboard, now + REPEAT_DELAY
        elif chord and key == "v":
            keyboard.paste()
        return key not in FIXED_KEYS and not (chord and key == "q")
