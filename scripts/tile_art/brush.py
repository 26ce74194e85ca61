"""A brush whose stroke swells and tapers, and a few plain figures, as SVG path data."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]

SAMPLES = 6  # between two points of a stroke
CAP = 5  # points round each end

PRESSURES = {
    "across": (1.1, 0.82, 0.76, 0.86, 1.2),
    "down": (1.25, 1.02, 0.95, 0.98, 1.0),
    "needle": (1.35, 1.15, 1.1, 1.1, 0.95, 0.25),
    "sweep": (1.25, 1.05, 0.95, 0.7, 0.16),
    "press": (0.45, 0.7, 1.0, 1.35, 1.55, 0.2),
    "bend": (1.2, 0.95, 0.9, 1.0, 1.25),
    "flick": (1.2, 0.8, 0.18),
    "dot": (0.45, 1.1, 1.45),
    "leaf": (0.12, 0.8, 1.0, 0.7, 0.06),
    "petal": (0.3, 0.6, 0.9, 1.0),
    "even": (1.0, 1.0),
}
"""A stroke's width from its start to its end, in widths of the brush."""


def stroke(kind: str, width: float, *xy: float) -> str:
    """A smooth line through the points, with round ends."""
    line = _spline(np.array(xy[::2]) + 1j * np.array(xy[1::2]))
    along = np.r_[0, np.cumsum(np.abs(np.diff(line)))]
    pressure = PRESSURES[kind]
    widths = np.interp(along / along[-1], np.linspace(0, 1, len(pressure)), pressure) * width
    heading = np.gradient(line)
    side = 1j * heading / np.abs(heading) * widths / 2
    turn = np.exp(-1j * np.linspace(0, np.pi, CAP + 2)[1:-1])
    end, start = line[-1] + side[-1] * turn, line[0] - side[0] * turn
    return polygon(np.r_[line + side, end, (line - side)[::-1], start])


def polygon(points: Iterable[complex]) -> str:
    return "M" + " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in points) + "Z"


def disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def ring(x: float, y: float, outer: float, inner: float) -> str:
    """Within one path, a figure inside another is a hole."""
    return disc(x, y, outer) + disc(x, y, inner)


def around(
    x: float, y: float, radius: float, count: int, start: float = -90
) -> list[tuple[float, float]]:
    """Points evenly round a circle, clockwise from `start` degrees."""
    return [polar(x, y, radius, start + 360 * n / count) for n in range(count)]


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def svg(paths: Sequence[str]) -> str:
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" fill-rule="evenodd">'
    return "\n".join([head, *(f'<path d="{path}"/>' for path in paths), "</svg>", ""])


def _spline(points: Points) -> Points:
    """Catmull and Rom's."""
    padded = np.r_[2 * points[0] - points[1], points, 2 * points[-1] - points[-2]]
    t = np.linspace(0, 1, SAMPLES + 2 * (len(points) == 2), endpoint=False)
    parts = [
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]
    return np.concatenate([*parts, points[-1:]])
