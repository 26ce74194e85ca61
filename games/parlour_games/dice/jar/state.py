"""A jar as it stands. All times are counted in ticks."""

from functools import cached_property

from msgspec import Struct

from parlour import Rng
from parlour_games.dice.jar.ladder import CLASSIC, KINDS, Kind, KindId
from parlour_games.dice.jar.solids import Quaternion

TICKS_A_SECOND = 60
WARN_AFTER, OVERFLOW_AFTER = 24, 120  # ticks above the line


class Pose(Struct, frozen=True, array_like=True):
    x: float
    y: float
    turn: Quaternion
    velocity: tuple[float, float] = (0, 0)
    spin: tuple[float, float, float] = (0, 0, 0)

    @property
    def is_still(self) -> bool:
        return self.velocity == (0, 0) and self.spin == (0, 0, 0)


class Die(Struct, frozen=True, array_like=True):
    id: int
    rung: int
    pose: Pose
    landed: bool = False
    high: int = 0
    """For how long it has been above the line since it landed."""


class Jar(Struct, frozen=True, dict=True):
    hand: int
    hand_turn: Quaternion
    next: int
    rng: Rng
    """Only a drop draws from it, so two jars with one seed are dealt the same dice."""
    dice: tuple[Die, ...] = ()
    touching: tuple[tuple[int, int, int], ...] = ()
    """Two ids, and the contact that they have built up."""
    score: int = 0
    highest: int = 0
    combo: int = 0
    """How often the last die to land has merged, itself and as part of larger ones."""
    wait: int = 0
    """Until the next drop."""
    made: int = 0
    """How many dice there have been."""
    kind_id: KindId = CLASSIC.id
    drops: int = 0
    leader: int | None = None
    """The id of the last die to land, or of the one that it has become."""
    streak: int = 0
    """Drops in a row that merged, towards the next shake."""
    shakes: int = 0
    """Earned, and not yet used."""
    shaking: int = 0
    """What is left of a shake."""
    limit: int = 0
    """How many dice a short game has."""
    hits: int = 0
    """Its drops that merged as soon as they landed."""
    hit_time: int = 0
    """What is left for the last die to land to be one of those."""

    @property
    def kind(self) -> Kind:
        return KINDS[self.kind_id]

    @property
    def can_shake(self) -> bool:
        return self.shakes > 0 and not self.shaking

    @cached_property
    def danger(self) -> int:
        return max((die.high for die in self.dice), default=0)

    @property
    def culprit(self) -> Die:
        """The die that has been over the line for longest. Only for a jar in danger."""
        return max(self.dice, key=lambda die: die.high)

    @property
    def has_overflowed(self) -> bool:
        return self.danger >= OVERFLOW_AFTER

    def has_left(self, dice: int) -> bool:
        """Whether that many are still to be dropped: the one in hand, the next, and so on."""
        return not self.limit or self.drops + dice <= self.limit

    @property
    def is_over(self) -> bool:
        return self.has_overflowed or not (self.wait or self.has_left(1))

    @cached_property
    def is_settled(self) -> bool:
        """Whether a tick would change nothing."""
        timers = self.wait or self.hit_time or self.touching or self.danger
        return not timers and all(die.landed and die.pose.is_still for die in self.dice)
