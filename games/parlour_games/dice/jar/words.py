"""The jar in words: what happened in it, how it stands, and what lies under the hand."""

from collections.abc import Iterator

from parlour import Moment, listed
from parlour_games.dice import tr
from parlour_games.dice.jar.ladder import PEBBLE
from parlour_games.dice.jar.rules import (
    Burst,
    Crumbled,
    Dropped,
    EarnedShake,
    Merged,
    Pelted,
    Relieved,
    Shaken,
    Warned,
)
from parlour_games.dice.jar.state import WARN_AFTER, Die, Jar

PLACES = (
    tr.context("in the jar", "far left"),
    tr.context("in the jar", "left"),
    tr.context("in the jar", "middle"),
    tr.context("in the jar", "right"),
    tr.context("in the jar", "far right"),
)


def narrate(now: Moment[Jar]) -> Iterator[str]:
    """Merges come faster than a voice can give their points, which the score then tells."""
    jar = now.state
    for event in now.events:
        match event:
            case Dropped(die):
                yield tr(
                    "Dropped: {die}, {place}.", die=_name(jar, die), place=_place(jar, die.pose.x)
                )
                yield _in_hand(jar)
            case Merged(die=die, combo=combo):
                yield tr(
                    "Merged into {die}, {place}.",
                    die=_name(jar, die),
                    place=_place(jar, die.pose.x),
                )
                if combo > 1:
                    yield tr("Combo of {n}.", n=combo)
            case Burst():
                yield tr("The two top dice burst.")
            case EarnedShake():
                yield tr("You have earned a shake.")
            case Shaken():
                yield tr("You shake the jar.")
            case Pelted(count):
                yield tr.plural("{n} pebble falls in.", "{n} pebbles fall in.", count)
            case Crumbled(pebbles):
                yield tr.plural("{n} pebble breaks.", "{n} pebbles break.", len(pebbles))
            case Warned(die):
                yield _too_high(jar, die)
            case Relieved():
                yield tr("The danger has passed.")


def describe(now: Moment[Jar]) -> Iterator[str]:
    jar = now.state
    pebbles = sum(die.rung == PEBBLE for die in jar.dice)
    if jar.dice:
        yield tr.plural(
            "The jar holds {n} die.", "The jar holds {n} dice.", len(jar.dice) - pebbles
        )
    else:
        yield tr("The jar is empty.")
    if pebbles:
        yield tr.plural("It has {n} pebble.", "It has {n} pebbles.", pebbles)
    if jar.limit:
        yield tr.plural("{n} die is left.", "{n} dice are left.", jar.limit - jar.drops)
    tops = (_top_at(jar, x - jar.kind.width / 2) for x in range(int(jar.kind.width) + 1))
    if names := {die.id: _name(jar, die) for die in tops if die}:
        yield tr("On top, from left to right: {dice}.", dice=listed(*names.values()))
    if jar.danger >= WARN_AFTER:
        yield _too_high(jar, jar.culprit)
    if jar.shakes and not jar.is_over:
        yield tr.plural("You have {n} shake.", "You have {n} shakes.", jar.shakes)
    if not jar.is_over:
        yield _in_hand(jar)


def aim(jar: Jar, x: float) -> str:
    """Where the hand is, and what is under it."""
    if die := _top_at(jar, x):
        return tr("{place}, over {die}", place=_place(jar, x), die=_name(jar, die))
    return tr("{place}, over the floor", place=_place(jar, x))


def _top_at(jar: Jar, x: float) -> Die | None:
    under = (
        die for die in jar.dice if die.landed and abs(die.pose.x - x) < jar.kind.radii[die.rung]
    )
    return max(under, key=lambda die: die.pose.y, default=None)


def _in_hand(jar: Jar) -> str:
    if not jar.has_left(1):
        return tr("That was the last die.")
    return tr("In hand: {die}.", die=jar.kind.rungs[jar.hand].name)


def _too_high(jar: Jar, die: Die) -> str:
    return tr("Too high: {die}, {place}.", die=_name(jar, die), place=_place(jar, die.pose.x))


def _name(jar: Jar, die: Die) -> str:
    return jar.kind.shapes[die.rung].name


def _place(jar: Jar, x: float) -> str:
    return PLACES[min(max(int((x / jar.kind.width + 0.5) * len(PLACES)), 0), len(PLACES) - 1)]
