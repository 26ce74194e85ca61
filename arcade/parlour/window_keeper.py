"""Keeps the window and the settings in step: fullscreen, and the size to open at."""

import math

import pygame
from pygame.event import Event

from parlour.storage.preferences import Preferences
from parlour.window import Screen

SETTLING_TIME = 0.5  # seconds that a desktop may take to resize a window and to say why


class WindowKeeper:
    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        self._screen = screen
        self._preferences = preferences
        self._size = self._remembered = screen.size
        self._resized_at = self._switched_at = -math.inf
        self._maximised = self._takes_text = False

    def is_switching(self, now: float) -> bool:
        return now - self._switched_at < SETTLING_TIME

    def hear(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._maximised = event.type == pygame.WINDOWMAXIMIZED

    def update(self, now: float) -> None:
        screen, wanted = self._screen, self._preferences.now.fullscreen
        if screen.fullscreen != wanted:
            self.remember_size()
            screen.fullscreen, self._switched_at = wanted, now
        if screen.size != self._size:
            self._size, self._resized_at = screen.size, now
        if now - max(self._resized_at, self._switched_at) >= SETTLING_TIME:
            self.remember_size()

    def take_text(self, wanted: bool) -> None:
        """Only while something can be typed, or a touchscreen would keep its keyboard up."""
        if wanted != self._takes_text:
            self._takes_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def remember_size(self) -> None:
        """Store a size that the player chose, which a maximised or full screen is not."""
        if self._size != self._remembered and not (self._maximised or self._screen.fullscreen):
            self._remembered = self._size
            self._preferences.change("window_size", self._size)
