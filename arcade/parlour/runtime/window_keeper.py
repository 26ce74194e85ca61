"""Keeps the window and the settings in step, whichever of the two is changed."""

import math

import pygame
from pygame.event import Event

from parlour.core.rect import Rect
from parlour.runtime.window import Screen, Size
from parlour.storage.preferences import Preferences

SETTLING_TIME = 0.5  # seconds that a desktop may take to resize a window and to say why


class WindowKeeper:
    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        self._screen = screen
        self._preferences = preferences
        self._size = self._remembered = screen.size
        self._resized_at = self._switched_at = -math.inf
        self._fullscreen = False
        self._is_unexplained = False
        """Whether a change of size may yet turn out to be the desktop's switch to full screen."""
        self._maximised = screen.opened_maximised
        self._maximised_size: Size | None = None
        self._is_restored = False
        """SDL also says so of a window that is back from the task bar, at the same size."""
        self._takes_text: bool | None = False
        self._caret: Rect | None = None

    def is_switching(self, now: float) -> bool:
        return now - self._switched_at < SETTLING_TIME

    def hear(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._is_restored = event.type == pygame.WINDOWRESTORED
            self._maximised |= not self._is_restored
        elif event.type == pygame.WINDOWMINIMIZED and self._maximised and not self._is_restored:
            self._maximised_size = self._size
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._is_unexplained = True
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._takes_text = None  # Windows heeds it only from a window that has the focus.

    def update(self, now: float) -> None:
        screen, wanted = self._screen, self._preferences.now.fullscreen
        if screen.size != self._size:
            self._size, self._resized_at = screen.size, now
        if wanted != self._fullscreen:
            self._remember_size()
            screen.set_fullscreen(wanted, None if self._maximised else self._remembered)
            self._fullscreen, self._switched_at, self._is_restored = wanted, now, False
        elif self._is_unexplained and not self.is_switching(now):
            self._fullscreen = screen.is_fullscreen
            self._preferences.change("fullscreen", self._fullscreen)
        if now - max(self._resized_at, self._switched_at) >= SETTLING_TIME:
            self._is_unexplained = False
            self.remember()

    def take_text(self, caret: Rect | None) -> None:
        """Only while something can be typed, or an input method would take the game's keys.

        It shows its candidates beside the caret.
        """
        if caret is not None and caret != self._caret:
            pygame.key.set_text_input_rect([*map(round, caret)])
        self._caret = caret
        if (wanted := caret is not None) != self._takes_text:
            self._takes_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def remember(self) -> None:
        """Store how the window stands, for the next start."""
        self._remember_size()
        if not self._fullscreen:
            self._preferences.change("maximised", self._maximised)

    def _remember_size(self) -> None:
        """Only one that the player chose, which a maximised or full screen is not."""
        if self._maximised and self._is_restored and not self._fullscreen:
            self._maximised = self._size == self._maximised_size
        if self._size != self._remembered and not (self._maximised or self._fullscreen):
            self._remembered = self._size
            self._preferences.change("window_size", self._size)
