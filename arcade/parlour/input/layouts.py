"""What the keys are called on the player's keyboard layout, and which keys the commands get there.

A key goes by the Latin letter or the sign on it. On a layout of another script it goes by what a
US keyboard has in its place, so that a shortcut works whichever of a player's layouts is on.
"""

import sys
import unicodedata
from collections.abc import Mapping

import pygame
from pygame.event import Event

from parlour.platform import sdl
from parlour.ui.shortcuts import GROUPS, SHORTCUTS

US = {
    **{pygame.KSCAN_A + n: letter for n, letter in enumerate("abcdefghijklmnopqrstuvwxyz")},
    **{pygame.KSCAN_MINUS + n: sign for n, sign in enumerate("-+[]\\#;'`,./")},
    pygame.KSCAN_NONUSBACKSLASH: "<",
}
"""By scancode. The key with = and + is called +, on every layout."""
DIGITS = {pygame.KSCAN_1 + n: digit for n, digit in enumerate("1234567890")}
KEYPAD_ARROWS = {
    pygame.K_KP_2: "down",
    pygame.K_KP_4: "left",
    pygame.K_KP_6: "right",
    pygame.K_KP_8: "up",
}

LABELLED_SCRIPTS = ("LATIN", "CYRILLIC", "GREEK")  # those that the fonts have

_PLACES = {name: scancode for scancode, name in US.items()}
_NAMES = {"return": "enter", "escape": "esc", "=": "+"}


class KeyLayout:
    def __init__(self) -> None:
        self._printed: dict[int, str] = {}
        """By scancode. It is empty for a dead key."""
        self._names: dict[int, str] = {}
        self._is_latin = True
        self.defaults: dict[str, str] = {}
        """The commands whose first key is not that of a US keyboard."""
        self.labels: dict[str, str] = {}
        """What is printed on the keys that go by another name."""
        self.read()

    def read(self) -> None:
        """Ask the system. Call this when it says that the layout has changed."""
        self._learn({place: _character(sdl.key_at(place, ord(US[place]))) for place in US})

    def hear(self, event: Event) -> None:
        """A key that is pressed shows what it is now, even if the system has said nothing."""
        place = getattr(event, "scancode", 0)
        if place in US and self._printed[place] != _character(event.key):
            self._learn(self._printed | {place: _character(event.key)})

    def name(self, event: Event) -> str:
        place = getattr(event, "scancode", 0)
        if place in DIGITS:  # Some layouts put the digits behind Shift.
            return DIGITS[place]
        if place in US:
            return self._names[place]
        name = pygame.key.name(event.key) or _character(event.key)
        if len(name) == 3 and name.startswith("["):  # the keypad
            # A Mac's keypad has no Num Lock, and always types digits.
            types = sys.platform == "darwin" or getattr(event, "mod", 0) & pygame.KMOD_NUM
            return name[1] if types or name[1] in "+-*/" else KEYPAD_ARROWS.get(event.key, "")
        return _NAMES.get(name, name)

    def zoom_under_digit(self, event: Event) -> str | None:
        """The zoom key that a key of the top row also is, as the 6 of a French keyboard types -."""
        place, sign = getattr(event, "scancode", 0), _character(event.key)
        if place == pygame.KSCAN_6 and "zoom-out" in self.defaults:  # SDL reports only the digit.
            sign = "-"
        command = {"+": "zoom-in", "-": "zoom-out"}.get(sign)
        return self.defaults.get(command, sign) if command and place in DIGITS else None

    def with_defaults(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """The player's own keys, over this layout's."""
        # A key such as ö has no place on a layout of another script, so its command goes back.
        here = {c: key for c, key in chosen.items() if self._is_latin or key.isascii()}
        return {c: key for c, key in self.defaults.items() if key not in here.values()} | here

    def _learn(self, printed: dict[int, str]) -> None:
        self._printed = printed
        latin = {place: each for place, each in printed.items() if each and _is_latin(each)}
        self._is_latin = sum(map(str.isalpha, latin.values())) > len(printed) / 3
        own = latin if self._is_latin else {}
        self._names = {place: own.get(place, US[place]) for place in printed}
        self.labels = {
            self._names[place]: each
            for place, each in printed.items()
            if each not in ("", self._names[place]) and _script(each) in LABELLED_SCRIPTS
        }
        for place in (p for p, each in printed.items() if not each and US[p] in own.values()):
            self._names[place] = f"accent {US[place]}"  # Another key has the name of its place.
            self.labels[self._names[place]] = "accent"
        self.defaults = _defaults(self._names)


def _character(key: int) -> str:
    return _NAMES.get(chr(key), chr(key).lower()) if 32 < key <= sys.maxunicode else ""


def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def _is_latin(character: str) -> bool:
    return character < "\u0100" or _script(character) == "LATIN"


def _defaults(names: Mapping[int, str]) -> dict[str, str]:
    """Tilting goes by the keys' places. Any other command keeps its letter if it can."""
    usual = {
        c: shortcut.keys[0] for c, shortcut in SHORTCUTS.items() if shortcut.keys[0] in _PLACES
    }
    tilts = GROUPS["tilt"].commands
    keys = {command: names[_PLACES[usual[command]]] for command in tilts}
    there = set(names.values()) - set(keys.values())
    keys |= {c: key for c, key in usual.items() if c not in tilts and key in there}
    for command in sorted(usual.keys() - keys.keys()):
        spare = (names[_PLACES[usual[command]]], *(usual[each] for each in tilts))
        keys[command] = next((key for key in spare if key not in keys.values()), usual[command])
    return {command: key for command, key in keys.items() if key != usual[command]}
