"""The rules of the jar.

Physics is a second player. It reports poses and contacts in a `Tick`, sixty times a second, and
these rules decide merges, points and the end. All times are counted in ticks.
"""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from parlour import IllegalMove, Outcome, Rng, resolve_options
from parlour_games.dice import tr
from parlour_games.dice.jar.ladder import HAND, RADII, RUNGS, TOP, WIDTH, within_walls
from parlour_games.dice.jar.solids import Quaternion

TICKS_A_SECOND = 60
DROP_SPACING = 30
MERGE_AFTER = 9  # ticks in contact; each tick apart takes one away
COMBO_WINDOW = 45
LARGEST_COMBO = 4
WARN_AFTER, OVERFLOW_AFTER = 24, 120  # ticks above the line
DROP_PLACES = 25  # how many `moves` lists; a drop may be anywhere

Ids = tuple[int, int]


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
    dice: tuple[Die, ...] = ()
    touching: tuple[tuple[int, int, int], ...] = ()
    """Two ids, and the contact that they have built up."""
    score: int = 0
    highest: int = 0
    combo: int = 0
    combo_left: int = 0
    wait: int = 0
    """Until the next drop."""
    made: int = 0
    """How many dice there have been."""

    @cached_property
    def danger(self) -> int:
        return max((die.high for die in self.dice), default=0)

    @property
    def culprit(self) -> Die:
        """The die that has been over the line for longest. Only for a jar in danger."""
        return max(self.dice, key=lambda die: die.high)

    @property
    def is_over(self) -> bool:
        return self.danger >= OVERFLOW_AFTER

    @cached_property
    def is_settled(self) -> bool:
        """Whether a tick would change nothing."""
        timers = self.wait or self.combo_left or self.touching or self.danger
        return not timers and all(die.landed and die.pose.is_still for die in self.dice)


class Drop(Struct, frozen=True, tag=True):
    x: float


class Tick(Struct, frozen=True, tag=True):
    poses: tuple[Pose, ...]
    """In the order of the dice."""
    contacts: tuple[Ids, ...] = ()
    """Dice that touch, the lower id first. Pairs that could not merge may be left out."""
    struck: tuple[int, ...] = ()
    """Dice that are no longer falling freely."""
    above: tuple[int, ...] = ()
    """Dice that show above the line."""


class Dropped(Struct, frozen=True):
    die: Die


class Merged(Struct, frozen=True):
    parts: tuple[Die, Die]
    die: Die
    points: int
    combo: int


class Warned(Struct, frozen=True):
    """A die has been above the line for long enough to be a danger."""

    die: Die


class Relieved(Struct, frozen=True):
    """No die is a danger any more."""


class Overflowed(Struct, frozen=True):
    pass


Move = Drop | Tick
Event = Dropped | Merged | Warned | Relieved | Overflowed


class JarRules:
    def start(self, options: Mapping[str, str], seed: int) -> Jar:
        resolve_options((), options)
        hand, rng = _deal(Rng.seeded(seed))
        after, rng = _deal(rng)
        turn, rng = _any_turn(rng)
        return Jar(hand, turn, after, rng)

    def moves(self, state: Jar) -> Iterator[Move]:
        """Drops across the jar or, while the next must wait, a tick in which nothing moves."""
        if state.is_over:
            return
        if state.wait:
            yield Tick(tuple(die.pose for die in state.dice))
        else:
            yield from (Drop(WIDTH * (n / (DROP_PLACES - 1) - 0.5)) for n in range(DROP_PLACES))

    def apply(self, state: Jar, move: Move) -> tuple[Jar, tuple[Event, ...]]:
        if state.is_over:
            raise IllegalMove("the jar has overflowed")
        return _drop(state, move) if isinstance(move, Drop) else _tick(state, move)

    def outcome(self, state: Jar) -> Outcome | None:
        return (
            Outcome("finished", tr("Over the line"), score=state.score) if state.is_over else None
        )


def _drop(state: Jar, move: Drop) -> tuple[Jar, tuple[Event, ...]]:
    if state.wait:
        raise IllegalMove("the next die is not ready")
    if not math.isfinite(move.x):
        raise IllegalMove("that is no place in the jar")
    die = Die(state.made, state.hand, Pose(within_walls(move.x, state.hand), HAND, state.hand_turn))
    dealt, rng = _deal(state.rng)
    turn, rng = _any_turn(rng)
    after = replace(state, hand=state.next, hand_turn=turn, next=dealt, rng=rng, wait=DROP_SPACING)
    return _with_die(after, die), (Dropped(die),)


def _tick(state: Jar, tick: Tick) -> tuple[Jar, tuple[Event, ...]]:
    if len(tick.poses) != len(state.dice):
        raise IllegalMove("a tick has one pose for each die")
    dice = {}
    for die, pose in zip(state.dice, tick.poses, strict=True):
        landed = die.landed or die.id in tick.struck
        high = die.high + 1 if landed and die.id in tick.above else 0
        dice[die.id] = Die(die.id, die.rung, pose, landed, high)

    contact = {(a, b): built - 1 for a, b, built in state.touching}
    for a, b in tick.contacts:
        if dice[a].rung == dice[b].rung < TOP:
            contact[a, b] = contact.get((a, b), -1) + 2
    merges = []
    for a, b in sorted(contact):
        if contact[a, b] >= MERGE_AFTER and a in dice and b in dice:
            merges.append((dice.pop(a), dice.pop(b)))
    combo_left = max(state.combo_left - 1, 0)
    after = replace(
        state,
        dice=tuple(dice.values()),
        touching=tuple((a, b, n) for (a, b), n in contact.items() if n and a in dice and b in dice),
        wait=max(state.wait - 1, 0),
        combo=state.combo if combo_left else 0,
        combo_left=combo_left,
    )
    events: list[Event] = []
    for parts in merges:
        after, merged = _merge(after, parts)
        events.append(merged)
    if (warns := after.danger >= WARN_AFTER) != (state.danger >= WARN_AFTER):
        events.append(Warned(after.culprit) if warns else Relieved())
    return after, (*events, *[Overflowed()] * after.is_over)


def _merge(state: Jar, parts: tuple[Die, Die]) -> tuple[Jar, Merged]:
    (one, other), rung = (part.pose for part in parts), parts[0].rung + 1
    x, y = within_walls((one.x + other.x) / 2, rung), max((one.y + other.y) / 2, RADII[rung])
    vx, vy = ((a + b) / 2 for a, b in zip(one.velocity, other.velocity, strict=True))
    # The slight fall says that it has yet to come to rest.
    die = Die(state.made, rung, Pose(x, y, one.turn, (vx, vy - 0.01), other.spin), landed=True)
    combo = min(state.combo + 1, LARGEST_COMBO)
    points = RUNGS[rung].points * combo
    after = replace(state, score=state.score + points, combo=combo, combo_left=COMBO_WINDOW)
    return _with_die(after, die), Merged(parts, die, points, combo)


def _with_die(state: Jar, die: Die) -> Jar:
    highest = max(state.highest, die.rung)
    return replace(state, dice=(*state.dice, die), made=state.made + 1, highest=highest)


def _deal(rng: Rng) -> tuple[int, Rng]:
    return rng.choice(range(len(RUNGS)), [rung.weight for rung in RUNGS])


def _any_turn(rng: Rng) -> tuple[Quaternion, Rng]:
    parts = []
    for _ in range(4):
        part, rng = rng.below(1000)
        parts.append(part - 499.5)
    x, y, z, w = (part / math.hypot(*parts) for part in parts)
    return (x, y, z, w), rng
