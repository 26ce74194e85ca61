"""The jar in words: what happened in it, how it stands, and what lies under the hand."""

from collections.abc import Iterator

from parlour import Moment, listed
from parlour_games.dice import tr
from parlour_games.dice.jar.ladder import RADII, RUNGS, WIDTH
from parlour_games.dice.jar.rules import WARN_AFTER, Die, Dropped, Jar, Merged, Relieved, Warned

PLACES = (
    tr.context("in the jar", "far left"),
    tr.context("in the jar", "left"),
    tr.context("in the jar", "middle"),
    tr.context("in the jar", "right"),
    tr.context("in the jar", "far right"),
)


def narrate(now: Moment[Jar]) -> Iterator[str]:
    """Merges come faster than a voice can give their points, which the score then tells."""
    for event in now.events:
        match event:
            case Dropped(die):
                yield tr("Dropped: {die}, {place}.", die=_name(die), place=_place(die.pose.x))
                yield _in_hand(now.state)
            case Merged(die=die):
                yield tr("Merged into {die}, {place}.", die=_name(die), place=_place(die.pose.x))
            case Warned(die):
                yield _too_high(die)
            case Relieved():
                yield tr("The danger has passed.")


def describe(now: Moment[Jar]) -> Iterator[str]:
    jar = now.state
    if jar.dice:
        yield tr.plural("The jar holds {n} die.", "The jar holds {n} dice.", len(jar.dice))
    else:
        yield tr("The jar is empty.")
    tops = (_top_at(jar, x - WIDTH / 2) for x in range(int(WIDTH) + 1))
    if names := {die.id: _name(die) for die in tops if die}:
        yield tr("On top, from left to right: {dice}.", dice=listed(*names.values()))
    if jar.danger >= WARN_AFTER:
        yield _too_high(jar.culprit)
    if not jar.is_over:
        yield _in_hand(jar)


def aim(jar: Jar, x: float) -> str:
    """Where the hand is, and what is under it."""
    if die := _top_at(jar, x):
        return tr("{place}, over {die}", place=_place(x), die=_name(die))
    return tr("{place}, over the floor", place=_place(x))


def _top_at(jar: Jar, x: float) -> Die | None:
    under = (die for die in jar.dice if die.landed and abs(die.pose.x - x) < RADII[die.rung])
    return max(under, key=lambda die: die.pose.y, default=None)


def _in_hand(jar: Jar) -> str:
    return tr("In hand: {die}.", die=RUNGS[jar.hand].name)


def _too_high(die: Die) -> str:
    return tr("Too high: {die}, {place}.", die=_name(die), place=_place(die.pose.x))


def _name(die: Die) -> str:
    return RUNGS[die.rung].name


def _place(x: float) -> str:
    return PLACES[min(max(int((x / WIDTH + 0.5) * len(PLACES)), 0), len(PLACES) - 1)]
