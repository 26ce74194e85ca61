"""Confetti and sparks. A particle's place is a formula of its age, so nothing is stepped."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.core.rect import Point, Rect
from parlour.core.timeline import Clock
from parlour.gfx.colour import Colour
from parlour.gfx.quads import CRISP

MOST_BURSTS = 24
FADE_OUT = 0.3  # the last part of a life
TRAIL = 0.11  # seconds of its way that a spark's tail covers
SLIP = 12  # logical pixels in which confetti goes out of sight behind a panel


class _Kind(NamedTuple):
    life: float  # seconds
    gravity: float  # logical pixels per second squared
    drag: float  # per second
    size: float  # logical pixels
    flutters: bool


_CONFETTI = _Kind(life=3.0, gravity=560, drag=2.4, size=13, flutters=True)
_SPARKS = _Kind(life=0.65, gravity=420, drag=4.5, size=8, flutters=False)


@dataclass(frozen=True, eq=False)
class _Burst:
    kind: _Kind
    born: float
    origin: Point
    velocity: NDArray[np.float64]
    colour: NDArray[np.float64]
    luck: NDArray[np.float64]
    """Three numbers from 0 to 1 for each particle: its life, size and spin."""


class Particles:
    """Bursts at points of the screen. Under reduced motion there are none."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._bursts: list[_Burst] = []
        self._random = random.Random(0)  # Importing numpy's generator would stall the first burst.

    def confetti(
        self,
        at: Point,
        colours: Sequence[Colour],
        *,
        count: int = 120,
        speed: float = 1500,
        aim: float = 0,
        seconds: float = _CONFETTI.life,
    ) -> None:
        """A cannon shot, `aim` degrees clockwise from straight up."""
        self._add(_CONFETTI._replace(life=seconds), at, colours, count, speed, aim, spread=24)

    def sparks(
        self, at: Point, colours: Sequence[Colour], *, count: int = 16, speed: float = 420
    ) -> None:
        self._add(_SPARKS, at, colours, count, speed, aim=0, spread=180)

    def clear(self) -> None:
        self._bursts.clear()

    def _add(
        self,
        kind: _Kind,
        at: Point,
        colours: Sequence[Colour],
        count: int,
        speed: float,
        aim: float,
        spread: float,
    ) -> None:
        luck = np.array([self._random.random() for _ in range(5 * count)]).reshape(5, count)
        angle = np.radians(aim + spread * (2 * luck[0] - 1))
        velocity = np.c_[np.sin(angle), -np.cos(angle)] * speed * (0.3 + 0.7 * luck[1])[:, None]
        colour = np.array(self._random.choices(colours, k=count)).reshape(count, 4)
        burst = _Burst(kind, self._clock.now, at, velocity, colour, luck[2:])
        self._bursts = [*self._bursts[1 - MOST_BURSTS :], burst]


class ParticleField(Particles):
    """Particles with the control that only their owner needs."""

    def quads(self, density: float, panels: Sequence[Rect] = ()) -> list[bytes]:
        """Confetti passes behind the panels, so that it never changes how a score reads."""
        now = self._clock.now
        self._bursts = [burst for burst in self._bursts if now - burst.born < burst.kind.life]
        kinds = dict.fromkeys(burst.kind for burst in self._bursts)
        groups = (tuple(burst for burst in self._bursts if burst.kind == kind) for kind in kinds)
        return [_quads(_joined(group), now, density, panels) for group in groups]


class _Crowd(NamedTuple):
    """Bursts of one kind, with a row for each particle: numpy costs by the call."""

    kind: _Kind
    born: NDArray[np.float64]
    origin: NDArray[np.float64]
    velocity: NDArray[np.float64]
    colour: NDArray[np.float64]
    luck: NDArray[np.float64]


@lru_cache(maxsize=4)
def _joined(bursts: tuple[_Burst, ...]) -> _Crowd:
    counts = [len(burst.colour) for burst in bursts]
    return _Crowd(
        bursts[0].kind,
        np.repeat([burst.born for burst in bursts], counts),
        np.repeat([burst.origin for burst in bursts], counts, axis=0),
        np.vstack([burst.velocity for burst in bursts]),
        np.vstack([burst.colour for burst in bursts]),
        np.hstack([burst.luck for burst in bursts]),
    )


def _places(crowd: _Crowd, age: NDArray[np.float64]) -> NDArray[np.float64]:
    kind, size = crowd.kind, crowd.luck[1]
    coasted = (1 - np.exp(-kind.drag * age)) / kind.drag
    places: NDArray[np.float64] = crowd.velocity * coasted[:, None] + crowd.origin
    places[:, 1] += kind.gravity / kind.drag * (age - coasted) * (0.7 + 0.6 * size)
    return places


def _in_the_open(places: NDArray[np.float64], panels: Sequence[Rect]) -> NDArray[np.float64]:
    """From 0 well within any of the panels to 1 outside them all."""
    boxes = np.array(panels)[:, None]
    halves = boxes[..., 2:] / 2
    outside = (np.abs(places - boxes[..., :2] - halves) - halves).max(axis=2).min(axis=0)
    shown: NDArray[np.float64] = np.clip(0.5 + outside / SLIP, 0, 1)
    return shown


def _quads(crowd: _Crowd, now: float, density: float, panels: Sequence[Rect]) -> bytes:
    kind, (life, size, spin), age = crowd.kind, crowd.luck, now - crowd.born
    centre = _places(crowd, age)
    left = np.clip((1 - age / (kind.life * (0.7 + 0.3 * life))) / FADE_OUT, 0, 1)

    quads = np.zeros((len(life), 20), np.float32)
    extent, top, bottom = quads[:, 6:8], quads[:, 8:12], quads[:, 12:16]
    extent[:] = (kind.size * density * (0.6 + 0.6 * size))[:, None]
    top[:] = crowd.colour
    if kind.flutters:
        turn = age * (5 + 7 * spin) + 40 * life
        face = np.abs(np.cos(turn))
        centre[:, 0] += np.sin(turn * 0.45) * 16 * np.minimum(age, 1)
        extent[:, 1] *= 0.1 + 0.55 * face
        top[:, :3] *= (0.7 + 0.3 * face)[:, None]
        top[:, 3] *= left * _in_the_open(centre, panels) if panels else left
        bottom[:] = top
        quads[:, 19] = turn * (spin - 0.5)
    else:  # A streak with its head at the top, turned the way that it flies.
        way = (centre - _places(crowd, np.maximum(age - TRAIL, 0))) * left[:, None]
        centre -= way / 2
        extent *= left[:, None]
        extent[:, 1] += np.hypot(*way.T) * density
        top[:, 3] *= left > 0
        bottom[:, :3] = top[:, :3]
        top[:, :3] += 0.25 * (1 - top[:, :3])
        quads[:, 16] = extent[:, 0] / 2
        quads[:, 19] = np.arctan2(way[:, 0], -way[:, 1])
    quads[:, 4:6] = centre * density - extent / 2
    quads[:, 0:2] = quads[:, 4:6] - 1
    quads[:, 2:4] = extent + 2
    quads[:, 17] = CRISP
    return quads.tobytes()
