"""The languages that the system's user prefers."""

import os
import sys

from parlour.words.customs import best_match


def system_language() -> str:
    """The code of Parlour's nearest language."""
    return best_match(_from_sdl() if sys.platform in ("win32", "darwin") else _from_environment())


def _from_environment() -> list[str]:
    """In gettext's order. SDL ignores `LC_ALL`, and ranks `LANG` above `LANGUAGE`."""
    values = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, values), "")
    if locale in ("C", "POSIX"):
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), locale]


def _from_sdl() -> list[str]:
    import pygame

    return [locale["language"] for locale in pygame.system.get_pref_locales()]
