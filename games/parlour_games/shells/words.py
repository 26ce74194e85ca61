"""Play money, names and narration. None of it looks at the ball, so none can give it away."""

from collections.abc import Iterator

from parlour import Moment, numeral, voiced
from parlour_games.shells import tr
from parlour_games.shells.rules import STARTING_SPEEDS, Picked, Stall, Started

TITLE = tr("The Shell Game")
START = tr.context("a run or a round", "Start")
SPEEDS = {str(n): voiced(numeral(n), tr("Speed {n}", n=n)) for n in STARTING_SPEEDS}
NAMES = {
    "no-betting": tr("No betting"),
    "betting": tr("Betting"),
    "on": tr.context("betting", "On"),
    "off": tr.context("betting", "Off"),
    "speed": tr("First speed"),
    **SPEEDS,
}

# By place, from the left.
SHELL_NAMES = (tr("Left shell"), tr("Middle shell"), tr("Right shell"))
PICKS = (
    tr("You pick the left shell."),
    tr("You pick the middle shell."),
    tr("You pick the right shell."),
)
BALL_AT = (
    tr("The ball is under the left shell."),
    tr("The ball is under the middle shell."),
    tr("The ball is under the right shell."),
)


def money(amount: int) -> str:
    # Translators: play money, in any currency that suits the language.
    printed = tr("${amount}", amount=amount)
    return voiced(printed, tr.plural("{n} dollar", "{n} dollars", amount))


def score_words(score: int, slot: str) -> str:
    return money(score) if slot == "main" else tr.plural("{n} star", "{n} stars", score)


def narrate(now: Moment[Stall]) -> Iterator[str]:
    """This is said as the move is made, so a pick's answer is left for the view to tell."""
    for event in now.events:
        match event:
            case Started():
                yield tr("Round {n}.", n=now.state.rounds)
            case Picked(played) if played.picked is not None:
                yield PICKS[played.picked]


def describe(now: Moment[Stall]) -> Iterator[str]:
    yield tr("Three shells stand in a row.")
    if now.state.under_way:
        yield tr("Round {n} is under way.", n=now.state.rounds)
    elif rounds := now.state.rounds:
        yield tr.plural("You have played {n} round.", "You have played {n} rounds.", rounds)
