"""Finds the installed games."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from parlour.core.options import UnknownChoice
from parlour.plugin.flaws import clash, flaw
from parlour.plugin.game import Game, Mode
from parlour.words.customs import LANGUAGES, PSEUDO
from parlour.words.language import language_codes

ENTRY_POINT_GROUP = "parlour.games"
DISTRIBUTION = "parlour-arcade"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Registry:
    games: tuple[Game, ...]
    broken: tuple[str, ...] = ()
    """The names of the games that were left out."""
    reasons: Mapping[str, str] = field(default_factory=dict)
    """For those of them whose record is at fault, what is wrong with it."""

    @property
    def modes(self) -> dict[str, Mode[Any, Any]]:
        return {mode.id: mode for game in self.games for mode in game.modes}

    def find(self, mode_id: str) -> tuple[Game, Mode[Any, Any]]:
        for game in self.games:
            for mode in game.modes:
                if mode.id == mode_id:
                    return game, mode
        raise UnknownChoice.among(f"mode {mode_id!r}", self.modes)

    def files(self, folder: str) -> dict[str, Path]:
        return {name: path for game in self.games for name, path in game.files(folder).items()}

    @cached_property
    def languages(self) -> list[str]:
        """The codes of those that the engine or any of these games has."""
        return language_codes(game.resources / "locale" for game in self.games if game.resources)

    def has_language(self, code: str) -> bool:
        return code in LANGUAGES or code == PSEUDO or code in self.languages

    def language_code(self, typed: str) -> str:
        """For one such as "pt_br". Raises `UnknownChoice`."""
        codes = {code.lower(): code for code in (*self.languages, PSEUDO)}
        if code := codes.get(typed.lower().replace("_", "-")):
            return code
        raise UnknownChoice.among(f"language {typed!r}", codes.values())


def load_registry() -> Registry:
    """Every registered game, by name. One that fails to load is logged and left out."""
    entries = entry_points(group=ENTRY_POINT_GROUP)
    loaded, broken = {}, []
    # In a clash the first one stays, and a newcomer must not push out a game of Parlour's own.
    for entry in sorted(entries, key=lambda entry: (not _is_bundled(entry), entry.name)):
        try:
            game = entry.load()
            if not isinstance(game, Game):
                raise TypeError(f"{entry.value} is not a parlour.Game")
        except Exception:
            log.exception("The game %r did not load", entry.name)
            broken.append(entry.name)
        else:
            loaded[entry.name, entry.value] = game
    names = {id(game): name for (name, _), game in reversed(loaded.items())}
    checked = _admit((name, game) for (name, _), game in loaded.items())
    games = sorted(checked.games, key=lambda game: names[id(game)])
    return Registry(tuple(games), tuple(sorted((*broken, *checked.broken))), checked.reasons)


def registry_of(games: Iterable[Game]) -> Registry:
    """These in place of the installed ones, after the same checks."""
    return _admit((game.id, game) for game in games)


def _admit(named: Iterable[tuple[str, Game]]) -> Registry:
    games: list[Game] = []
    broken, reasons = [], {}
    for name, game in named:
        try:
            reason = flaw(game) or clash(game, games)
        except Exception:  # An option's `check` is the game's own code.
            log.exception("The game %r did not load", name)
            broken.append(name)
            continue
        if reason:
            log.error("The game %r did not load. %s", name, reason)
            reasons[name] = reason
        else:
            games.append(game)
    return Registry(tuple(games), (*broken, *reasons), reasons)


def _is_bundled(entry: EntryPoint) -> bool:
    return entry.dist is not None and entry.dist.name == DISTRIBUTION


def find_modes() -> Mapping[str, Mode[Any, Any]]:
    """Every installed mode, by id."""
    return load_registry().modes
