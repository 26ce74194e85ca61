"""The dice on the board as they are shown, which trails the rules while a chain plays out."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pyglm import glm

from parlour import Stage, Timeline, Tween, ease_in_out, linear, overshoot
from parlour_games.dice.board.grid import EMPTY, GAP, JEWEL, Cells
from parlour_games.dice.board.view.scenery import (
    Vec3,
    centre_of,
    plain,
    put_die,
    put_resting,
    put_shadow,
)
from parlour_games.dice.view.styles import Style

FLIGHT = 0.16  # seconds, as are the next five
CRUMBLE = 0.14
POP = 0.22
SLIDE = 0.2
CHARGE = 0.45
SCATTER = 0.6
LEAN_DEGREES = 13
LEAN_REACH = 0.07  # cells

_UPRIGHT = glm.vec3()


@dataclass
class _Die:
    value: int
    cell: int
    arrival: Tween
    origin: tuple[Vec3, float] | None = None
    """The place and scale that it flies in from. Without one it grows on its cell."""
    departure: Tween | None = None
    goal: int | None = None
    """The cell that it slides to. Without one it shrinks away, or is thrown from `blast`."""
    blast: int | None = None
    charges: bool = False
    active: tuple[float, float] = (0.0, 0.0)
    """When it is kept out of the still layer, so that a chain repaints that layer seldom."""


class BoardDice:
    def __init__(self, timeline: Timeline, cells: Cells) -> None:
        self._timeline = timeline
        self._dice = [_Die(value, cell, timeline.tween(0)) for cell, value in _things(cells)]

    def land(self, cell: int, value: int, origin: tuple[Vec3, float]) -> None:
        self._dice.append(_Die(value, cell, self._timeline.tween(FLIGHT, ease=linear), origin))

    def grow(self, cell: int, value: int, delay: float) -> None:
        self._dice.append(_Die(value, cell, self._timeline.tween(POP, delay=delay, ease=overshoot)))

    def gather(self, group: Collection[int], into: int, delay: float) -> None:
        for die in self._staying(group):
            die.active = (self._timeline.now, math.inf)
            die.departure, die.goal = (
                self._timeline.tween(SLIDE, delay=delay, ease=ease_in_out),
                into,
            )

    def crumble(self, cells: Collection[int], delay: float) -> None:
        """What is on these cells shrinks away where it stands."""
        for die in self._staying(cells):
            die.active = (self._timeline.now + delay, math.inf)
            die.departure = self._timeline.tween(CRUMBLE, delay=delay)

    def charge(self, cell: int, value: int, delay: float) -> None:
        """A die that swells and shakes on a cell, and is then gone."""
        tween = self._timeline.tween(CHARGE, delay=delay, ease=linear)
        arrival = self._timeline.tween(0, delay=delay)
        self._dice.append(
            _Die(
                value, cell, arrival, departure=tween, goal=cell, charges=True, active=(0, math.inf)
            )
        )

    def scatter(self, cells: Collection[int], blast: int, delay: float) -> None:
        for die in self._staying(cells):
            die.active = (self._timeline.now + delay, math.inf)
            wave = 0.035 * math.dist(centre_of(die.cell), centre_of(blast))
            die.departure, die.blast = (
                self._timeline.tween(SCATTER, delay=delay + wave, ease=linear),
                blast,
            )

    @property
    def scattering(self) -> bool:
        now = self._timeline.now
        return any(die.blast is not None and die.active[0] <= now for die in self._dice)

    def shows_any(self, cells: Collection[int]) -> bool:
        return any(die.cell in cells for die in self._dice)

    def become(self, cells: Cells, *, hurried: bool = False) -> None:
        """Go to another board by the shortest way: what differs shrinks away or grows.

        When a chain is `hurried`, the dice that its blast would have thrown are thrown now.
        """
        self._dice = [die for die in self._dice if die.arrival.elapsed >= 0]
        kept = set()
        for die in self._dice:
            if die.departure and die.departure.elapsed >= 0:
                continue  # It is on its way out already.
            if hurried and die.blast is not None:
                die.departure = self._timeline.tween(SCATTER, ease=linear)
                die.active = (0, math.inf)
                continue
            die.goal = die.blast = die.departure = None
            die.active = (0, 0)
            if cells[die.cell] == die.value and die.cell not in kept:
                kept.add(die.cell)
            else:
                die.departure, die.active = self._timeline.tween(SLIDE), (0, math.inf)
        for cell, value in _things(cells):
            if cell not in kept:
                self.grow(cell, value, delay=SLIDE / 2)

    def draw(self, stage: Stage, style: Style, leaning: Mapping[int, int], *, calm: bool) -> None:
        """`leaning` maps the cells whose dice would merge to the cell that they would merge on."""
        self._dice = [die for die in self._dice if not (die.departure and die.departure.done)]
        now = self._timeline.now
        for die in self._dice:
            if die.arrival.elapsed < 0:
                continue
            tilt = self._lean(die.cell, leaning.get(die.cell))
            if die.arrival.done and not die.active[0] <= now < die.active[1] and tilt == (0, 0):
                if die.value == JEWEL:  # It glows, and so cannot be remembered.
                    put_resting(stage, style, die.value, die.cell)
                else:
                    stage.repeat(put_resting, style, die.value, die.cell)
            else:
                _put_moving(stage, style, die, tilt, calm)

    def _staying(self, cells: Collection[int]) -> list[_Die]:
        return [die for die in self._dice if die.cell in cells and die.departure is None]

    def _lean(self, cell: int, towards: int | None) -> tuple[float, float]:
        way = _UPRIGHT if towards is None else _way(cell, towards)
        return self._timeline.glide(("lean x", cell), way.x), self._timeline.glide(
            ("lean z", cell), way.z
        )


def _things(cells: Cells) -> list[tuple[int, int]]:
    """Each cell that has a die or a stone, with its value. A gap is part of the tray."""
    return [(cell, value) for cell, value in enumerate(cells) if value not in (EMPTY, GAP)]


def _way(start: int, end: int) -> glm.vec3:
    """Of length 1, or 0 from a cell to itself."""
    offset = glm.vec3(centre_of(end)) - glm.vec3(centre_of(start))
    return offset if start == end else glm.normalize(offset)


def _put_moving(
    stage: Stage, style: Style, die: _Die, tilt: tuple[float, float], calm: bool
) -> None:
    at = glm.vec3(centre_of(die.cell)) + glm.vec3(tilt[0], math.hypot(*tilt), tilt[1]) * LEAN_REACH
    turn = glm.vec3(tilt[1], 0, -tilt[0]) * LEAN_DEGREES
    arrived, scale, glow = die.arrival.value, 1.0, 0.0
    if die.origin:
        start, size = die.origin
        across = ease_in_out(arrived)
        at = glm.vec3(start) + (at - glm.vec3(start)) * across
        at.y += 2.4 * arrived * (1 - arrived)
        scale = size + (1 - size) * across
    elif not die.arrival.done:
        scale, glow = 0.45 + 0.55 * arrived + 0.5 * max(arrived - 1, 0), 0.8 * max(1 - arrived, 0)

    gone = die.departure.value if die.departure else 0.0
    if die.charges:
        scale, glow = 1 + 0.45 * gone, gone
        at.y += 0.5 * gone
        turn.y = 0 if calm else 9 * gone * math.sin(38 * gone)
    elif die.goal is not None:
        at += (glm.vec3(centre_of(die.goal)) - glm.vec3(centre_of(die.cell))) * gone
        at.y += 0.3 * gone * (die.goal != die.cell)
        scale *= 1 - 0.5 * math.sin(gone * math.pi / 2)
    elif die.blast is not None and not calm:
        way = _way(die.blast, die.cell)
        at += way * 3.2 * gone + glm.vec3(0, 9 * gone * (1 - 0.6 * gone), 0)
        turn += glm.vec3(way.z * 50, 400, -way.x * 50) * gone  # Only the top has pips.
        scale *= 1 - gone**2
    else:
        scale *= 1 - gone
    if scale > 0.02:
        flung = die.blast is not None
        put_die(
            stage,
            style,
            die.value,
            plain(at),
            turn=plain(turn),
            scale=scale,
            glow=glow,
            flung=flung,
        )
        if die.blast is None or gone == 0:
            put_shadow(stage, plain(at), scale)
