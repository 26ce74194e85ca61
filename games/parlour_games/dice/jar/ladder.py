"""The two jars: their ladders of dice and their measures. One unit is a d4's radius; y is up."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from parlour import Option, voiced
from parlour_games.dice import tr
from parlour_games.dice.length import LENGTH

GROWTH = 3 ** (1 / 6)  # of the radius from rung to rung: about 1.2, and threefold in six rungs
SHOULDER, NECK = 0.8, 2.6  # above the line: where the glass begins to narrow, and where it has
NARROWING = 1.3  # on each side
HAND = 6.2  # above the line
LEAST_PRIZE = 30  # the number of the first die that is an event to make
PEBBLE = -1  # in place of a rung, for what the other jar of a duel sends

KindId = Literal["classic", "grand"]

NAMES = {
    0: tr("pebble"),
    # Translators: d4 is a die with four faces, and so on up to d120.
    4: voiced(tr("d4"), tr.context("spoken", "D four")),
    6: voiced(tr("d6"), tr.context("spoken", "D six")),
    8: voiced(tr("d8"), tr.context("spoken", "D eight")),
    10: voiced(tr("d10"), tr.context("spoken", "D ten")),
    12: voiced(tr("d12"), tr.context("spoken", "D twelve")),
    16: voiced(tr("d16"), tr.context("spoken", "D sixteen")),
    20: voiced(tr("d20"), tr.context("spoken", "D twenty")),
    24: voiced(tr("d24"), tr.context("spoken", "D twenty-four")),
    30: voiced(tr("d30"), tr.context("spoken", "D thirty")),
    60: voiced(tr("d60"), tr.context("spoken", "D sixty")),
    100: voiced(tr("d100"), tr.context("spoken", "D hundred")),
    120: voiced(tr("d120"), tr.context("spoken", "D one hundred and twenty")),
}


@dataclass(frozen=True, eq=False)
class Rung:
    number: int
    """The one in its name. A pebble has 0."""
    radius: float
    """From its centre to its furthest corners."""
    points: int
    """For making one."""
    weight: int
    """How often one is dealt."""

    @property
    def name(self) -> str:
        return NAMES[self.number]

    @property
    def is_prize(self) -> bool:
        return self.number >= LEAST_PRIZE

    @property
    def faces(self) -> int:
        """A d100 is a d10 that counts in tens, and a pebble is a squashed d24."""
        return {100: 10, 0: 24}.get(self.number, self.number)


PEBBLE_SHAPE = Rung(0, radius=1.35, points=0, weight=0)


@dataclass(frozen=True, eq=False)
class Kind:
    id: KindId
    title: str
    width: float
    line: float
    """Above the floor."""
    friction: float
    """Slippery dice sort themselves, and the more so in a deep jar, where aim then matters less."""
    rungs: tuple[Rung, ...]
    burst: int = 0
    """The points for two of the top dice. Without any, those never merge."""
    has_shakes: bool = False

    @cached_property
    def top(self) -> int:
        return len(self.rungs) - 1

    @cached_property
    def shapes(self) -> dict[int, Rung]:
        """All that the jar may hold, by rung."""
        return dict(enumerate(self.rungs)) | {PEBBLE: PEBBLE_SHAPE}

    @cached_property
    def radii(self) -> dict[int, float]:
        return {rung: shape.radius for rung, shape in self.shapes.items()}

    @property
    def hand(self) -> float:
        """The height from which a die is dropped."""
        return self.line + HAND

    @property
    def mouth(self) -> float:
        """The width of the opening."""
        return self.width - 2 * NARROWING

    def merges(self, rung: int) -> bool:
        return rung != PEBBLE and (rung < self.top or self.burst > 0)

    def within_walls(self, x: float, rung: int) -> float:
        """The nearest place at which a die clears both walls, however it is turned."""
        return _within(x, self.width / 2 - self.radii[rung])

    def within_mouth(self, x: float, rung: int) -> float:
        return _within(x, self.mouth / 2 - self.radii[rung])


def _within(x: float, reach: float) -> float:
    return min(max(x, -reach), reach)


def _ladder(*rungs: tuple[int, int, int]) -> tuple[Rung, ...]:
    """From each die's number, points and weight."""
    return tuple(
        Rung(number, GROWTH**step, points, weight)
        for step, (number, points, weight) in enumerate(rungs)
    )


CLASSIC = Kind(
    "classic",
    tr.context("jar", "Classic"),
    width=26.0,
    line=12.0,
    friction=0.3,
    rungs=_ladder(
        (4, 0, 3), (6, 1, 3), (8, 2, 2), (10, 4, 2), (12, 6, 1), (20, 10, 0), (100, 20, 0)
    ),
)
GRAND = Kind(
    "grand",
    tr.context("jar", "Grand"),
    width=21.0,
    line=25.0,
    friction=0.7,
    rungs=_ladder(
        (4, 0, 1),
        (6, 1, 1),
        (8, 2, 1),
        (10, 4, 1),
        (12, 8, 1),
        (16, 16, 0),
        (20, 40, 0),
        (24, 100, 0),
        (30, 400, 0),
        (60, 1500, 0),
        (120, 5000, 0),
    ),
    burst=15_000,
    has_shakes=True,
)
KINDS: dict[str, Kind] = {kind.id: kind for kind in (CLASSIC, GRAND)}
OPTIONS = (Option("jar", tuple(KINDS), CLASSIC.id), LENGTH)
