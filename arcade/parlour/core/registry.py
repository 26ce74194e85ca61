"""Finds the installed games."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any

from parlour.core.game import Game, Mode
from parlour.core.options import UnknownChoice

ENTRY_POINT_GROUP = "parlour.games"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Catalogue:
    games: tuple[Game, ...]
    broken: tuple[str, ...] = ()
    """The names of the entry points that did not load."""

    @property
    def modes(self) -> dict[str, Mode[Any, Any]]:
        return {mode.id: mode for game in self.games for mode in game.modes}

    def find(self, mode_id: str) -> tuple[Game, Mode[Any, Any]]:
        for game in self.games:
            for mode in game.modes:
                if mode.id == mode_id:
                    return game, mode
        raise UnknownChoice.among(f"mode {mode_id!r}", self.modes)


def load_catalogue() -> Catalogue:
    """Every registered game, by name. One that fails to load is logged and left out."""
    games: list[Game] = []
    broken = []
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            game = entry.load()
            if not isinstance(game, Game) or not game.modes:
                raise TypeError(f"{entry.value} is not a parlour.Game with a mode")
            if taken := Catalogue(tuple(games)).modes.keys() & {mode.id for mode in game.modes}:
                raise ValueError(f"another game already has the mode {taken.pop()!r}")
        except Exception:
            log.exception("The game %r did not load", entry.name)
            broken.append(entry.name)
        else:
            games.append(game)
    return Catalogue(tuple(games), tuple(broken))


def find_modes() -> Mapping[str, Mode[Any, Any]]:
    """Every installed mode, by id."""
    return load_catalogue().modes
