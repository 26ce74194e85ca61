"""The tiles as they are seen: at rest, lifted, shaken, flying to new places and leaving."""

import math
from typing import NamedTuple

from parlour import Stage, Timeline, Tween, ease_in_out, ease_out, linear, overshoot, pose
from parlour_games.mahjong import models, overhang
from parlour_games.mahjong.drawing import put_frame, put_glow, put_shadow, put_tile
from parlour_games.mahjong.models import Vec3
from parlour_games.mahjong.rules import Board
from parlour_games.mahjong.shape import members

LIFT = 0.26  # of a chosen tile, in widths of a tile
SWELL = 0.05
LIFT_SECONDS = 0.16
SHAKE_SECONDS = 0.4
LEAVE_SECONDS = 0.6
MANY = 16  # tiles
FLY_SECONDS = 0.5
ARRIVE_SECONDS = 0.28


class Seen(NamedTuple):
    at: Vec3
    face: str
    free: bool
    buried: bool
    """Another tile lies squarely on it, so its face need not be drawn."""
    hidden: tuple[float, float]


class Tiles:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.seen: dict[int, Seen] = {}
        self._chosen: int | None = None
        self._lifts: dict[int, tuple[float, float, Tween]] = {}
        self._shakes: dict[int, Tween] = {}
        self._arrivals: dict[int, tuple[Seen | None, Tween]] = {}
        self._leaving: list[tuple[Seen, Tween]] = []

    def become(self, board: Board, *, at_once: bool = False) -> None:
        """Tiles that are still there stay, those that moved fly, and new ones drop in."""
        before, self.seen = self.seen, _survey(board)
        self._chosen = None
        for motions in (self._lifts, self._shakes, self._arrivals):
            motions.clear()
        if at_once:
            return
        stayed = {t for t in before.keys() & self.seen.keys() if _alike(before[t], self.seen[t])}
        coming = sorted(self.seen.keys() - stayed, key=lambda tile: self.seen[tile].face)
        if len(before) == len(self.seen):
            going = sorted((before[tile] for tile in before.keys() - stayed), key=lambda s: s.face)
            flight = self._timeline.tween(FLY_SECONDS, ease=ease_in_out)
            self._arrivals = {t: (start, flight) for t, start in zip(coming, going, strict=True)}
        else:
            fall = self._timeline.tween(ARRIVE_SECONDS, ease=ease_out)
            self._arrivals = dict.fromkeys(coming, (None, fall))

    def take(self, tiles: tuple[int, int], board: Board) -> None:
        """A matched pair rises and fades."""
        tween = self._timeline.tween(LEAVE_SECONDS, ease=linear)
        self._leaving += [(self.seen[tile], tween) for tile in tiles]
        self.seen, self._chosen = _survey(board), None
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

    def where(self, tile: int) -> Vec3:
        """The middle of its underside, just now."""
        x, y, z = self.seen[tile].at
        if tile in self._arrivals:
            origin, tween = self._arrivals[tile]
            x0, y0, z0 = origin.at if origin else (x, y, z + 1.2)
            t = tween.value
            arc = math.sin(math.pi * t) * min(math.hypot(x - x0, y - y0) * 0.3, 1.5)
            x, y, z = x0 + (x - x0) * t, y0 + (y - y0) * t, z0 + (z - z0) * t + arc
        if tile in self._shakes:
            t = self._shakes[tile].value
            x += 0.07 * math.sin(t * 5 * math.pi) * (1 - t)
        lift = LIFT * max(self._lift(tile), 0)
        # Straight towards the eye, so that it does not slide over its neighbours' faces.
        return x - lift * overhang.LEAN[0], y - lift * overhang.LEAN[1] / 2, z + lift

    def draw(self, stage: Stage, *, still: bool) -> None:
        """`still` is False while the camera moves."""
        self._shakes = {t: tween for t, tween in self._shakes.items() if not tween.done}
        self._arrivals = {t: each for t, each in self._arrivals.items() if not each[1].done}
        self._lifts = {t: each for t, each in self._lifts.items() if each[1] or not each[2].done}
        self._leaving = [each for each in self._leaving if not each[1].done]
        moving = self._shakes.keys() | self._arrivals.keys() | self._lifts.keys()
        still &= len(moving) < MANY  # Or the few at rest would be repainted, and tested against.
        for tile in filter(moving.__contains__, self.seen) if moving else ():
            self._put_moving(stage, tile)
        resting = tuple(seen for tile, seen in self.seen.items() if tile not in moving)
        stage.repeat(_put_resting, resting, still, bool(moving))
        for seen, tween in self._leaving:
            _put_leaving(stage, seen, tween.value)

    def _lift(self, tile: int) -> float:
        if tile not in self._lifts:
            return 0.0
        start, goal, tween = self._lifts[tile]
        return start + (goal - start) * tween.value

    def _put_moving(self, stage: Stage, tile: int) -> None:
        seen, at, lift = self.seen[tile], self.where(tile), self._lift(tile)
        origin, arrival = self._arrivals.get(tile, (seen, None))
        # Its face changes while it is fast, and not all in one frame, which would be late.
        if origin and arrival and arrival.value < 0.1 + 0.04 * (tile % 20):
            seen = origin
        scale = 1 + SWELL * lift if origin or not arrival else 0.3 + 0.7 * arrival.value
        material = models.FREE if seen.free else models.BLOCKED
        face = "" if seen.buried else seen.face
        put_tile(
            stage,
            at,
            face,
            models.CHOSEN if tile == self._chosen else material,
            scale=scale,
            hidden=seen.hidden,
        )
        if not arrival:
            put_shadow(stage, (at[0] + 0.1 * lift, at[1] - 0.1 * lift, seen.at[2]))
        if tile == self._chosen:
            put_glow(stage, at, min(lift, 1))
            top = (at[0], at[1], at[2] + models.THICKNESS * (scale - 1))
            put_frame(stage, top, models.DEEP, grow=scale - 1 + 0.02)


def _survey(board: Board) -> dict[int, Seen]:
    present, shape, places = board.present, board.shape, board.places
    taken = {places[tile] for tile in members(present)}
    tops, lean = {(x, y): z for x, y, z in sorted(taken)}, overhang.lean_for(places)
    return {
        tile: Seen(
            models.base_of(places[tile]),
            board.faces[tile],
            shape.is_free(tile, present),
            (*places[tile][:2], places[tile][2] + 1) in taken,
            overhang.hidden(places[tile], tops, lean),
        )
        # From the top down, so that what is hidden is never shaded.
        for tile in sorted(members(present), key=lambda tile: -places[tile][2])
    }


def _alike(one: Seen, other: Seen) -> bool:
    return one.at == other.at and (one.face == other.face or (one.buried and other.buried))


def _put_resting(stage: Stage, tiles: tuple[Seen, ...], still: bool, stirred: bool) -> None:
    """`stirred` says that other tiles are out of their places, and may bare these."""
    for seen in tiles:
        if seen.buried and not (still or stirred):
            stage.put(models.sides_mesh(), pose(seen.at), models.BLOCKED)
        else:
            stage.repeat(_put_one, seen, still)


def _put_one(stage: Stage, seen: Seen, still: bool) -> None:
    material = models.FREE if seen.free else models.BLOCKED
    put_tile(stage, seen.at, "" if seen.buried else seen.face, material, still, hidden=seen.hidden)
    if still or not seen.buried:
        put_shadow(stage, seen.at, still)


def _put_leaving(stage: Stage, seen: Seen, t: float) -> None:
    """The ink goes first, since a translucent tile would be drawn over it."""
    x, y, z = seen.at
    risen, faded = ease_out(t), max(2 * t - 1, 0)
    at = (x, y + 0.3 * risen, z + LIFT + 0.9 * risen)
    scale = 1 + SWELL + 0.14 * risen - 0.3 * faded
    ink = min((0.5 - t) * 5, 1)
    put_tile(stage, at, seen.face, models.CHOSEN, scale=scale, ink=ink, opacity=1 - faded)
    put_glow(stage, at, (1 - faded) ** 2)
