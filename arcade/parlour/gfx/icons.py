"""Icons, drawn as strokes and fills on a 24 x 24 grid and rasterised from their distance field."""

import itertools
import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.core.rect import Point
from parlour.gfx.atlas import Coverage

GRID = 24
PEN = 2.5


class Path(NamedTuple):
    points: tuple[Point, ...]
    width: float = PEN
    filled: bool = False


def _line(*xy: float, width: float = PEN) -> Path:
    return Path(tuple(zip(xy[::2], xy[1::2], strict=True)), width)


def _fill(*xy: float) -> Path:
    return Path(_line(*xy, *xy[:2]).points, 2.0, filled=True)


def _dot(x: float, y: float, radius: float) -> Path:
    return _line(x, y, x, y, width=2 * radius)


def _polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from three o'clock."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def _arc(x: float, y: float, radius: float, start: float, end: float, width: float = PEN) -> Path:
    steps = max(2, round(abs(end - start) / 15))
    angles = (start + (end - start) * i / steps for i in range(steps + 1))
    return Path(tuple(_polar(x, y, radius, angle) for angle in angles), width)


def _frame(across: float, down: float) -> Path:
    """A box with round corners, which reaches so far from the middle."""
    corners = enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
    arcs = (
        _arc(12 + x * (across - 3), 12 + y * (down - 3), 3, 90 * n, 90 * n + 90)
        for n, (x, y) in corners
    )
    points = tuple(point for arc in arcs for point in arc.points)
    return Path((*points, points[0]), 2.2)


def _mirrored(*paths: Path) -> tuple[Path, ...]:
    return tuple(p._replace(points=tuple((GRID - x, y) for x, y in p.points)) for p in paths)


def _hand(edge: float) -> tuple[Path, ...]:
    """Pointing up, with three fingers curled and the thumb out."""
    strokes = (
        ((10, 3, 10, 13), 2.9),
        ((13.2, 10, 13.2, 14), 2.7),
        ((16.2, 10.8, 16.2, 14), 2.7),
        ((19.1, 12, 19.1, 16), 2.5),
        ((5, 13, 10, 18.5), 2.9),
        ((12.4, 17.2, 16.4, 17.2), 7.8),
    )
    return tuple(_line(*xy, width=width + edge) for xy, width in strokes)


_SPEAKER = _fill(3.5, 10, 7, 10, 11.5, 5.5, 11.5, 18.5, 7, 14, 3.5, 14)
_BACK = (_line(11, 5, 4, 12, 11, 19), _line(4, 12, 20, 12))
_CORNERS = (_line(4, 9, 4, 4, 9, 4), _line(4, 15, 4, 20, 9, 20))
_UNDO = (
    _line(9, 4.5, 4.5, 9, 9, 13.5),
    _line(4.5, 9, 14.5, 9),
    _arc(14.5, 14.25, 5.25, -90, 90),
    _line(14.5, 19.5, 10, 19.5),
)
_COGS = (Path((_polar(12, 12, 7, a), _polar(12, 12, 8.6, a)), 3.8) for a in range(0, 360, 45))
_STAR = tuple(_polar(12, 12.8, 4.6 if i % 2 else 9.6, 36 * i - 90) for i in range(10))
_LENS = (_arc(10.5, 10.5, 6.8, 0, 360), _line(15.8, 15.8, 20.5, 20.5, width=3))
_EYE = (_arc(12, 17.2, 11.2, 208, 332, 2.2), _arc(12, 6.8, 11.2, 28, 152, 2.2), _dot(12, 12, 3))
_SIGN = 3.8  # the pen for signs of arithmetic, as heavy as the digits beside them
_MINUS = _line(4, 12, 20, 12, width=_SIGN)

ICONS: dict[str, tuple[Path, ...]] = {
    "back": _BACK,
    "calendar": (
        _line(4, 6, 20, 6, 20, 20.5, 4, 20.5, 4, 6, width=2.2),
        _line(4, 10, 20, 10, width=2.2),
        _line(8.5, 3, 8.5, 6),
        _line(15.5, 3, 15.5, 6),
        _dot(15, 15.5, 2),
    ),
    "chart": (
        _line(5.5, 19.5, 5.5, 13, width=4),
        _line(12, 19.5, 12, 4.5, width=4),
        _line(18.5, 19.5, 18.5, 9, width=4),
    ),
    "check": (_line(5, 12.5, 10, 17.5, 19, 7, width=3),),
    "circle": (_dot(12, 12, 10),),
    "code": (_line(10, 4, 8, 20), _line(16, 4, 14, 20), _line(5, 9, 20, 9), _line(4, 15, 19, 15)),
    "cross": (_line(6, 6, 18, 18, width=3), _line(18, 6, 6, 18, width=3)),
    "die": (_frame(8.5, 8.5), *(_dot(12 + way, 12 - way, 1.8) for way in (-4, 0, 4))),
    "discs": tuple(
        _dot(x, y, 4.6) if x != y else _arc(x, y, 3.5, 0, 360, 2.2)
        for x, y in itertools.product((6.6, 17.4), repeat=2)
    ),
    "diamond": (_fill(12, 2, 19.5, 12, 12, 22, 4.5, 12),),
    # The dots stand well clear of the bar: a font's would blur into a plus on a small tile.
    "divide": (_line(3, 12, 21, 12, width=3.2), _dot(12, 3.6, 2.9), _dot(12, 20.4, 2.9)),
    "equals": (_line(5, 8, 19, 8, width=3), _line(5, 16, 19, 16, width=3)),
    "eye": _EYE,
    "flag": (_line(5.5, 3.5, 5.5, 21), _fill(6, 4.5, 19.5, 4.5, 16.5, 9, 19.5, 13.5, 6, 13.5)),
    "globe": (
        _arc(12, 12, 9, 0, 360, 2),
        _line(3, 12, 21, 12, width=2),
        *(
            _arc(12 + 8.1 * way, 12, 12.1, 90 + 90 * way - 48, 90 + 90 * way + 48, 2)
            for way in (-1, 1)
        ),
    ),
    "fit": (*_CORNERS, *_mirrored(*_CORNERS)),
    "flame": (
        _dot(12, 15.2, 6.8),
        _fill(12.5, 2.5, 17.2, 11.5, 8.5, 12),
        _fill(7, 7, 11, 12, 6.2, 14),
    ),
    "forward": _mirrored(*_BACK),
    "heart": (_dot(7.9, 9.3, 5.1), _dot(16.1, 9.3, 5.1), _fill(5, 12.2, 19, 12.2, 12, 19.8)),
    "help": (
        _arc(12, 8.2, 4.6, 190, 410, 3),
        _line(15, 11.7, 12, 13.8, 12, 15, width=3),
        _dot(12, 20, 1.9),
    ),
    "hint": (
        _arc(12, 9.2, 6.2, 125, 415),
        _line(8.5, 14.3, 9.4, 17, 14.6, 17, 15.5, 14.3),
        _line(10.2, 21, 13.8, 21),
    ),
    "jar": (
        _line(3, 5, 4.5, 6.5, 4.5, 18.5, 7, 21, 17, 21, 19.5, 18.5, 19.5, 6.5, 21, 5, width=2.2),
        _dot(9.3, 16.2, 2.3),
        _dot(14.7, 16.2, 2.3),
        _fill(12, 6.4, 13.8, 8.6, 12, 10.8, 10.2, 8.6),
    ),
    "lock": (_arc(12, 9.5, 4.6, 180, 360), _fill(6, 11, 18, 11, 18, 20, 6, 20)),
    "minus": (_MINUS,),
    "muted": (_SPEAKER, _line(16.5, 9.5, 21.5, 14.5), _line(21.5, 9.5, 16.5, 14.5)),
    "no star": (Path((*_STAR, _STAR[0]), 1.6),),
    "options": (
        _line(4, 7.5, 20, 7.5),
        _line(4, 16.5, 20, 16.5),
        _dot(9, 7.5, 3.3),
        _dot(15, 16.5, 3.3),
    ),
    "pause": (_line(8, 6, 8, 18, width=4), _line(16, 6, 16, 18, width=4)),
    "player": (_dot(12, 7.5, 4.6), _fill(4.5, 20.5, 6.5, 15.8, 12, 14.6, 17.5, 15.8, 19.5, 20.5)),
    "play": (_fill(7.5, 5, 19.5, 12, 7.5, 19),),
    "plus": (_MINUS, _line(12, 4, 12, 20, width=_SIGN)),
    "quit": (_arc(12, 13, 7.8, -52, 232), _line(12, 3, 12, 11.5)),
    "redo": _mirrored(*_UNDO),
    "restart": (_arc(12, 12.3, 7.8, 20, 325), _line(19.8, 3.8, 19.8, 9.2, 14.4, 9.2)),
    "settings": (_arc(12, 12, 5.4, 0, 360, width=4.2), *_COGS),
    "shell": (
        _fill(*itertools.chain(*(_polar(11, 13.5, 8.5, a) for a in range(150, 331, 15)))),
        _dot(17, 18, 3),
    ),
    "shuffle": (
        _line(3, 7, 7, 7, 14, 17, 20, 17),
        _line(3, 17, 7, 17, 14, 7, 20, 7),
        _line(17.5, 3.8, 20.8, 7, 17.5, 10.2),
        _line(17.5, 13.8, 20.8, 17, 17.5, 20.2),
    ),
    "sound": (_SPEAKER, _arc(12, 12, 4.8, -42, 42, 2.2), _arc(12, 12, 9.2, -46, 46, 2.2)),
    "square": (_fill(4, 4, 20, 4, 20, 20, 4, 20),),
    "star": (_fill(*itertools.chain.from_iterable(_STAR)),),
    "tile": (
        _frame(7, 9.5),
        _line(8.8, 12, 15.2, 12, width=2.2),
        _line(12, 8.8, 12, 15.2, width=2.2),
    ),
    "times": (_line(5.5, 5.5, 18.5, 18.5, width=_SIGN), _line(18.5, 5.5, 5.5, 18.5, width=_SIGN)),
    "triangle": (_fill(12, 3.5, 21.5, 20, 2.5, 20),),
    "trophy": (
        _fill(7.5, 3.5, 16.5, 3.5, 16, 10, 12, 13.5, 8, 10),
        _arc(6.5, 7.5, 3, 80, 280, 1.8),
        _arc(17.5, 7.5, 3, -100, 100, 1.8),
        _line(12, 13, 12, 19),
        _line(8, 20, 16, 20),
    ),
    "together": (
        _dot(7.5, 8, 3),
        _dot(16.5, 8, 3),
        _arc(7, 20, 4.5, 180, 360),
        _arc(17, 20, 4.5, 180, 360),
    ),
    "hand": _hand(0),
    "hand edge": _hand(1.5),
    "undo": _UNDO,
    "zoom": (*_LENS, _line(7.8, 10.5, 13.2, 10.5, width=2), _line(10.5, 7.8, 10.5, 13.2, width=2)),
}


def rasterise(name: str, size: int) -> Coverage:
    """The icon at exactly `size` pixels square."""
    if name not in ICONS:
        raise ValueError(f"there is no icon {name!r}; there are {', '.join(ICONS)}")
    ticks = (np.arange(size) + 0.5) * GRID / size
    pixels = ticks[None, :] + 1j * ticks[:, None]
    outside = np.min([_distance(path, pixels) for path in ICONS[name]], axis=0)
    coverage: Coverage = (np.clip(0.5 - outside * size / GRID, 0, 1) * 255).astype(np.uint8)
    return coverage


def _distance(path: Path, pixels: NDArray[np.complex128]) -> NDArray[np.float64]:
    """The signed distance from each pixel to the path's edge. Points are complex numbers."""
    points = np.array([complex(x, y) for x, y in path.points])[:, None, None]
    start, run = points[:-1], np.diff(points, axis=0)
    along = ((pixels - start) * run.conj()).real / (np.abs(run) ** 2 + 1e-9)
    distance = np.abs(pixels - start - run * np.clip(along, 0, 1)).min(axis=0)
    if path.filled:
        winding = np.angle((start + run - pixels) * (start - pixels).conj()).sum(axis=0)
        distance = np.where(np.abs(winding) > np.pi, -distance, distance)
    return np.asarray(distance - path.width / 2)
