"""What a game declares so that its dailies earn medals, and its play unlocks looks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from parlour.core import daily
from parlour.core.progress import Progress
from parlour.core.rect import Rect
from parlour.core.rules import State
from parlour.plugin.extras import Moment, Tier
from parlour.ui.ui import Ui
from parlour.words import tr

TIERS: tuple[Tier, ...] = ("bronze", "silver", "gold")


@dataclass(frozen=True)
class Goal(Generic[State]):
    """What a mode's daily asks for."""

    words: str | Callable[[Mapping[str, str]], str]
    """One short sentence, or a function that makes it from the day's options."""
    medal: Callable[[Moment[State]], Tier | None]
    """What an ending has earned. The engine gives an assisted or a later try bronze at most."""

    @staticmethod
    def of_scores(bronze: int, silver: int, gold: int) -> "Goal[Any]":
        """For a daily in which these scores mean the same on every day."""

        def medal(moment: Moment[Any]) -> Tier | None:
            score = (moment.outcome and moment.outcome.score) or 0
            reached = sum(score >= least for least in (bronze, silver, gold))
            return TIERS[reached - 1] if reached else None

        words = tr(
            "Score {bronze} for bronze, {silver} for silver, {gold} for gold.",
            bronze=bronze,
            silver=silver,
            gold=gold,
        )
        return Goal(words, medal)

    def told(self, options: Mapping[str, str]) -> str:
        return self.words if isinstance(self.words, str) else self.words(options)


def _for_completing(moment: Moment[Any]) -> Tier | None:
    """The engine cannot judge a score, so without a goal of the mode's own only a win is gold."""
    outcome = moment.outcome
    if not (outcome and daily.is_completed(outcome.result, outcome.score)):
        return None
    return "gold" if moment.won else "silver"


COMPLETE_IT = Goal(tr("Complete it at the first try, without help."), _for_completing)


class Unlock(NamedTuple):
    """Something to do for a look, other than finishing a number of games."""

    words: str
    """Such as "Beat Hard"."""
    measure: Callable[[Progress], int]
    """How far the player has come, from their progress in this game."""
    goal: int = 1


class GameLook(NamedTuple):
    """Another set of colours or pieces. It must change no rule, and keep every piece readable."""

    id: str
    title: str
    swatch: tuple[str, ...] | Callable[[Ui, Rect], None]
    """Its colours, such as "#22884a", with the ground first. Or a function that fills a place."""
    unlock: int | Unlock | None = None
    """A number is of the game's finished games. With none, that grows with its place in the list.

    A game's first look is there from the start.
    """
