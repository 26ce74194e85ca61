"""Keys as text, while a screen has a line to type into."""

import pygame
from pygame.event import Event

from parlour import clipboard
from parlour.input.buttons import MODIFIERS, key_name
from parlour.ui.keyboard import Keyboard
from parlour.ui.shortcuts import FIXED_KEYS


def type_into(keyboard: Keyboard, event: Event) -> bool:
    """Says whether the event was taken. Letters are no shortcuts here, but arrows and Esc work."""
    if event.type == pygame.TEXTINPUT:
        keyboard.type(event.text)
        return True
    if event.type != pygame.KEYDOWN:
        return False
    name, chord = key_name(event), getattr(event, "mod", 0) & MODIFIERS["ctrl"]
    if name == "backspace":
        keyboard.erase()
    elif chord and name == "v":
        keyboard.type(clipboard.get())
    return name not in FIXED_KEYS and not (chord and name == "q")
