"""Rectangles on the screen, and the ways a layout cuts them up."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    """x runs right and y runs down, from the window's top left corner."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        (x, y, w, h), (its_x, its_y, its_w, its_h) = self, other
        return x < its_x + its_w and its_x < x + w and y < its_y + its_h and its_y < y + h

    def distance(self, point: Point) -> float:
        """How far outside the point lies; 0 inside."""
        x, y = point
        return math.hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def scaled(self, factor: float) -> "Rect":
        return Rect(self.x * factor, self.y * factor, self.w * factor, self.h * factor)

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def middle(self, w: float, h: float) -> "Rect":
        """A rectangle of this size with the same centre."""
        return Rect(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)

    def cut_top(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """A strip off the top, and what remains past a gap. The other cuts work alike."""
        rest = Rect(self.x, self.y + size + gap, self.w, self.h - size - gap)
        return Rect(self.x, self.y, self.w, size), rest

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y, self.w, self.h - size - gap)
        return Rect(self.x, self.bottom - size, self.w, size), rest

    def cut_left(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + size + gap, self.y, self.w - size - gap, self.h)
        return Rect(self.x, self.y, size, self.h), rest

    def cut_right(self, size: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y, self.w - size - gap, self.h)
        return Rect(self.right - size, self.y, size, self.h), rest

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        h = (self.h - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]
