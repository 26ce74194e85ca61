"""Switches that hold for everyone on the computer."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from parlour.words import tr


class HouseRule(NamedTuple):
    """A switch in Settings that fixes some of a mode's options. Modes may share one, by its id."""

    id: str
    words: str
    """Its label, such as "No betting"."""
    fixes: Mapping[str, str]
    spares: Callable[[Mapping[str, str]], bool] | None = None
    """Whether a game with these options has nothing to forbid, whatever those that it fixes say."""


def fixed_by(rules: Iterable[HouseRule]) -> dict[str, str]:
    return {key: value for rule in rules for key, value in rule.fixes.items()}


def refusal(rules: Iterable[HouseRule], options: Mapping[str, str]) -> str | None:
    """Why a game with these options may not be played. There must be a value for every option."""
    binding = (rule for rule in rules if not (rule.spares and rule.spares(options)))
    broken = next((rule for rule in binding if not rule.fixes.items() <= options.items()), None)
    if broken is None:
        return None
    return tr("The house rule “{rule}” forbids that game. It is in Settings.", rule=broken.words)
