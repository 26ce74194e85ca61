"""The rules of the jar.

Physics is a second player. It reports poses and contacts in a `Tick`, sixty times a second, and
these rules decide merges, points and the end.
"""

import math
from collections.abc import Iterator, Mapping
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from parlour import IllegalMove, Outcome, Rng, resolve_options
from parlour_games.dice import tr
from parlour_games.dice.jar import pebbles
from parlour_games.dice.jar.ladder import KINDS, OPTIONS, PEBBLE, Kind
from parlour_games.dice.jar.solids import Quaternion
from parlour_games.dice.jar.state import WARN_AFTER, Die, Jar, Pose
from parlour_games.dice.length import is_short

DROP_SPACING = 30  # ticks
MERGE_AFTER = 9  # ticks in contact; each tick apart takes one away
SHAKE_TICKS = 72
STREAK = 5  # drops in a row that must merge to earn a shake
MOST_SHAKES = 2
SHORT_DICE = 50
HIT_TICKS = 13  # from its landing, which leaves a die no time to roll to its match
LAST_WAIT = 180  # ticks that the last die of a short game has to merge in
DROP_PLACES = 25  # how many `moves` lists; a drop may be anywhere

Ids = tuple[int, int]


class Drop(Struct, frozen=True, tag=True):
    x: float


class Shake(Struct, frozen=True, tag=True):
    pass


class Tick(Struct, frozen=True, tag=True):
    poses: tuple[Pose, ...]
    """In the order of the dice."""
    contacts: tuple[Ids, ...] = ()
    """Dice that touch, the lower id first. Pairs that could not merge may be left out."""
    struck: tuple[int, ...] = ()
    """Dice that are no longer falling freely."""
    above: tuple[int, ...] = ()
    """Dice that show above the line."""


class Pelt(Struct, frozen=True, tag=True):
    """The other side of a duel sends pebbles. Like a tick, it is no move of the player's."""

    count: int


class Dropped(Struct, frozen=True):
    die: Die


class Merged(Struct, frozen=True):
    parts: tuple[Die, Die]
    die: Die
    points: int
    combo: int
    """Its place in a drop's combo, which multiplies its points. Any other merge has 1."""


class Burst(Struct, frozen=True):
    """Two top dice have met, and are gone."""

    parts: tuple[Die, Die]
    points: int
    combo: int


class EarnedShake(Struct, frozen=True):
    pass


class Shaken(Struct, frozen=True):
    pass


class Warned(Struct, frozen=True):
    """A die has been above the line for long enough to be a danger."""

    die: Die


class Relieved(Struct, frozen=True):
    """No die is a danger any more."""


class Pelted(Struct, frozen=True):
    count: int


class Crumbled(Struct, frozen=True):
    pebbles: tuple[Die, ...]


class Overflowed(Struct, frozen=True):
    pass


class RanOut(Struct, frozen=True):
    """The last die of a short game has had its time."""


Move = Drop | Shake | Tick | Pelt
Event = (
    Dropped
    | Merged
    | Burst
    | EarnedShake
    | Shaken
    | Warned
    | Relieved
    | Overflowed
    | RanOut
    | Pelted
    | Crumbled
)


class JarRules:
    def start(self, options: Mapping[str, str], seed: int) -> Jar:
        chosen = resolve_options(OPTIONS, options)
        kind = KINDS[chosen["jar"]]
        hand, rng = _deal(kind, Rng.seeded(seed))
        after, rng = _deal(kind, rng)
        turn, rng = _any_turn(rng)
        return Jar(hand, turn, after, rng, kind_id=kind.id, limit=SHORT_DICE * is_short(chosen))

    def moves(self, state: Jar) -> Iterator[Move]:
        """Drops or, while the next must wait, a tick in which nothing moves; and any shake."""
        if state.is_over:
            return
        if state.wait:
            yield Tick(tuple(die.pose for die in state.dice))
        else:
            yield from (
                Drop(state.kind.mouth * (n / (DROP_PLACES - 1) - 0.5)) for n in range(DROP_PLACES)
            )
        if state.can_shake:
            yield Shake()

    def apply(self, state: Jar, move: Move) -> tuple[Jar, tuple[Event, ...]]:
        if state.is_over:
            raise IllegalMove("the game is over")
        match move:
            case Drop():
                return _drop(state, move)
            case Shake():
                return _shake(state)
            case Tick():
                return _tick(state, move)
            case Pelt():
                return _pelt(state, move)

    def outcome(self, state: Jar) -> Outcome | None:
        if not state.is_over:
            return None
        headline = tr("Over the line") if state.has_overflowed else tr("Out of dice")
        return Outcome("finished", headline, score=state.score)


def _drop(state: Jar, move: Drop) -> tuple[Jar, tuple[Event, ...]]:
    if state.wait:
        raise IllegalMove("the next die is not ready")
    if not math.isfinite(move.x):
        raise IllegalMove("that is no place in the jar")
    kind = state.kind
    pose = Pose(kind.within_mouth(move.x, state.hand), kind.hand, state.hand_turn)
    die = Die(state.made, state.hand, pose)
    dealt, rng = _deal(kind, state.rng)
    turn, rng = _any_turn(rng)
    after = replace(state, hand=state.next, hand_turn=turn, next=dealt, rng=rng)
    wait = DROP_SPACING if state.has_left(2) else LAST_WAIT
    return _with_die(replace(after, wait=wait, drops=state.drops + 1), die), (Dropped(die),)


def _shake(state: Jar) -> tuple[Jar, tuple[Event, ...]]:
    if not state.can_shake:
        raise IllegalMove("there is no shake to use")
    after = replace(state, shakes=state.shakes - 1, shaking=SHAKE_TICKS, wait=SHAKE_TICKS)
    return after, (Shaken(),)


def _pelt(state: Jar, move: Pelt) -> tuple[Jar, tuple[Event, ...]]:
    if not 0 < move.count <= pebbles.MOST:
        raise IllegalMove("no merge sends that many pebbles")
    return reduce(_with_die, pebbles.thrown_into(state, move.count), state), (Pelted(move.count),)


def _tick(state: Jar, tick: Tick) -> tuple[Jar, tuple[Event, ...]]:
    if len(tick.poses) != len(state.dice):
        raise IllegalMove("a tick has one pose for each die")
    dice, after = {}, state
    for die, pose in zip(state.dice, tick.poses, strict=True):
        landed = die.landed or die.id in tick.struck
        if landed != die.landed and die.rung != PEBBLE:
            after = _led_by(after, die)
        high = die.high + 1 if landed and die.id in tick.above and not state.shaking else 0
        dice[die.id] = Die(die.id, die.rung, pose, landed, high)

    contact = {(a, b): built - 1 for a, b, built in state.touching}
    for a, b in tick.contacts:
        if dice[a].rung == dice[b].rung and state.kind.merges(dice[a].rung):
            contact[a, b] = contact.get((a, b), -1) + 2
    merges = []
    for a, b in sorted(contact):
        if contact[a, b] >= MERGE_AFTER and a in dice and b in dice:
            merges.append((dice.pop(a), dice.pop(b)))
    after = replace(
        after,
        dice=tuple(dice.values()),
        touching=tuple((a, b, n) for (a, b), n in contact.items() if n and a in dice and b in dice),
        wait=max(state.wait - 1, 0),
        shaking=max(state.shaking - 1, 0),
        hit_time=max(after.hit_time - 1, 0),
    )
    events: list[Event] = []
    for parts in merges:
        after, merged = _merge(after, parts)
        events.append(merged)
        if broken := pebbles.broken_by(after, parts):
            after = replace(after, dice=tuple(die for die in after.dice if die not in broken))
            events.append(Crumbled(broken))
    if after.streak >= STREAK:
        after = replace(after, streak=0, shakes=after.shakes + 1)
        events.append(EarnedShake())
    if (warns := after.danger >= WARN_AFTER) != (state.danger >= WARN_AFTER):
        events.append(Warned(after.culprit) if warns else Relieved())
    if after.is_over:
        events.append(Overflowed() if after.has_overflowed else RanOut())
    return after, tuple(events)


def _led_by(state: Jar, die: Die) -> Jar:
    """A die that lands ends the last one's combo, and the streak too if that never merged."""
    streak, hit_time = state.streak if state.combo else 0, HIT_TICKS if state.limit else 0
    return replace(state, leader=die.id, combo=0, streak=streak, hit_time=hit_time)


def _merge(state: Jar, parts: tuple[Die, Die]) -> tuple[Jar, Merged | Burst]:
    for part in parts:
        if not part.landed:
            state = _led_by(state, part)
    kind, combo = state.kind, 1
    if leads := any(part.id == state.leader for part in parts):
        combo = state.combo + 1
        counts = combo == 1 and kind.has_shakes and state.shakes < MOST_SHAKES
        hits = state.hits + (combo == 1 and state.hit_time > 0)
        state = replace(state, combo=combo, streak=state.streak + counts, hits=hits)
    if parts[0].rung == kind.top:
        points = kind.burst * combo
        return replace(state, score=state.score + points), Burst(parts, points, combo)
    die = _made_of(state, parts)
    points = kind.rungs[die.rung].points * combo
    after = replace(state, score=state.score + points, leader=die.id if leads else state.leader)
    return _with_die(after, die), Merged(parts, die, points, combo)


def _made_of(state: Jar, parts: tuple[Die, Die]) -> Die:
    (one, other), rung, kind = (part.pose for part in parts), parts[0].rung + 1, state.kind
    x = kind.within_walls((one.x + other.x) / 2, rung)
    y = max((one.y + other.y) / 2, kind.radii[rung])
    vx, vy = ((a + b) / 2 for a, b in zip(one.velocity, other.velocity, strict=True))
    # The slight fall says that it has yet to come to rest.
    return Die(state.made, rung, Pose(x, y, one.turn, (vx, vy - 0.01), other.spin), landed=True)


def _with_die(state: Jar, die: Die) -> Jar:
    highest = max(state.highest, die.rung)
    return replace(state, dice=(*state.dice, die), made=state.made + 1, highest=highest)


def _deal(kind: Kind, rng: Rng) -> tuple[int, Rng]:
    return rng.choice(range(len(kind.rungs)), [rung.weight for rung in kind.rungs])


def _any_turn(rng: Rng) -> tuple[Quaternion, Rng]:
    parts = []
    for _ in range(4):
        part, rng = rng.below(1000)
        parts.append(part - 499.5)
    x, y, z, w = (part / math.hypot(*parts) for part in parts)
    return (x, y, z, w), rng
