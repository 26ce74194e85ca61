"""The tiles as they are seen: at rest, lifted, shaken, flying to new places and leaving."""

import math
from typing import NamedTuple

from parlour import (
    Colour,
    Material,
    Stage,
    Timeline,
    Tween,
    ease_in_out,
    ease_out,
    linear,
    overshoot,
    pose,
)
from parlour_games.mahjong.rules import Board
from parlour_games.mahjong.shape import members
from parlour_games.mahjong.view import models, overhang
from parlour_games.mahjong.view.drawing import put_frame, put_glow, put_shadow, put_tile
from parlour_games.mahjong.view.models import Vec3
from parlour_games.mahjong.view.orbit import Shown
from parlour_games.mahjong.view.turning import turned

LIFT = 0.26  # of a chosen tile, in widths of a tile
SWELL = 0.05
LIFT_SECONDS = 0.16
SHAKE_SECONDS = 0.4
LEAVE_SECONDS = 0.5
HELD = 0.3  # the share of that for which a matched tile only rises
MANY = 16  # tiles
MOST_SHADED = 72  # tiles; a software renderer cannot shade a larger board in flight
FLY_SECONDS = 0.5
LANES, LANE = 5, 0.37  # heights at which shuffled tiles pass, and the step between them
ARRIVE_SECONDS = 0.28
DEAL_SECONDS = 0.75
DEAL_FLIGHT = 0.3  # the share of that for which one tile is in the air


class Seen(NamedTuple):
    at: Vec3
    face: str
    free: bool
    buried: bool
    """Another tile lies squarely on it, so its face need not be drawn."""
    hidden: tuple[float, float]
    body: Colour
    stretch: float

    def put(
        self,
        stage: Stage,
        at: Vec3,
        material: Material,
        still: bool = False,
        *,
        scale: float = 1,
        twist: float = 0,
    ) -> None:
        put_tile(
            stage,
            at,
            "" if self.buried else self.face,
            material,
            still,
            scale=scale,
            twist=twist,
            hidden=self.hidden,
            body=self.body,
            stretch=self.stretch,
        )


class _Way(NamedTuple):
    """How a tile comes to its place."""

    origin: Seen | None
    """What it was before a shuffle. Without one it drops in from above."""
    offset: Vec3
    arc: float
    start: float = 0.0
    end: float = 1.0
    """The part of the whole arrival in which this tile is under way."""

    @classmethod
    def between(cls, origin: Seen, goal: Seen, lane: int) -> "_Way":
        dx, dy, dz = (start - end for start, end in zip(origin.at, goal.at, strict=True))
        return cls(origin, (dx, dy, dz), min(math.hypot(dx, dy) * 0.15, 0.5) + LANE * lane)

    def share(self, t: float) -> float:
        """How far this tile has come, when the whole arrival has come so far."""
        if (span := self.end - self.start) == 1:
            return t
        return ease_out(min(max((t - self.start) / span, 0), 1))

    def towards(self, goal: Vec3, t: float) -> Vec3:
        (x, y, z), (dx, dy, dz), left = goal, self.offset, 1 - t
        return x + dx * left, y + dy * left, z + dz * left + math.sin(math.pi * t) * self.arc


_FROM_ABOVE = _Way(None, (0, 0, 1.2), 0)


class Tiles:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._bodies = models.LAYERS
        self.seen: dict[int, Seen] = {}
        self._stretch: float | None = None
        self._board: Board | None = None
        self._chosen: int | None = None
        self._lifts: dict[int, tuple[float, float, Tween]] = {}
        self._shakes: dict[int, Tween] = {}
        self._arrivals: dict[int, _Way] = {}
        self._arrival = timeline.tween(0)
        self._leaving: list[tuple[Seen, Tween]] = []

    @property
    def is_turned(self) -> bool:
        return self._stretch is not None

    @property
    def shown(self) -> Shown:
        assert self._board is not None
        places = self._board.places
        return turned(places, self._stretch) if self._stretch else Shown(places)

    def set_out(self, stretch: float | None, bodies: tuple[Colour, ...]) -> None:
        """Turned as `turning_for` says, and in a look's colours. It happens at once."""
        if (stretch, bodies) != (self._stretch, self._bodies) and self._board:
            self._stretch, self._bodies = stretch, bodies
            self.seen = self._survey(self._board)
            self._leaving.clear()

    def become(self, board: Board, *, at_once: bool = False) -> None:
        """Tiles that are still there stay, those that moved fly, and new ones drop in."""
        before, self.seen = self.seen, self._survey(board)
        self._chosen = None
        for motions in (self._lifts, self._shakes, self._arrivals):
            motions.clear()
        if at_once:
            return
        stayed = {t for t in before.keys() & self.seen.keys() if _alike(before[t], self.seen[t])}
        coming = sorted(self.seen.keys() - stayed, key=lambda tile: self.seen[tile].face)
        if len(before) == len(self.seen):
            going = sorted((before[tile] for tile in before.keys() - stayed), key=lambda s: s.face)
            self._arrival = self._timeline.tween(FLY_SECONDS, ease=ease_in_out)
            for number, (tile, origin) in enumerate(zip(coming, going, strict=True)):
                self._arrivals[tile] = _Way.between(origin, self.seen[tile], number % LANES)
        else:
            self._arrival = self._timeline.tween(ARRIVE_SECONDS, ease=ease_out)
            self._arrivals = dict.fromkeys(coming, _FROM_ABOVE)

    def deal(self, board: Board) -> None:
        """The tiles drop in as a wave, layer upon layer."""
        self.become(board, at_once=True)
        self._leaving.clear()
        self._arrival = self._timeline.tween(DEAL_SECONDS, ease=linear)
        order = sorted(self.seen, key=lambda tile: board.places[tile][::-1])
        for number, tile in enumerate(order):
            start = (1 - DEAL_FLIGHT) * number / len(order)
            self._arrivals[tile] = _FROM_ABOVE._replace(start=start, end=start + DEAL_FLIGHT)

    def take(self, tiles: tuple[int, int], board: Board) -> None:
        """A matched pair rises and shrinks away."""
        tween = self._timeline.tween(LEAVE_SECONDS, ease=linear)
        self._leaving += [(self.seen[tile], tween) for tile in tiles]
        self.seen, self._chosen = self._survey(board), None
        for tile in tiles:
            for motions in (self._lifts, self._shakes, self._arrivals):
                motions.pop(tile, None)

    def choose(self, tile: int | None) -> None:
        for each, goal in ((self._chosen, 0.0), (tile, 1.0)):
            if each is not None:
                tween = self._timeline.tween(LIFT_SECONDS, delay=-1 / 60, ease=overshoot)
                self._lifts[each] = (self._lift(each), goal, tween)
        self._chosen = tile

    def shake(self, *tiles: int) -> None:
        for tile in tiles:
            self._shakes[tile] = self._timeline.tween(SHAKE_SECONDS, ease=linear)

    def is_arriving(self, tile: int) -> bool:
        return tile in self._arrivals

    def where(self, tile: int) -> Vec3:
        """The middle of its underside, just now."""
        x, y, z = self.seen[tile].at
        if tile in self._arrivals:
            way = self._arrivals[tile]
            x, y, z = way.towards((x, y, z), way.share(self._arrival.value))
        if tile in self._shakes:
            t = self._shakes[tile].value
            x += 0.07 * math.sin(t * 5 * math.pi) * (1 - t)
        return _raised((x, y, z), LIFT * max(self._lift(tile), 0))

    def draw(self, stage: Stage, *, still: bool) -> None:
        """`still` is False while the camera moves."""
        self._drop_finished()
        handled, arrived = self._shakes.keys() | self._lifts.keys(), self._arrival.value
        moving = handled | self._arrivals.keys()
        dealing = any(way.start for way in self._arrivals.values())
        # Or the few at rest would be repainted at each landing, and tested against.
        still &= len(moving) < MANY and not dealing
        for tile in filter(moving.__contains__, self.seen) if moving else ():
            if tile in handled:
                self._put_handled(stage, tile)
            elif arrived >= self._arrivals[tile].start:
                self._put_arriving(stage, tile, arrived)
        resting = tuple(seen for tile, seen in self.seen.items() if tile not in moving)
        stage.repeat(_put_resting, resting, still)
        for seen in resting if dealing else ():
            if seen.buried and not seen.at[2]:  # Or a stack's shadow would come only at the end.
                stage.repeat(put_shadow, seen.at)
        for seen, tween in self._leaving:
            _put_leaving(stage, seen, tween.value)

    def _survey(self, board: Board) -> dict[int, Seen]:
        self._board = board
        return _survey(board, self.shown, self._bodies)

    def _drop_finished(self) -> None:
        arrived = self._arrival.value
        self._shakes = {t: tween for t, tween in self._shakes.items() if not tween.done}
        self._arrivals = {t: way for t, way in self._arrivals.items() if arrived < way.end}
        self._lifts = {t: each for t, each in self._lifts.items() if each[1] or not each[2].done}
        self._leaving = [each for each in self._leaving if not each[1].done]

    def _lift(self, tile: int) -> float:
        if tile not in self._lifts:
            return 0.0
        start, goal, tween = self._lifts[tile]
        return start + (goal - start) * tween.value

    def _put_arriving(self, stage: Stage, tile: int, t: float) -> None:
        seen, way = self.seen[tile], self._arrivals[tile]
        t = way.share(t)
        place = pose(way.towards(seen.at, t), scale=1 if way.origin else 0.3 + 0.7 * t)
        # Its face changes while it is fast, and not all in one frame, which would be late.
        if way.origin and t < 0.1 + 0.04 * (tile % 20):
            seen = way.origin
        # Without its place, one recording serves every tile that looks the same.
        looks = seen._replace(at=(0, 0, 0), face="" if seen.buried else seen.face)
        stage.stamp(place, _put_at_origin, looks, len(self.seen) <= MOST_SHADED)

    def _put_handled(self, stage: Stage, tile: int) -> None:
        """One that is lifted or shaken."""
        seen, at, lift = self.seen[tile], self.where(tile), self._lift(tile)
        scale = 1 + SWELL * lift
        material = models.CHOSEN if tile == self._chosen else _material(seen.free)
        seen.put(stage, at, material, scale=scale)
        if tile not in self._arrivals:
            put_shadow(stage, (at[0] + 0.1 * lift, at[1] - 0.1 * lift, seen.at[2]))
        if tile == self._chosen:
            put_glow(stage, at, min(lift, 1))
            top = (at[0], at[1], at[2] + models.THICKNESS * (scale - 1))
            put_frame(stage, top, models.DEEP, grow=scale - 1 - 0.02)


def _survey(board: Board, shown: Shown, bodies: tuple[Colour, ...]) -> dict[int, Seen]:
    present, shape, places = board.present, board.shape, shown.places
    taken = {places[tile] for tile in members(present)}
    tops, lean = {(x, y): z for x, y, z in sorted(taken)}, overhang.lean_for(places)
    return {
        tile: Seen(
            models.base_of(places[tile]),
            board.faces[tile],
            shape.is_free(tile, present),
            (*places[tile][:2], places[tile][2] + 1) in taken,
            overhang.hidden(places[tile], tops, lean),
            models.layer_colour(places[tile][2], bodies),
            shown.stretch,
        )
        # From the top down, so that what is hidden is never shaded.
        for tile in sorted(members(present), key=lambda tile: -places[tile][2])
    }


def _alike(one: Seen, other: Seen) -> bool:
    return one.at == other.at and (one.face == other.face or (one.buried and other.buried))


def _material(free: bool) -> Material:
    return models.FREE if free else models.BLOCKED


def _put_at_origin(stage: Stage, seen: Seen, shaded: bool) -> None:
    seen.put(stage, seen.at, _material(seen.free))
    if not seen.buried and (shaded or stage.is_high):
        put_shadow(stage, (0, 0, 1e-3))


def _put_resting(stage: Stage, tiles: tuple[Seen, ...], still: bool) -> None:
    tops = {seen.at[:2]: seen for seen in reversed(tiles)}
    for seen in tiles:
        if seen.buried and not still and tops[seen.at[:2]] is not seen:
            stage.put(models.sides_mesh(seen.body), pose(seen.at), models.BLOCKED)
        else:
            stage.repeat(_put_one, seen, still)


def _put_one(stage: Stage, seen: Seen, still: bool) -> None:
    seen.put(stage, seen.at, _material(seen.free), still)
    if still or not seen.buried:
        put_shadow(stage, seen.at, still)


def _put_leaving(stage: Stage, seen: Seen, t: float) -> None:
    """It is held up, with a gap to any neighbour, and then twirls away."""
    held, gone = ease_out(min(t / HELD, 1)), max((t - HELD) / (1 - HELD), 0) ** 2
    at, scale = _raised(seen.at, LIFT * (1 + held)), (1 - 0.08 * held) * (1 - gone)
    if scale > 0.02:
        seen.put(stage, at, models.CHOSEN, scale=scale, twist=-70 * gone)
        put_glow(stage, at, (1 - gone) ** 3, scale)


def _raised(at: Vec3, lift: float) -> Vec3:
    """Straight towards the eye, so that a tile does not slide over its neighbours' faces."""
    x, y, z = at
    return x - lift * overhang.LEAN[0], y - lift * overhang.LEAN[1] / 2, z + lift
